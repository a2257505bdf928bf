"""The raw material of made-up decks: ranks from the system's fonts, suits from formulas, and random pictures."""

import math
from functools import lru_cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFilter, ImageFont

Colour = tuple[int, int, int]
Point = tuple[float, float]

FONT_FOLDERS = ['/usr/share/fonts', '/usr/share/texmf/fonts']
# These have other signs in the places of letters and digits, or cannot be scaled.
UNREADABLE = [
    'Symbols',
    'D050000L',
    'Initials',
    'LinLibertine_I',
    'LinBiolinum_K',
    'ancient',
    'Math',
    'Z003',
    'chorus',
    'Emoji',
    'unifont_sample',
    'Wargames',
    'Junkyard',
]
SIGNS = '0123456789AJQKBDVRДТ♣♦♥♠'
SIDE = 96
COURT_COLOURS = [(200, 20, 30), (240, 200, 40), (30, 60, 160), (15, 15, 15), (255, 255, 255), (240, 200, 170)]


def any_colour(random: Random, low: int = 0, high: int = 255) -> Colour:
    return random.randint(low, high), random.randint(low, high), random.randint(low, high)


def mix(start: Colour, end: Colour, share: float) -> Colour:
    return tuple(round(a + (b - a) * share) for a, b in zip(start, end))


class Face(NamedTuple):
    path: Path
    family: str
    # Those of the signs on cards that it has.
    signs: frozenset[str]
    # Slanted and thin faces are rare on cards.
    likelihood: float


def read_face(path: Path) -> Face:
    font = TTFont(path, lazy=True)
    codes = font.getBestCmap() or {}
    is_rare = font['post'].italicAngle or font['OS/2'].usWeightClass < 400
    return Face(
        path,
        font['name'].getBestFamilyName(),
        frozenset(sign for sign in SIGNS if ord(sign) in codes),
        0.05 if is_rare else 1,
    )


@lru_cache(maxsize=None)
def installed_faces() -> list[Face]:
    paths = sorted(path for folder in FONT_FOLDERS for path in Path(folder).rglob('*.[ot]tf'))
    return [read_face(path) for path in paths if not any(name in str(path) for name in UNREADABLE)]


@lru_cache(maxsize=None)
def families_with(signs: str) -> list[list[Face]]:
    families: dict[str, list[Face]] = {}
    for face in installed_faces():
        if face.signs >= set(signs):
            families.setdefault(face.family, []).append(face)
    return list(families.values())


def pick_font(random: Random, signs: str) -> Path:
    """Every family is as likely as any other, however many faces it has."""
    family = random.choice(families_with(signs))
    return random.choices(family, [face.likelihood for face in family])[0].path


@lru_cache(maxsize=None)
def open_font(path: Path) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(str(path), 56, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=100_000)
def glyph(path: Path, text: str, boldness: int = 0) -> Image.Image:
    """The mask of some text, cropped to its ink."""
    mask = Image.new('L', (40 + 60 * len(text), 110))
    ImageDraw.Draw(mask).text((16, 75), text, 255, open_font(path), anchor='ls', stroke_width=boldness)
    return mask.crop(mask.getbbox() or (0, 0, 9, 9))


def bezier(*points: Point) -> list[Point]:
    def at(t: float) -> Point:
        weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3)
        return tuple(sum(weight * point[axis] for weight, point in zip(weights, points)) for axis in (0, 1))

    return [at(step / 12) for step in range(13)]


def mirrored(*halves: list[Point]) -> Image.Image:
    """The mask of shapes that are given by their right halves, with x from 0 to 0.5 and y from 0 to 1."""
    mask = Image.new('L', (2 * SIDE, 2 * SIDE))
    for half in halves:
        for side in (1, -1):
            ImageDraw.Draw(mask).polygon([(SIDE * (1 + 1.6 * side * x), SIDE * (0.2 + 1.6 * y)) for x, y in half], 255)
    return mask.crop(mask.getbbox()).reduce(2)


