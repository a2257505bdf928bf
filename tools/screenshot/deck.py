"""A made-up deck of cards. Every length is in card widths, and is chosen at random within what real decks do."""

from random import Random

from PIL import Image, ImageDraw

from shapes import Colour, any_colour, artwork, glyph, mix, pick_font, silhouette, suit_masks

# The ace and the courts, in English, German, French and Ukrainian.
LETTERS = {'AJQK': 88, 'ABDK': 7, '1VDR': 3, 'ТBДK': 2}
# Where the suit stands: under the rank, in the other corner, beside the rank, or with the rank on the right.
LAYOUTS = {'under': 50, 'opposite': 26, 'beside': 13, 'right': 11}
POOL = 600
BLACK, WHITE = (0, 0, 0), (255, 255, 255)
BLUE, GREEN, ORANGE = (30, 70, 190), (20, 125, 60), (235, 165, 20)
# For the ranks from two to ten: the pips' heights, from 0 to 1, in the side columns and in the middle one.
PIPS = [
    ([], [0, 1]),
    ([], [0, 0.5, 1]),
    ([0, 1], []),
    ([0, 1], [0.5]),
    ([0, 0.5, 1], []),
    ([0, 0.5, 1], [0.25]),
    ([0, 0.5, 1], [0.25, 0.75]),
    ([0, 1 / 3, 2 / 3, 1], [0.5]),
    ([0, 1 / 3, 2 / 3, 1], [1 / 6, 5 / 6]),
]


def weighted(random: Random, weights: dict[str, int]) -> str:
    return random.choices(list(weights), list(weights.values()))[0]


def pick_inks(random: Random) -> list[Colour]:
    """The colours of clubs, diamonds, hearts and spades."""
    black = mix(BLACK, any_colour(random, 20, 80), random.choice([0, random.random()]))
    red = (random.randint(150, 255), random.randint(0, 55), random.randint(0, 65))
    blue, green, orange = (mix(colour, any_colour(random), 0.2) for colour in (BLUE, GREEN, ORANGE))
    grey = mix(black, WHITE, random.uniform(0, 0.5))
    schemes = [
        [black, red, red, black],
        [green, blue, red, black],
        [green, orange, red, blue],
        [blue, orange, red, black],
        [green, orange, red, black],
        [black, grey, grey, black],
    ]
    return random.choices(schemes, [84, 4, 4, 3, 3, 2])[0]


