"""The picture at the side of the Windows installer's last page."""

from PIL import Image

from . import logo

SIZE = (246, 471)  # the page's 164 by 314 on a desktop scaled by half again


def side() -> Image.Image:
    shade = Image.linear_gradient("L").resize(SIZE)
    picture = Image.composite(Image.new("RGB", SIZE, "#0e1526"), Image.new("RGB", SIZE, "#24396b"), shade)
    title = logo.title()
    title.thumbnail((SIZE[0] - 24, SIZE[1]), Image.LANCZOS)
    badge = logo.badge(128)
    picture.paste(title, ((SIZE[0] - title.width) // 2, 48), title)
    picture.paste(badge, ((SIZE[0] - badge.width) // 2, 230), badge)
    return picture.quantize()  # a BMP is not compressed