def half_heart(random: Random) -> list[Point]:
    between = random.uniform
    notch, widest = between(0.12, 0.3), between(0.22, 0.38)
    lobe = bezier((0, notch), (between(0.02, 0.14), -0.07), (0.5, between(-0.12, 0)), (0.5, widest))
    return lobe + bezier(
        (0.5, widest), (0.5, widest + between(0.15, 0.32)), (between(0.03, 0.22), between(0.62, 0.82)), (0, 1)
    )


def half_disc(x: float, y: float, radius: float) -> list[Point]:
    return [
        (x + radius * math.cos(step * math.pi / 12), y + radius * math.sin(step * math.pi / 12)) for step in range(24)
    ]


@lru_cache(maxsize=None)
def suit_masks(seed: int) -> list[Image.Image]:
    """A club, a diamond, a heart and a spade. One set in four is from a font."""
    random = Random(seed)
    between = random.uniform
    if seed % 4 == 0:
        font = pick_font(random, '♣♦♥♠')
        return [glyph(font, sign) for sign in '♣♦♥♠']
    neck, foot = between(0.015, 0.06), between(0.08, 0.24)
    stem = [(0, 0.35), *bezier((neck, 0.35), (neck, 0.8), (neck, between(0.8, 0.98)), (foot, 1)), (0, 1)]
    leaf, level = between(0.19, 0.27), between(0.52, 0.62)
    leaves = [
        half_disc(0, leaf, leaf),
        half_disc(0.5 - leaf, level, leaf),
        half_disc(0, level - 0.05, between(0.08, 0.16)),
    ]
    hollow, reach = between(-0.01, 0.07), between(0.36, 0.5)
    edge = bezier((0, 0), (reach / 3 - hollow, 1 / 6 + hollow), (2 * reach / 3 - hollow, 1 / 3 + hollow), (reach, 0.5))
    height, girth = between(0.74, 0.88), between(0.8, 1)
    blade = [(x * girth, (1 - y) * height) for x, y in half_heart(random)]
    diamond = edge + [(x, 1 - y) for x, y in reversed(edge)]
    return [mirrored(stem, *leaves), mirrored(diamond), mirrored(half_heart(random)), mirrored(stem, blade)]


def scribble(random: Random, picture: Image.Image, colours: list, count: int, reach: int) -> None:
    pen = ImageDraw.Draw(picture)
    for _ in range(count):
        x, y, size = random.randrange(picture.width), random.randrange(picture.height), random.randint(2, reach)
        corners = [
            (x + random.randint(-size, size), y + random.randint(-size, size)) for _ in range(random.randint(3, 6))
        ]
        colour, outline, kind = random.choice(colours), random.choice([None, colours[0]]), random.random()
        if kind < 0.4:
            pen.polygon(corners, colour, outline)
        elif kind < 0.7:
            pen.ellipse((x, y, x + size, y + random.randint(2, reach)), colour, outline)
        else:
            pen.line(corners, colour, random.randint(1, 3))


@lru_cache(maxsize=None)
def artwork(seed: int) -> Image.Image:
    """Stands in for a court figure, a photograph or a table's pattern."""
    random = Random(seed)
    own_colours = [any_colour(random) for _ in range(random.randint(2, 6))]
    colours = [(10, 10, 10), *random.choice([COURT_COLOURS, COURT_COLOURS + own_colours, own_colours])]
    picture = Image.new('RGB', (SIDE, SIDE * 3 // 2), random.choice(colours))
    scribble(random, picture, colours, 30, 45)
    scribble(random, picture, colours, random.randint(10, 260), 12)
    return picture.filter(ImageFilter.GaussianBlur(random.choice([0.4, 0.5, 0.7, 2])))


@lru_cache(maxsize=None)
def silhouette(seed: int) -> Image.Image:
    """The mask of a head and a body, or of an ornament."""
    random = Random(seed)
    mask = Image.new('L', (SIDE, SIDE * 3 // 2))
    if seed % 3:
        head, shoulders = random.randint(12, 32), random.randint(25, 50)
        ImageDraw.Draw(mask).ellipse((48 - head, random.randint(0, 10), 48 + head, 60), 255)
        ImageDraw.Draw(mask).rounded_rectangle((4, shoulders, 92, 144 - shoulders // 2), 30, 255)
    scribble(random, mask, [0, 255, 255], random.randint(15, 70), 10)
    return mask
