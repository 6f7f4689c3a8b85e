"""A GM's running text, set so that it can be read at a glance in play."""

import re

from sheets.kit.blocks import Text
from sheets.kit.layout import Block, Columns, Stack
from sheets.kit.options import MM
from sheets.kit.text import BODY, Style


def bulleted(text: str, style: Style = BODY) -> Block:
    return Columns([Text("•", style), Text(text, style)], [2 * MM], 1.5 * MM)


def paragraphs(text: str, style: Style = BODY) -> Block:
    """Each line is a paragraph, and one that starts with "- " is an item of a list."""
    lines = filter(None, map(str.strip, re.split(r"[\r\n]+", text)))
    blocks = [
        bulleted(line[2:], style) if line.startswith("- ") else Text(line, style) for line in lines
    ]
    return Stack(blocks, 1.2 * MM)
