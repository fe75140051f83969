"""Paints shapes into an SVG document and renders it with rsvg-convert."""

import base64
import io
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
from PIL import Image, ImageOps

from .shapes import Shape, oval, pieces


def mix(first: str, second: str, amount: float) -> str:
    return "#" + "".join(f"{round(int(first[i:i + 2], 16) * (1 - amount) + int(second[i:i + 2], 16) * amount):02x}"
                         for i in (1, 3, 5))


def path_data(shape: Shape) -> str:
    loops = [loop for part in pieces(shape) for loop in (part.exterior, *part.interiors)]
    return "".join("M" + " ".join(f"{x:.2f},{y:.2f}" for x, y in loop.coords) + "Z" for loop in loops)


class Canvas:
    """Wherever a paint is asked for, give "#rrggbb" or what `linear` or `radial` returned."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.parts: list[str] = []

    def define(self, tag: str, attributes: str, content: str) -> str:
        name = f"d{len(self.parts)}"
        self.parts.append(f'<{tag} id="{name}" {attributes}>{content}</{tag}>')
        return f"url(#{name})"

    def gradient(self, tag: str, where: str, colours: tuple[str, ...]) -> str:
        """A colour may carry an opacity, as "#rrggbb/0.5"."""
        stops = "".join(f'<stop offset="{i / (len(colours) - 1):.3f}" stop-color="{colour[:7]}" '
                        f'stop-opacity="{colour[8:] or 1}"/>' for i, colour in enumerate(colours))
        return self.define(tag, f'gradientUnits="userSpaceOnUse" {where}', stops)

    def linear(self, x1: float, y1: float, x2: float, y2: float, *colours: str) -> str:
        return self.gradient("linearGradient", f'x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}"', colours)

    def radial(self, x: float, y: float, radius: float, *colours: str) -> str:
        return self.gradient("radialGradient", f'cx="{x}" cy="{y}" r="{radius}"', colours)

    def fill(self, shape: Shape, paint: str, alpha: float = 1, blur: float = 0, blend: str = "") -> None:
        if not pieces(shape):
            return
        extra = f' style="mix-blend-mode:{blend}"' if blend else ""
        if blur:
            left, top, right, bottom = shape.buffer(blur * 3, 1).bounds
            area = f'filterUnits="userSpaceOnUse" x="{left}" y="{top}" width="{right - left}" height="{bottom - top}"'
            extra += ' filter="' + self.define("filter", area + ' color-interpolation-filters="sRGB"',
                                               f'<feGaussianBlur stdDeviation="{blur}"/>') + '"'
        self.parts.append(f'<path d="{path_data(shape)}" fill="{paint}" fill-opacity="{alpha}"{extra}/>')

    def glow(self, x: float, y: float, radius: float, colour: str, alpha: float = 1, blend: str = "screen") -> None:
        falloff = [f"{colour}/{level}" for level in (1, 0.62, 0.33, 0.15, 0.05, 0)]
        self.fill(oval(x, y, radius), self.radial(x, y, radius, *falloff), alpha, blend=blend)

    @contextmanager
    def group(self, x: float = 0, y: float = 0, size: float = 1, angle: float = 0, mirror: bool = False,
              clip: Shape = None, alpha: float = 1, blur: float = 0, tint: str = "") -> Iterator[None]:
        """Places what is painted inside. `clip` is in the outer coordinates; `tint` multiplies the colours."""
        outer = f'opacity="{alpha}"'
        if clip is not None:
            outer += ' clip-path="' + self.define("clipPath", "", f'<path d="{path_data(clip)}"/>') + '"'
        effects = f'<feGaussianBlur stdDeviation="{blur}"/>' if blur else ""
        if tint:
            red, green, blue = (int(tint[i:i + 2], 16) / 255 for i in (1, 3, 5))
            effects += f'<feColorMatrix values="{red} 0 0 0 0 0 {green} 0 0 0 0 0 {blue} 0 0 0 0 0 1 0"/>'
        if effects:
            outer += ' filter="' + self.define("filter", 'color-interpolation-filters="sRGB"', effects) + '"'
        self.parts.append(f'<g {outer}><g transform="translate({x} {y}) rotate({angle}) '
                          f'scale({-size if mirror else size} {size})">')
        yield
        self.parts.append("</g></g>")

    def picture(self, image: Image.Image, x: float, y: float, width: float, height: float) -> None:
        data = io.BytesIO()
        image.save(data, "PNG", compress_level=1)
        self.parts.append(f'<image x="{x}" y="{y}" width="{width}" height="{height}" preserveAspectRatio="none" '
                          f'href="data:image/png;base64,{base64.b64encode(data.getvalue()).decode()}"/>')

    def render(self, zoom: float = 1, margin: int = 0) -> Image.Image:
        """Blurs fade at the document's edge; a `margin` is drawn and then cropped, to hide that."""
        width, height = self.width + margin * 2, self.height + margin * 2
        document = (f'<svg xmlns="http://www.w3.org/2000/svg" width="{round(width * zoom)}" '
                    f'height="{round(height * zoom)}" viewBox="{-margin} {-margin} {width} {height}" '
                    f'fill-rule="evenodd" clip-rule="evenodd">{"".join(self.parts)}</svg>')
        done = subprocess.run(["rsvg-convert", "--unlimited"], input=document.encode(), stdout=subprocess.PIPE,
                              check=True)
        return ImageOps.crop(Image.open(io.BytesIO(done.stdout)).convert("RGBA"), round(margin * zoom))


def bleed(image: Image.Image, colour: tuple[int, int, int]) -> Image.Image:
    """Puts `colour` under the transparent pixels, so that scaling leaves no fringe."""
    pixels = np.array(image)
    pixels[pixels[..., 3] == 0, :3] = colour
    return Image.fromarray(pixels)
