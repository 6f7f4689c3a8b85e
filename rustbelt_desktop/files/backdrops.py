"""A map's picture: cut into tiles, put together again, and with parts taken out."""

import io
import math
from functools import lru_cache
from itertools import product

from msgspec.structs import replace
from PIL import Image

from rustbelt_desktop.files.pictures import opened_picture
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.model.hex_grid import Bounds
from rustbelt_desktop.model.picture import TILE_PIXELS, Backdrop, Picture, PictureTile

QUALITY = 88


def jpeg_of(image: Image.Image) -> bytes:
    """Colour is kept at full resolution, since a map has thin coloured lines."""
    image.save(jpeg := io.BytesIO(), "JPEG", quality=QUALITY, subsampling=0)
    return jpeg.getvalue()


def backdrop_of(image: Image.Image, square_pixels: int) -> Backdrop:
    wide, tall = image.size
    tiles = []
    for x, y in product(range(0, wide, TILE_PIXELS), range(0, tall, TILE_PIXELS)):
        part = image.crop((x, y, min(wide, x + TILE_PIXELS), min(tall, y + TILE_PIXELS)))
        picture = Picture(jpeg=jpeg_of(part))
        tiles.append(PictureTile(column=x // TILE_PIXELS, row=y // TILE_PIXELS, picture=picture))
    return Backdrop(width=wide, height=tall, square_pixels=square_pixels, tiles=tuple(tiles))


def image_of(picture: Picture) -> Image.Image:
    """White, if a damaged campaign holds one that cannot be decoded."""
    try:
        with opened_picture(picture.jpeg) as image:
            return image.convert("RGB")
    except InputError:
        return Image.new("RGB", picture.size, "white")


def part_of(
    backdrop: Backdrop, bounds: Bounds, most_pixels: float, colour: bool
) -> tuple[bytes, Bounds] | None:
    """A JPEG of what lies in the bounds, with at most so many pixels to a square, and its place."""
    each = backdrop.square_pixels
    left, top = (max(0, math.floor(edge * each)) for edge in bounds[:2])
    right = min(backdrop.width, math.ceil(bounds.right * each))
    bottom = min(backdrop.height, math.ceil(bounds.bottom * each))
    if left >= right or top >= bottom:
        return None
    image = Image.new("RGB", (right - left, bottom - top), "white")
    for tile in backdrop.tiles:
        if backdrop.bounds_of(tile).meets(bounds):
            image.paste(image_of(tile.picture), (tile.left - left, tile.top - top))
    if most_pixels < each:
        wide, tall = (math.ceil(side * most_pixels / each) for side in image.size)
        image = image.resize((wide, tall), Image.Resampling.LANCZOS, reducing_gap=2)
    place = Bounds(left / each, top / each, right / each, bottom / each)
    return jpeg_of(image if colour else image.convert("L")), place


def without_squares(backdrop: Backdrop, covered: Image.Image) -> Backdrop:
    """`covered` has a pixel for each square, which is not 0 where the picture is to go."""
    each, tiles = backdrop.square_pixels, []
    for tile in backdrop.tiles:
        left, top, right, bottom = backdrop.bounds_of(tile)
        mask = covered.crop((int(left), int(top), math.ceil(right), math.ceil(bottom)))
        values = mask.tobytes()
        if not values.strip(b"\0"):
            tiles.append(tile)
        elif 0 in values:
            tiles.append(_masked(tile, each, mask.size, values))
    return replace(backdrop, tiles=tuple(tiles))


@lru_cache(maxsize=512)
def _masked(tile: PictureTile, each: int, size: tuple[int, int], values: bytes) -> PictureTile:
    image = image_of(tile.picture)
    x, y = tile.left % each, tile.top % each
    mask = Image.frombytes("L", size, values.translate(b"\0" + b"\xff" * 255))
    part = x / each, y / each, (x + image.width) / each, (y + image.height) / each
    mask = mask.transform(image.size, Image.Transform.EXTENT, part, fillcolor=255)
    image.paste("white", mask=mask)
    return replace(tile, picture=Picture(jpeg=jpeg_of(image)))
