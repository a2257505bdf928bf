"""Draws what the network learns from: a narrow strip of a made-up app's screen, with the place and name of each card in it."""

import io
from random import Random
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFilter

from deck import BLACK, POOL, WHITE, Deck
from shapes import Colour, any_colour, artwork, glyph, mix, pick_font

# In the network's pixels. assembly/screenshot cuts real pictures to the same widths.
STRIP_WIDTH, CARD_WIDTH, STRIP_HEIGHT = 104, 96, 288
# The screen is drawn this many card widths wide, with the column in the middle.
SCREEN_WIDTH = 1.4
WORDS = ['Game', 'Move 27', '0:45', 'Hint', 'Undo', 'Score 108', 'FreeCell', 'New', '#3976', 'Deal K', '10', 'A', '2']


class Label(NamedTuple):
    """`y` is the middle of the card's rank."""

    y: float
    rank: int
    suit: int


def pick_table(random: Random) -> Colour:
    green = (random.randint(0, 70), random.randint(70, 170), random.randint(0, 110))
    return random.choices(
        [green, any_colour(random), any_colour(random, 0, 70), any_colour(random, 235, 255)], [5, 3, 1, 1]
    )[0]


class Screen:
    def __init__(self, random: Random, deck: Deck, height: float) -> None:
        self.random, self.deck = random, deck
        self.table = pick_table(random)
        self.picture = Image.new('RGB', (deck.pixels(SCREEN_WIDTH), deck.pixels(height)), self.table)
        if deck.chance(0.3):
            pattern = artwork(random.randrange(POOL)).resize(self.picture.size, Image.NEAREST)
            self.picture = Image.blend(self.picture, pattern, random.choice([0.04, 0.1, random.random()]))
        self.pen = ImageDraw.Draw(self.picture, 'RGBA')
        self.left = deck.pixels((SCREEN_WIDTH - 1) / 2)
        self.shadow = random.choice([0, 0, random.randint(20, 90)])
        self.labels: list[Label] = []
        self.outline = Image.new('L', (deck.width, deck.pixels(deck.height)))
        ImageDraw.Draw(self.outline).rounded_rectangle(
            (0, 0, deck.width - 1, self.outline.height - 1), deck.pixels(deck.radius), 255
        )

    def box(self, y: float, margin: int = 0) -> tuple[int, int, int, int]:
        top = self.deck.pixels(y)
        return (
            self.left - margin,
            top - margin,
            self.left + self.deck.width - 1 + margin,
            top + self.outline.height - 1 + margin,
        )

    def draw_card(self, y: float, shown: float, tint: tuple[int, ...] | None) -> None:
        deck = self.deck
        rank, suit = self.random.randrange(13), self.random.randrange(4)
        radius = deck.pixels(deck.radius)
        face = deck.face(rank, suit, shown + deck.radius + 0.02)
        if self.shadow:
            self.pen.rounded_rectangle(self.box(y, 2), radius + 2, None, (*BLACK, self.shadow), 2)
        self.picture.paste(face, self.box(y)[:2], self.outline.crop((0, 0, *face.size)))
        self.pen.rounded_rectangle(self.box(y), radius, None, deck.edge, deck.edge_width)
        if tint:
            self.pen.rounded_rectangle(self.box(y), radius, tint)
        if deck.chance(0.015):
            self.pen.rounded_rectangle(self.box(y, 2), radius, None, any_colour(self.random, 100, 255), 4)
        self.labels.append(Label(deck.pixels(y + deck.rank_middle(shown)), rank, suit))

    def draw_column(self, y: float, count: int) -> float:
        """Draws cards from `y` down, and gives where they end. Some apps dim the cards that cannot move."""
        deck, between = self.deck, self.random.uniform
        least = max(deck.top + deck.rank_height * 0.95, 0.17)
        step = least + self.random.choice([between(0, 0.1), between(0.03, 0.2), between(0.05, 0.38)])
        dimmed = self.random.randrange(count) if deck.chance(0.1) else 0
        tint = (*self.random.choice([BLACK, any_colour(self.random)]), self.random.randint(25, 90))
        is_uneven = deck.chance(0.1)
        for index in range(count):
            shown = deck.height if index == count - 1 else between(least, step + 0.1) if is_uneven else step
            if deck.pixels(y) < self.picture.height:
                self.draw_card(y, shown, tint if index < dimmed else None)
            y += shown
        return y

    def draw_empty_place(self, y: float) -> float:
        deck = self.deck
        ink = mix(self.table, self.random.choice([WHITE, WHITE, BLACK]), self.random.uniform(0.1, 1))
        fill = (*self.random.choice([WHITE, BLACK]), self.random.choice([0, 30, 70]))
        self.pen.rounded_rectangle(self.box(y), deck.pixels(deck.radius), fill, ink, self.random.randint(0, 3))
        if deck.chance(0.6):
            sign = self.random.choice([*deck.suits, *(glyph(deck.font, deck.ranks[rank]) for rank in (0, 0, 0, 12))])
            size = self.random.uniform(0.3, 0.75)
            deck.stamp(
                self.picture,
                self.random.choice([ink, ink, *deck.inks[:2]]),
                sign,
                SCREEN_WIDTH / 2,
                y + deck.height / 2,
                0.8 * size,
                size,
            )
        return y + deck.height

    def draw_backs(self, y: float) -> float:
        """Face-down cards, which tell that the game is not FreeCell."""
        deck, step = self.deck, self.random.uniform(0.08, 0.3)
        ink = any_colour(self.random, 0, 180)
        pattern = artwork(self.random.randrange(POOL)).resize(self.outline.size, Image.NEAREST)
        back = Image.blend(Image.new('RGB', pattern.size, ink), pattern, self.random.uniform(0, 0.4))
        for _ in range(self.random.randint(1, 5)):
            self.picture.paste(back, self.box(y)[:2], self.outline)
            self.pen.rounded_rectangle(self.box(y), deck.pixels(deck.radius), None, deck.paper, 2 * deck.edge_width)
            y += step
        return y if deck.chance(0.7) else y + deck.height

    def draw_bar(self, y: float) -> float:
        """A toolbar or a status line."""
        deck, height = self.deck, self.random.uniform(0.2, 0.7)
        paper = self.random.choice([self.table, any_colour(self.random), any_colour(self.random, 225, 255)])
        self.picture.paste(paper, (0, deck.pixels(y), self.picture.width, deck.pixels(y + height)))
        word = glyph(pick_font(self.random, 'AK0'), self.random.choice(WORDS))
        size = height * self.random.uniform(0.3, 0.6)
        ink = BLACK if sum(paper) > 400 else WHITE
        deck.stamp(
            self.picture,
            ink,
            word,
            self.random.uniform(0, SCREEN_WIDTH),
            y + height / 2,
            size * word.width / word.height,
            size,
        )
        return y + height

    def draw_neighbours(self) -> None:
        """The edges of the columns on either side."""
        column = self.picture.crop((self.left, 0, self.left + self.deck.width, self.picture.height))
        pitch = self.deck.width + self.random.randint(0, 6)
        for side in (-1, 1):
            self.picture.paste(
                column, (self.left + side * pitch, self.random.choice([0, self.random.randint(-90, 90)]))
            )

    def fill(self) -> None:
        random = self.random
        y = random.choice([random.uniform(-0.3, 0), random.uniform(0, 0.4)])
        while self.deck.pixels(y) < self.picture.height:
            kind = random.random()
            if kind < 0.06:
                y = self.draw_bar(y)
            elif kind < 0.16:
                y = self.draw_empty_place(y)
            elif kind < 0.18:
                y = self.draw_column(self.draw_backs(y), 1)
            else:
                y = self.draw_column(y, 1 if kind < 0.28 else random.randint(2, 13))
            y += random.uniform(0.05, 0.6)
        if self.deck.chance(0.4):
            self.draw_neighbours()


