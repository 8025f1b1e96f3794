"""Writes pictures/*: the images that the gallery's textures use. The letters are in Pillow's own font, Aileron."""

import colorsys
import math
import random

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont
from surfaces import HERE

Ink = int | str | tuple[int, ...]
Point = tuple[float, float]


class Sheet:
    """It is drawn at twice its size, for smooth edges."""

    def __init__(self, mode: str, size: tuple[int, int], paper: Ink) -> None:
        self.image = Image.new(mode, (2 * size[0], 2 * size[1]), paper)
        self.pen = ImageDraw.Draw(self.image)

    def text(self, at: Point, words: str, size: int, ink: Ink) -> None:
        font = ImageFont.load_default(2 * size)
        self.pen.text((2 * at[0], 2 * at[1]), words, ink, font, "mm", stroke_width=size // 24)

    def line(self, points: list[Point], ink: Ink, width: float = 1) -> None:
        self.pen.line([(2 * x, 2 * y) for x, y in points], ink, round(2 * width), "curve")

    def fill(self, points: list[Point], ink: Ink) -> None:
        self.pen.polygon([(2 * x, 2 * y) for x, y in points], ink)

    def band(self, top: float, bottom: float, ink: Ink) -> None:
        self.pen.rectangle((0, 2 * top, self.image.width, 2 * bottom), ink)

    def save(self, name: str, blur: float = 0) -> None:
        (HERE / "pictures").mkdir(exist_ok=True)
        self.image.reduce(2).filter(ImageFilter.GaussianBlur(blur)).save(HERE / "pictures" / name, quality=88)


def loop(centre: Point, radius: float, ripple: float = 0, waves: int = 0, phase: float = 0) -> list[Point]:
    angles = [math.tau * step / 720 for step in range(721)]
    radii = [radius + ripple * math.cos(waves * angle + phase) for angle in angles]
    return [(centre[0] + r * math.sin(a), centre[1] - r * math.cos(a)) for a, r in zip(angles, radii, strict=True)]


def ball(number: int, colour: str) -> None:
    sheet = Sheet("RGB", (512, 256), "#f2ecd8" if number > 8 else colour)
    sheet.band(76, 180, colour)
    for x in (128, 384):
        sheet.fill(loop((x, 128), 36), "#f2ecd8")
        sheet.text((x, 128), str(number), 48, "#111111")
    sheet.save(f"ball_{number}.png")


def coin() -> None:
    sheet, centre = Sheet("L", (256, 256), 255), (128, 128)
    sheet.fill(loop(centre, 118), 0)
    for bead in loop(centre, 108)[::15]:
        sheet.fill(loop(bead, 4), 200)
    for step in range(-5, 6):
        angle = math.pi + 0.3 * step
        sheet.fill(loop((128 + 85 * math.sin(angle), 128 - 85 * math.cos(angle)), 8, 4, 5), 220)
    sheet.text((128, 132), "10", 104, 255)
    sheet.text((128, 64), "LUMENS", 26, 220)
    sheet.save("coin.png", 1.2)


def note() -> None:
    sheet = Sheet("RGB", (780, 380), "#e6e3c8")
    for row in range(-4, 68):
        wave = [(x, 6 * row + 14 * math.sin(x / 37 + row / 5)) for x in range(0, 790, 5)]
        sheet.line([(float(x), y) for x, y in wave], "#a9c4a8", 1)
    for inset, width in [(16, 9), (29, 2)]:
        corners: list[Point] = [(inset, inset), (780 - inset, inset), (780 - inset, 380 - inset), (inset, 380 - inset)]
        sheet.line(corners + corners[:2], "#2c5a46", width)
    for step in range(10):
        sheet.line(loop((590, 190), 100, 26, 12, step * math.tau / 10), "#7a3d5c", 1)
    sheet.fill(loop((590, 190), 70), "#e6e3c8")
    sheet.text((590, 190), "50", 96, "#7a3d5c")
    for at, words, size in [((250, 78), "BANK OF OPTICS", 44), ((250, 305), "FIFTY LUMENS", 40)]:
        sheet.text(at, words, size, "#23483a")
    for step in range(7):
        sheet.line([(265, 185), (420, 165 + 12 * step)], hue(step / 8, 0.6, 0.75), 7)
    sheet.line([(80, 225), (215, 185)], "#23483a", 4)
    sheet.fill([(240, 120), (310, 250), (170, 250)], "#2c5a46")
    sheet.save("note.jpg")


def hue(turns: float, saturation: float, value: float) -> tuple[int, ...]:
    return tuple(round(255 * part) for part in colorsys.hsv_to_rgb(turns, saturation, value))


def landscape() -> None:
    sheet = Sheet("RGB", (480, 360), "white")
    for y in range(360):
        sheet.band(y, y + 1, hue(0.58, 0.75 - y / 520, 0.85))
    for step in range(60):
        sheet.line(loop((270, 330), 265 - step), hue(step / 75, 0.8, 0.95), 2)
    sheet.fill(loop((62, 58), 36, 5, 14), "#ffd23c")
    for level, period, ink in [(245, 70, "#5f9b48"), (290, 95, "#35742f")]:
        crest = [(float(x), level + 22 * math.sin(x / period + level)) for x in range(0, 490, 5)]
        sheet.fill([*crest, (480, 360), (0, 360)], ink)
    sheet.fill([(245, 290), (245, 240), (315, 240), (315, 290)], "#f4ead2")
    sheet.fill([(233, 242), (280, 200), (327, 242)], "#b3322a")
    sheet.fill([(272, 290), (272, 260), (290, 260), (290, 290)], "#4a2c1a")
    sheet.save("landscape.jpg")


def label() -> None:
    sheet = Sheet("RGBA", (768, 256), (246, 244, 236, 0))
    sheet.pen.rounded_rectangle((300, 4, 1236, 508), 30, (246, 244, 236, 255))
    sheet.pen.rectangle((300, 40, 1236, 150), "#1f5fa8")
    for y, words, size, ink in [
        (48, "PHARMACY", 34, "white"),
        (112, "Photonol", 50, "#111111"),
        (160, "550 nm tablets", 26, "#111111"),
        (200, "One at sunrise", 24, "#b3221a"),
    ]:
        sheet.text((384, y), words, size, ink)
    sheet.save("label.png")


def chalk() -> None:
    sheet = Sheet("L", (640, 440), 0)
    sheet.text((320, 62), "n = tan B", 76, 255)
    sheet.text((500, 375), "B = 56.3°", 46, 230)
    strokes: list[list[Point]] = [
        [(50, 290), (590, 294)],
        [(120, 170), (300, 291), (480, 172)],
        [(300, 291), (372, 405)],
    ]
    for stroke in strokes:
        sheet.line(stroke, 240, 5)
    for y in range(150, 420, 30):
        sheet.line([(300, y), (300, y + 14)], 200, 3)
    sharp = np.asarray(sheet.image, float)
    y, x = np.indices(sharp.shape) / 2
    wiped = np.exp(-(((x - 520) / 95) ** 2 + ((y - 370 + (x - 520) / 3) / 42) ** 2))
    dragged = sum(np.roll(sharp, (-step // 3, step), (0, 1)) for step in range(-60, 61, 4)) / 31
    grain = np.random.default_rng(1).uniform(0.35, 1.25, (220, 320)).repeat(4, 0).repeat(4, 1).clip(0, 1)
    sheet.image = Image.fromarray(
        (sharp * grain * (1 - wiped) + (dragged * 1.4 + 22) * wiped).clip(0, 255).astype("u1")
    )
    sheet.save("chalk.png")


def wear() -> None:
    """Red has the scratches, and green the thumbprint."""
    sheet, dice = Sheet("RGB", (768, 768), "black"), random.Random(4)
    for _ in range(45):
        scratch, start = (
            loop((dice.uniform(-200, 968), dice.uniform(-200, 968)), dice.uniform(200, 600)),
            dice.randrange(640),
        )
        sheet.line(
            scratch[start : start + dice.randrange(20, 80)], (dice.randrange(120, 256), 0, 0), dice.choice([1, 1.5])
        )
    texels = np.array(sheet.image)
    y, x = np.indices(texels.shape[:2]) / 2 - np.array([575, 520])[:, None, None]
    along, across = 0.8 * y + 0.6 * x, 0.8 * x - 0.6 * y
    whorl = np.hypot(across + 5 * np.sin(along / 23), 0.72 * along) + 1.3 * np.arctan2(along, across)
    reach = (2.5 * (1 - (across / 72) ** 2 - (along / 100) ** 2)).clip(0, 1)
    texels[..., 1] = 255 * reach * (0.5 + np.sin(whorl / 1.3)).clip(0, 1)
    sheet.image = Image.fromarray(texels)
    sheet.save("wear.png")


def chart() -> None:
    sheet = Sheet("L", (900, 600), 10)
    for centre, radius in [((450, 300), 190), *(((x, y), 95) for x in (120, 780) for y in (120, 480))]:
        rim = loop(centre, radius)
        for start in range(0, 720, 40):
            sheet.fill([centre, *rim[start : start + 21]], 250)
    for at, words in [((450, 55), "N-BK7  100 mm"), ((450, 548), "one glass, many foci")]:
        sheet.text(at, words, 40, 250)
    sheet.save("chart.png")


def print_lines() -> None:
    sheet = Sheet("L", (1200, 800), 235)
    for row, words in enumerate(["Experimenta crystalli Islandici", "Each line is seen twice", "Bartholin, 1669"]):
        sheet.text((600, 160 + 225 * row), words, 50, 15)
    sheet.save("print.png")


def scale() -> None:
    """The marks of a ruler of 150 by 30 mm."""
    sheet = Sheet("L", (1500, 300), 0)
    for mm in range(141):
        x = 50 + 10 * mm
        sheet.line([(x, 0), (x, 50 if mm % 10 == 0 else 36 if mm % 5 == 0 else 24)], 255, 2)
        if mm % 10 == 0:
            sheet.text((x, 75), str(mm // 10), 36, 255)
    sheet.save("scale.png")


if __name__ == "__main__":
    for ball_number, ball_colour in {3: "#c4161c", 8: "#0c0c0c", 9: "#f2b705", 2: "#123c9c"}.items():
        ball(ball_number, ball_colour)
    for picture in (coin, note, landscape, label, chalk, wear, chart, print_lines, scale):
        picture()
