#!/usr/bin/python3
"""Lay sprites out on a dark backdrop, to judge them side by side."""

import argparse
from pathlib import Path

from PIL import Image, ImageDraw

WIDTH = 1600
GAP = 12


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sheet", type=Path)
    parser.add_argument("sprites", type=Path, nargs="+")
    parser.add_argument("--zoom", type=float, default=1, help="1 is the size in the game at 720p")
    parser.add_argument("--grey", action="store_true")
    options = parser.parse_args()
    placed = []
    x = y = bottom = GAP
    for path in options.sprites:
        sprite = Image.open(path).convert("RGBA")
        size = (round(sprite.width * options.zoom / 2), round(sprite.height * options.zoom / 2))
        if x + size[0] > WIDTH:
            x, y = GAP, bottom
        placed.append((path.stem, sprite.resize(size, Image.Resampling.BICUBIC), x, y))
        x += max(size[0], 6 * len(path.stem)) + GAP
        bottom = max(bottom, y + size[1] + 2 * GAP)
    sheet = Image.new("RGB", (WIDTH, bottom), "#111a2b")
    for name, sprite, x, y in placed:
        sheet.paste(sprite, (x, y), sprite)
        ImageDraw.Draw(sheet).text((x, y + sprite.height), name, "#5d6c88")
    sheet.convert("L" if options.grey else "RGB").save(options.sheet)


if __name__ == "__main__":
    main()
