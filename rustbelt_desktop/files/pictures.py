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
READABLE = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF")
ENDINGS = (".jpg", ".jpeg", ".png", ".webp", ".gif", ".bmp", ".tif", ".tiff")


@contextmanager
def _opened(data: bytes) -> Iterator["Image"]:
    from PIL import Image

    try:
        with warnings.catch_warnings(action="ignore"):  # Pillow's own size warning comes sooner
            image = Image.open(io.BytesIO(data), formats=READABLE)
        if image.width * image.height > limits.PICTURE_PIXELS:
            raise InputError(TOO_BIG)
        yield image
    except InputError:
        raise
    except Image.DecompressionBombError:
        raise InputError(TOO_BIG) from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise InputError(f"not a readable picture ({', '.join(READABLE)}), or damaged") from None


def read_picture(path: Path, longest_side: int) -> Picture:
    """Upright, on white, no larger than asked, and without the camera's metadata."""
    from PIL import Image, ImageOps

    with at_place(path), _opened(read_file(path)) as image:
        image.thumbnail((longest_side, longest_side))
        upright = ImageOps.exif_transpose(image).convert("RGBA")
        flat = Image.alpha_composite(Image.new("RGBA", upright.size, "white"), upright)
        jpeg = io.BytesIO()
        flat.convert("RGB").save(jpeg, "JPEG", quality=85)
        return Picture(jpeg=jpeg.getvalue())
