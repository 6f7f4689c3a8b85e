"""The faces that paper and maps are lettered in."""

from typing import Literal

Face = Literal["regular", "bold", "italic", "heading"]
FACES: dict[Face, str] = {
    "regular": "figo",
    "bold": "figbo",
    "italic": "figit",
    "heading": "spacembo",
}
"""Each one's name in pymupdf_fonts."""
