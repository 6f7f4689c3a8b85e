"""Not a picture, but remade with them: docs/rulings.md, from the Rules page's own topics."""

from pathlib import Path

from rustbelt_desktop.games.registry import REGISTRY
from rustbelt_desktop.interface.reference import Ruling

PAGE = Path(__file__).parents[2] / "docs" / "rulings.md"
OPENING = """# Rulings

The rulebooks are the authority. Where one is silent, contradicts itself or has lost a table, the
app follows the rulings below, which are its own and not the authors'. The [Rules page](rules.md)
shows each among the rules around it.

The app does the arithmetic and people make the choices: it never picks Give or Push, a Price or a
consequence, and the GM can overwrite a number before it is applied. A book's advice is only a hint.
"""


def rulings_page():
    lines = [OPENING]
    for ruleset, title in REGISTRY.titles.items():
        lines += [f"## {title}", "", "| Topic | Ruling |", "| --- | --- |"]
        for topic in REGISTRY.games[ruleset].topics():
            rulings = (part for part in topic.parts if isinstance(part, Ruling))
            lines += (f"| {topic.title} | **{each.lead}** {each.text} |" for each in rulings)
        lines.append("")
    return "\n".join(lines)


def take(camera):
    PAGE.write_text(rulings_page(), encoding="utf-8")
