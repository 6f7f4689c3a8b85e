"""Filling in a sheet with another PDF library, as a player's viewer would."""

import io

from pypdf import PdfReader, PdfWriter

from rustbelt_desktop.interface.sheet_form import FieldName
from sheets.characters import character_sheets
from sheets.games.registry import PAPER_REGISTRY
from sheets.interface.printout import make_pdf
from sheets.kit.options import PrintOptions


def fillable_sheet(campaign, character_id):
    printout = character_sheets(PAPER_REGISTRY, "Sheet", [character_id])
    return make_pdf(printout, campaign, PrintOptions(fillable=True))


def fields_in(pdf):
    fields = PdfReader(io.BytesIO(pdf)).get_fields()
    return {FieldName.parse(name): field for name, field in fields.items()}


def filled(pdf, typed):
    """`typed` is by key, or by (key, part). True ticks a box."""
    writer = PdfWriter(clone_from=PdfReader(io.BytesIO(pdf)))
    names = {(name.key, name.part): str(name) for name in reversed(fields_in(pdf))}
    states = {True: "/Yes", False: "/Off"}
    values = {
        names[key if isinstance(key, tuple) else (key, 1)]: states.get(value, value)
        for key, value in typed.items()
    }
    writer.update_page_form_field_values(None, values)
    writer.write(file := io.BytesIO())
    return file.getvalue()
