"""Reading a picture from a file, to keep inside the campaign."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from rustbelt_desktop.files.whole_files import read_file
from rustbelt_desktop.model import limits
from rustbelt_desktop.model.errors import InputError, at_place
from rustbelt_desktop.model.picture import TOO_BIG, Picture

if TYPE_CHECKING:
    from PIL.Image import Image

# Named formats only: some others make Pillow start a program (EPS runs Ghostscript).
READABLE = ("JPEG", "PNG", "WEBP", "AVIF", "GIF", "BMP", "TIFF")
ENDINGS = (".jpg", ".jpeg", ".png", ".webp", ".avif", ".gif", ".bmp", ".tif", ".tiff")


@contextmanager
def opened_picture(data: bytes) -> Iterator["Image"]:
    """Pillow decodes on first use, so a fault inside the block is an InputError too."""
    from PIL import Image

    try:
        with warnings.catch_warnings(action="ignore"):  # of size, or of tags that Pillow skips
            image = Image.open(io.BytesIO(data), formats=READABLE)
            if image.width * image.height > limits.PICTURE_PIXELS:
                raise InputError(TOO_BIG)
            yield image
    except InputError:
        raise
    except Image.DecompressionBombError:
        raise InputError(TOO_BIG) from None
    except Exception as error:  # Pillow raises many kinds on a damaged file
        raise InputError(
            f"not a readable picture ({', '.join(READABLE)}), or damaged or cut short"
        ) from error


def _in_eight_bits(image: "Image") -> "Image":
    """Pillow would clip deeper greys to white, where they have to be scaled."""
    if image.mode.startswith("I"):
        return image.convert("I").point(lambda grey: grey / 257).convert("L")
    if image.mode == "F":
        return image.point(lambda grey: grey * 255).convert("L")
    return image


def decode_picture(data: bytes, longest_side: int | None = None) -> "Image":
    """Upright, on white, no larger than asked, and without the camera's metadata."""
    from PIL import Image, ImageOps

    with opened_picture(data) as opened:
        if longest_side:
            opened.draft(None, (2 * longest_side, 2 * longest_side))
        ImageOps.exif_transpose(opened, in_place=True)
        image = _in_eight_bits(opened)
        image = image.convert("RGBA" if image.has_transparency_data else "RGB")
        if longest_side:
            image.thumbnail((longest_side, longest_side))
        flat = Image.new("RGB", image.size, "white")
        flat.paste(image, mask=image if image.mode == "RGBA" else None)
        return flat


def read_picture(path: Path, longest_side: int) -> Picture:
    with at_place(path):
        decode_picture(read_file(path), longest_side).save(jpeg := io.BytesIO(), "JPEG", quality=85)
        return Picture(jpeg=jpeg.getvalue())