def degrade(random: Random, picture: Image.Image) -> Image.Image:
    if random.random() < 0.15:
        picture = picture.filter(ImageFilter.BoxBlur(random.uniform(0.1, 0.6)))
    if random.random() < 0.6:
        file = io.BytesIO()
        picture.save(file, 'JPEG', quality=random.randint(50, 95), subsampling=random.choice([0, 2, 2]))
        picture = Image.open(file)
    return picture


def draw_strip(random: Random) -> tuple[Image.Image, list[Label]]:
    deck = Deck(random, round(random.triangular(44, 150, 85)))
    # A column is never found exactly.
    scale = CARD_WIDTH / deck.width * random.uniform(0.93, 1.06)
    stretch = scale * random.uniform(0.95, 1.05)
    screen = Screen(random, deck, STRIP_HEIGHT / stretch / deck.width + 0.03)
    screen.fill()
    left = screen.left + deck.width * random.uniform(0.47, 0.53) - STRIP_WIDTH / scale / 2
    box = (left, 0, left + STRIP_WIDTH / scale, STRIP_HEIGHT / stretch)
    strip = degrade(random, screen.picture).resize((STRIP_WIDTH, STRIP_HEIGHT), Image.BILINEAR, box)
    return strip, [label._replace(y=label.y * stretch) for label in screen.labels]
