"""The choices that apply to any printout. Importing this does not load ReportLab."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from sheets.kit.map_options import MapOptions

MM = 72 / 25.4
Paper = Literal["a4", "letter"]
PAPER_SIZES: dict[Paper, tuple[float, float]] = {"a4": (210 * MM, 297 * MM), "letter": (612, 792)}
PAPER_NAMES: dict[Paper, str] = {"a4": "A4", "letter": "Letter"}
PaperStyle = Literal["dressed", "plain"]
STYLE_NAMES: dict[PaperStyle, str] = {"dressed": "Dressed", "plain": "Plain, to save ink"}
LETTER_COUNTRIES = {
    "US",
    "CA",
    "MX",
    "PR",
    "PH",
    "CL",
    "CO",
    "VE",
    "CR",
    "GT",
    "PA",
    "SV",
    "NI",
    "BZ",
}


def paper_for_country(country: str) -> Paper:
    return "letter" if country.upper() in LETTER_COUNTRIES else "a4"


@dataclass(frozen=True, slots=True)
class PrintOptions:
    paper: Paper = "a4"
    player: bool = False
    """Leave out the GM's secrets."""
    fillable: bool = False
    maps: MapOptions = field(default_factory=MapOptions)
    style: PaperStyle = "dressed"


Progress = Callable[[int], None]
"""Told the number of each page as it is begun. It cancels the work by raising."""
