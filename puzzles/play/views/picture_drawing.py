"""Draws the picture of a puzzle's link, with Pillow."""

import re
from datetime import date
from functools import lru_cache
from io import BytesIO

from django.contrib.staticfiles import finders
from django.utils import formats, translation
from django.utils.translation import gettext
from PIL import Image, ImageDraw, ImageFont

from accounts.site.models import SiteIcon
from puzzles.models import Kind
from puzzles.rules.calendar import number_of
from puzzles.rules.towers import HEIGHTS

SIZE = (1200, 630)
IN_THE_FONT = re.compile(r"[ -ÿ‘’‚“”„–—]+")  # Other letters would be drawn as boxes.
WIDEST_TEXT = 600
OVERSAMPLING = 2  # Pillow draws shapes with jagged edges.
DISPLAY = "fonts/fraunces-latin-700-normal.woff2"
TEXT = "fonts/atkinson-hyperlegible-latin-400-normal.woff2"
PAPER, INK, MUTED, ACTION = "#faf5ea", "#2a2118", "#6a5a47", "#1f5c4d"
WOOD, DARK_WOOD, TILE_EDGE = "#a5743f", "#7f5529", "#efe3c8"
STONES = ("#2f7d46", "#f2c230", "#2563b8", "#f4a3c0", "#7a4a28", "#c62f2f", "#26262b")
TILES = (("#2563b8", "#fff"), ("#f2c230", INK), ("#2f7d46", "#fff"), ("#c62f2f", "#fff"))


class Canvas:
    def __init__(self) -> None:
        self.image = Image.new("RGB", (SIZE[0] * OVERSAMPLING, SIZE[1] * OVERSAMPLING), PAPER)
        self.pen = ImageDraw.Draw(self.image)

    def box(self, x: int, y: int, width: int, height: int, radius: int, colour: str) -> None:
        corners = [OVERSAMPLING * side for side in (x, y, x + width, y + height)]
        self.pen.rounded_rectangle(corners, OVERSAMPLING * radius, colour)

    def write(self, x: int, y: int, text: str, font: str, size: int, colour: str) -> None:
        face = ImageFont.truetype(str(finders.find(font)), OVERSAMPLING * size)
        if (width := face.getlength(text) / OVERSAMPLING) > WIDEST_TEXT:
            face = face.font_variant(size=face.size * WIDEST_TEXT / width)
        self.pen.text((OVERSAMPLING * x, OVERSAMPLING * y), text, colour, face, anchor="mm")

    def paste(self, x: int, y: int, png: bytes) -> None:
        picture = Image.open(BytesIO(png))
        self.image.paste(picture, (OVERSAMPLING * x, OVERSAMPLING * y), picture)

    def png(self) -> bytes:
        file = BytesIO()
        self.image.reduce(OVERSAMPLING).save(file, "PNG")
        return file.getvalue()


@lru_cache(maxsize=16)
def drawn(language: str, day: date, kind: str, site_name: str, logo_digest: str) -> bytes:
    canvas = Canvas()
    if logo_digest and (logo := SiteIcon.objects.filter(name="icon-192").first()):
        canvas.paste(282, 40, bytes(logo.png))
    with translation.override(language):
        number = gettext("No. %(number)s") % {"number": number_of(day)}
        if IN_THE_FONT.fullmatch(site_name):
            canvas.write(330, 180, site_name, DISPLAY, 44, ACTION)
        canvas.write(330, 285, str(Kind(kind).label), DISPLAY, 74, INK)
        canvas.write(330, 385, number, DISPLAY, 52, INK)
        canvas.write(330, 455, formats.date_format(day), TEXT, 36, MUTED)
    (_draw_towers if kind == Kind.TOWERS else _draw_tray)(canvas)
    return canvas.png()


def _draw_towers(canvas: Canvas) -> None:
    canvas.box(650, 510, 500, 20, 10, WOOD)
    for column, height in enumerate(HEIGHTS):
        for storey in range(height):
            x, y = 668 + 95 * column + 3 * (storey % 2), 455 - 56 * storey
            canvas.box(x, y, 82, 51, 18, STONES[(3 * column + 2 * storey) % len(STONES)])


def _draw_tray(canvas: Canvas) -> None:
    canvas.box(660, 80, 470, 470, 44, DARK_WOOD)
    canvas.box(670, 90, 450, 450, 36, WOOD)
    for cell in range(9):
        x, y = 693 + 140 * (cell % 3), 110 + 140 * (cell // 3)
        face, ink = TILES[cell % len(TILES)]
        canvas.box(x, y + 14, 124, 116, 22, TILE_EDGE)
        canvas.box(x, y, 124, 116, 22, face)
        canvas.write(x + 62, y + 58, "?", DISPLAY, 72, ink)