class Deck:
    def __init__(self, random: Random, width: int) -> None:
        self.random = random
        self.width = width
        self.height = random.uniform(1.28, 1.58)
        self.layout = weighted(random, LAYOUTS)
        self.inks = pick_inks(random)
        self.suits = suit_masks(random.randrange(POOL))
        self.is_jagged = width < 90 and random.random() < 0.2
        self.masks: dict[tuple, Image.Image] = {}
        self.choose_paper()
        self.choose_index()
        self.choose_middle()

    def chance(self, share: float) -> bool:
        return self.random.random() < share

    def choose_paper(self) -> None:
        between = self.random.uniform
        tint = self.random.choice([(200, 200, 200), (225, 205, 160), any_colour(self.random, 190, 255)])
        self.paper = mix(WHITE, tint, self.random.choice([0, 0, between(0, 0.3), between(0, 1)]))
        self.edge = mix(self.paper, BLACK, self.random.choice([1, between(0.3, 1), between(0, 0.3)]))
        self.edge_width = self.random.choice([1, 1, 1, 2, max(1, self.width // 40)])
        self.radius = between(0, 0.1)
        self.frame = between(0.04, 0.2) if self.chance(0.15) else None
        self.watermark = between(0.03, 0.15) if self.chance(0.12) else 0
        self.court_wash = between(0.1, 0.5) if self.chance(0.1) else 0

    def choose_index(self) -> None:
        between = self.random.uniform
        low, high = {'under': (0.08, 0.24), 'opposite': (0.16, 0.43), 'beside': (0.12, 0.3), 'right': (0.09, 0.2)}[
            self.layout
        ]
        self.rank_height = max(between(low, high), 6.5 / self.width)
        ace, *courts = weighted(self.random, LETTERS)
        ten = self.random.choice(['10', '10', '10', 'I0', 'IO'])
        self.ranks = [ace, *'23456789', ten, *courts]
        self.font = pick_font(self.random, ''.join(sorted({*'0123456789', ace, *courts})))
        self.boldness = self.random.choice([0, 0, 0, 1, 1, 2])
        self.stretch = between(0.65, 1.2)
        self.widest = min(self.rank_height * between(0.75, 1.5), 0.5 if self.layout == 'opposite' else 0.34)
        self.left, self.top = between(0.02, 0.08), between(0.02, 0.09)
        if self.layout == 'beside' and self.chance(0.2):
            self.left = between(0.08, 0.25)
        self.has_black_ranks = self.chance(0.03)
        self.index_suit = min(self.rank_height * between(0.6, 1.15), 0.38)
        self.suit_stretch = between(0.8, 1.12)
        self.suit_gap = self.random.choice([between(0.005, 0.05), between(0.005, 0.08)])
        self.has_four_corners = self.layout == 'under' and self.rank_height < 0.19 and self.chance(0.25)
        self.has_second_suit = self.chance(0.35)
        self.is_large_print = self.rank_height > 0.24 or (self.layout == 'opposite' and self.chance(0.6))

        # Some decks show a card that is not covered as one huge rank, above its suit.
        self.huge_rank = between(0.35, 0.65) if self.is_large_print and self.chance(0.15) else 0

    def choose_middle(self) -> None:
        between = self.random.uniform
        self.pip = between(0.15, 0.28)
        beside_index = self.left + min(self.widest, 0.7 * self.rank_height) + 0.4 * self.pip
        self.pip_left = min(max(between(0.24, 0.34), beside_index), 0.36)
        is_level = self.layout in ('under', 'right') and self.chance(0.85)
        if is_level and not self.is_large_print:
            self.widest = min(self.widest, self.pip_left - self.left - 0.3 * self.pip)
        self.middle_top = between(0.06, 0.24) if is_level else self.top + self.rank_height + between(0.02, 0.12)
        self.court = weighted(self.random, {'framed': 45, 'figure': 35, 'crowned': 10, 'letter': 10})
        self.has_court_pip = self.chance(0.7)
        self.shine = self.random.choice([0, 0, between(0.1, 0.6)])

    def pixels(self, length: float) -> int:
        return round(length * self.width)

    def scaled(self, mask: Image.Image, width: float, height: float, is_turned: bool) -> Image.Image:
        key = (id(mask), width, height, is_turned)
        if key not in self.masks:
            scaled = mask.resize((max(self.pixels(width), 2), max(self.pixels(height), 2)), Image.BILINEAR)
            if self.is_jagged:
                scaled = scaled.point([0] * 100 + [255] * 156)
            self.masks[key] = scaled.rotate(180) if is_turned else scaled
        return self.masks[key]

    def stamp(
        self,
        face: Image.Image,
        ink: Colour,
        mask: Image.Image,
        x: float,
        y: float,
        width: float,
        height: float,
        is_turned: bool = False,
    ) -> None:
        """Draws a mask with its centre at x and y, or at the opposite place and upside down."""
        if is_turned:
            x, y = 1 - x, self.height - y
        if self.pixels(y - height / 2) < face.height:
            face.paste(
                ink,
                (self.pixels(x - width / 2), self.pixels(y - height / 2)),
                self.scaled(mask, width, height, is_turned),
            )

    def draw_suit(self, face: Image.Image, suit: int, x: float, y: float, size: float, is_turned: bool = False) -> None:
        mask, ink = self.suits[suit], self.inks[suit]
        width = size * self.suit_stretch * mask.width / mask.height
        self.stamp(face, ink, mask, x, y, width, size, is_turned)
        if self.shine and size > 0.1:
            self.stamp(
                face, mix(ink, WHITE, self.shine), mask, x - size / 12, y - size / 12, width / 2, size / 2, is_turned
            )

    def draw_index(self, face: Image.Image, rank: int, suit: int, is_turned: bool) -> None:
        mask = glyph(self.font, self.ranks[rank], self.boldness)
        height = self.rank_height * (1.12 if self.ranks[rank] == 'Q' else 1)
        width = min(height * self.stretch * mask.width / mask.height, self.widest)
        size = self.index_suit
        x, y = self.left + max(width, min(size, self.widest)) / 2, self.top + self.rank_height / 2
        rank_places = [1 - x] if self.layout == 'right' else [x, 1 - x] if self.has_four_corners else [x]
        for place in rank_places:
            self.stamp(
                face,
                BLACK if self.has_black_ranks else self.inks[suit],
                mask,
                place,
                self.top + height / 2,
                width,
                height,
                is_turned,
            )
            if self.layout == 'under' or (self.has_second_suit and self.layout != 'right'):
                small = size if self.layout == 'under' else min(size, 0.2)
                self.draw_suit(
                    face, suit, place, self.top + self.rank_height + self.suit_gap + small / 2, small, is_turned
                )
        if self.layout == 'opposite':
            self.draw_suit(face, suit, 1 - self.left - size / 2, y, size, is_turned)
        elif self.layout == 'beside':
            self.draw_suit(face, suit, x + width / 2 + self.suit_gap + size / 2, y, size, is_turned)
        elif self.layout == 'right' and (rank == 0 or (rank > 9 and self.court != 'crowned')):
            self.draw_suit(face, suit, self.left + 0.1, y + 0.02, self.pip if rank else size, is_turned)

    def draw_pips(self, face: Image.Image, rank: int, suit: int) -> None:
        sides, middles = PIPS[rank - 1]
        if rank == 7 and self.chance(0.3):
            sides, middles = PIPS[8][0], []
        first = self.middle_top + self.pip / 2
        for x, levels in ((self.pip_left, sides), (1 - self.pip_left, sides), (0.5, middles)):
            for level in levels:
                y = first + min(level, 1 - level) * (self.height - 2 * first)
                self.draw_suit(face, suit, x, y, self.pip, level > 0.5)

    def draw_court(self, face: Image.Image, rank: int, suit: int) -> None:
        top = self.middle_top + (self.pip + 0.08 if self.court == 'crowned' else 0)
        side = 0.06 if self.is_large_print else self.pip_left - 0.11
        left, upper = self.pixels(side), self.pixels(top)
        size = (self.width - 2 * left, self.pixels(self.height - top - min(top, 0.12)))
        if self.court == 'letter':
            self.stamp(face, self.inks[suit], glyph(self.font, self.ranks[rank]), 0.5, top + 0.5, 0.45, 0.6)
        else:
            picture = self.random.choice(
                [artwork(self.random.randrange(POOL)).resize(size, Image.NEAREST)] * 6 + [self.inks[suit]]
            )
            is_full = self.court == 'framed' and self.chance(0.2)
            mask = (
                Image.new('L', size, 255)
                if is_full
                else silhouette(self.random.randrange(POOL)).resize(size, Image.NEAREST)
            )
            face.paste(picture, (left, upper), mask)
        if self.court == 'framed':
            ImageDraw.Draw(face).rectangle(
                (left, upper, left + size[0], upper + size[1]), None, self.edge if self.shine else self.inks[3]
            )
        if self.court == 'crowned':
            self.draw_suit(face, suit, 0.5, top - self.pip / 2, self.pip * 0.85)
            self.stamp(
                face, self.random.choice([ORANGE, *self.inks]), silhouette(rank), 0.5, top - self.pip - 0.05, 0.08, 0.1
            )
        elif self.has_court_pip and not self.is_large_print and self.layout != 'right':
            x = self.random.choice([side + 0.12, side + 0.12, 0.88 - side])
            box = [self.pixels(length) for length in (x - 0.1, top + 0.02, x + 0.1, top + 0.25)]
            face.paste(self.paper, box)
            for is_turned in (False, True):
                self.draw_suit(face, suit, x, top + 0.03 + self.pip * 0.45, self.pip * 0.9, is_turned)

    def draw_middle(self, face: Image.Image, rank: int, suit: int) -> None:
        if rank > 9 and not (self.is_large_print and self.court == 'crowned'):
            self.draw_court(face, rank, suit)
        elif self.is_large_print:
            size = min(3 * self.pip, self.height - self.middle_top - 0.3)
            self.draw_suit(face, suit, 0.5, self.height - 0.1 - size / 2, size)
        elif rank:
            self.draw_pips(face, rank, suit)
        else:
            if self.chance(0.25):
                ornament = silhouette(3 * self.random.randrange(POOL // 3))
                self.stamp(
                    face,
                    any_colour(self.random),
                    ornament,
                    0.5,
                    self.height / 2,
                    0.8,
                    self.height - 2 * self.middle_top - 0.2,
                )
            self.draw_suit(face, suit, 0.5, self.height / 2, self.random.choice([self.pip, 0.45, 0.65]))

    def draw_huge(self, face: Image.Image, rank: int, suit: int) -> None:
        mask, height = glyph(self.font, self.ranks[rank], self.boldness), self.huge_rank
        width = min(height * self.stretch * mask.width / mask.height, 0.85)
        self.stamp(face, self.inks[suit], mask, 0.5, self.rank_middle(self.height), width, height)
        self.draw_suit(face, suit, 0.5, (self.height + self.top + height) / 2, 1.7 * self.pip)

    def rank_middle(self, shown: float) -> float:
        is_huge = self.huge_rank and shown >= self.height
        return 0.05 + self.top + self.huge_rank / 2 if is_huge else self.top + self.rank_height / 2

    def face(self, rank: int, suit: int, shown: float) -> Image.Image:
        """The top part of a card, `shown` high, without its edge. `rank` and `suit` count from 0."""
        face = Image.new('RGB', (self.width, self.pixels(min(shown, self.height))), self.paper)
        if self.huge_rank and shown >= self.height:
            self.draw_huge(face, rank, suit)
            return face
        if self.watermark:
            self.stamp(
                face,
                mix(self.paper, BLACK, self.watermark),
                silhouette(0),
                0.5,
                self.height / 2,
                0.9,
                self.height - 0.1,
            )
        if self.court_wash and rank > 9:
            face = Image.blend(face, artwork(4 * rank + suit).resize(face.size, Image.NEAREST), self.court_wash)
        if self.frame:
            box = [self.pixels(length) for length in (self.frame, self.frame, 1 - self.frame, self.height - self.frame)]
            ImageDraw.Draw(face).rectangle(box, None, mix(self.paper, (120, 90, 30), 0.5))
        self.draw_middle(face, rank, suit)
        self.draw_index(face, rank, suit, False)
        if shown >= self.height and not self.is_large_print:
            self.draw_index(face, rank, suit, True)
        return face
