"""An NPC on an index card."""

from collections.abc import Iterable

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.abilities import ABILITY_KEYS
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.games.rustbelt.guides import ability_guides, psyche_guides
from sheets.games.rustbelt.tracks import card_tracks
from sheets.kit.blocks import Text, labelled, spare_lines
from sheets.kit.cards import Card
from sheets.kit.fitting import IfRoom
from sheets.kit.identity import card_head, card_notes
from sheets.kit.layout import Block, Drawing, Stack
from sheets.kit.options import MM
from sheets.kit.pen import Box, Pen
from sheets.kit.text import NUMERAL, SMALL, SMALL_BOLD, Span, text_width


def card(campaign: Campaign, character: RustbeltCharacter) -> Card:
    danger = [
        labelled("Danger", character.danger, SMALL) if character.danger else None,
        labelled("On sight", f"Grizzled against {character.fright}", SMALL)
        if character.fright
        else None,
    ]
    stats = [_abilities(character), card_tracks(character.tracks), _details(character)]
    parts = [card_head(character), *(stats if character.has_stats else ()), *danger]
    return Card(
        character.title,
        Stack([*parts, *card_notes(campaign, character), IfRoom(spare_lines(0))], 1.2 * MM),
    )


def _abilities(character: RustbeltCharacter) -> Block:
    names = [ability_guides()[key].name for key in ABILITY_KEYS]

    def draw(pen: Pen, box: Box) -> None:
        pen.line(box.x, box.y, box.right, box.y, 1.2)
        spare = (box.width - sum(text_width(name, SMALL) for name in names)) / len(names)
        x = box.x
        for key, name in zip(ABILITY_KEYS, names, strict=True):
            width = text_width(name, SMALL) + spare
            pen.text(
                x + width / 2,
                box.y + 16,
                str(character.abilities[key].score),
                NUMERAL.but(size=14),
                "center",
            )
            pen.text(x + width / 2, box.y + 26.5, name, SMALL, "center")
            x += width

    return Drawing(10.5 * MM, draw)


def _rated(text: str, rating: int) -> str:
    return f"{text}\N{NO-BREAK SPACE}({rating})" if rating else text


def _details(character: RustbeltCharacter) -> Block | None:
    """All in one paragraph, since a card has few lines."""
    spans: list[Span] = []

    def add(label: str, entries: Iterable[tuple[str, bool]]) -> None:
        for index, (text, struck) in enumerate(entries):
            lead = f"{'  ' if spans else ''}{label}\N{NO-BREAK SPACE}"
            spans.append(("; ", SMALL) if index else (lead, SMALL_BOLD))
            spans.append((text, SMALL.but(struck=struck)))

    for key, guide in psyche_guides().items():
        add(guide.name, ((_rated(it.text, it.rating), it.struck) for it in getattr(character, key)))
    add("Also", ((f"{it.name} {it.score}", False) for it in character.extra_abilities))
    for key in ABILITY_KEYS:
        if description := character.abilities[key].description:
            add(key.title(), [(description, False)])
    add("Traits", ((f"{it.name} {it.rank}", False) for it in character.traits))
    add("Effects", ((_rated(it.summary, it.challenge), False) for it in character.effects))
    add("Gear", ((it.summary, False) for it in character.gear))
    return Text(spans, SMALL) if spans else None
