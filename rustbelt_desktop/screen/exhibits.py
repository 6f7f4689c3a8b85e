"""What the GM has chosen to show, in the form that the screen draws."""

from msgspec import Struct

from rustbelt_desktop.campaign.hex_map import HexMap
from rustbelt_desktop.campaign.prop import Prop
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.interface.game import Games
from rustbelt_desktop.interface.reference import RULING_MARK, Rule, RuleTable, Ruling
from rustbelt_desktop.model.limits import LINE_LIMIT
from rustbelt_desktop.model.picture import Picture
from rustbelt_desktop.model.records import Prose, find
from rustbelt_desktop.model.wording import one_line
from rustbelt_desktop.prose.syntax import as_prose
from rustbelt_desktop.rules.house import topics_of


class Reading(Struct, frozen=True):
    """Words, and perhaps a picture or a spell's drawing to stand beside them."""

    title: str
    text: Prose = ""
    picture: Picture | None = None
    spell: str | None = None


Shown = Reading | HexMap | Prop


def shown_exhibit(games: Games, whole: Campaign, public: Campaign) -> Shown | None:
    """Scenes and props are not in the players' campaign, so just that one is taken from `whole`."""
    exhibit = public.screen.exhibit
    if exhibit is None:
        return None
    match exhibit.aspect:
        case "map":
            return find(public.maps, exhibit.entry)
        case "portrait":
            who = find(public.characters, exhibit.entry)
            return Reading(who.own_name, picture=who.portrait) if who else None
        case "note":
            note = find(public.notes, exhibit.entry)
            return Reading(note.title, note.text, note.picture) if note else None
        case "spell":
            spell = find(public.spells, exhibit.entry)
            return Reading(spell.title, spell.description, spell=spell.id) if spell else None
        case "rule":
            return _rule(games, public, exhibit.topic)
        case "read_aloud":
            scenes = (scene for yarn in whole.yarns for scene in yarn.secret_scenes)
            scene = find(scenes, exhibit.entry)
            return Reading("", scene.opening) if scene else None
        case "prop":
            props = (it for yarn in whole.yarns for it in yarn.secret_props if it.handed_over)
            return find(props, exhibit.entry)


def _rule(games: Games, public: Campaign, address: str) -> Reading | None:
    game, _, key = address.partition("/")
    topics = topics_of(games[game], public) if game in games else ()
    topic = next((it for it in topics if it.key == key), None)
    return Reading(topic.title, "\n\n".join(map(_as_prose, topic.parts))) if topic else None


def _as_prose(part: Rule | RuleTable) -> str:
    if isinstance(part, RuleTable):
        width = len(part.headings or part.rows[0])
        headings = tuple(f"**{as_prose(it)}**" if it else "" for it in part.headings)
        rows = (tuple(as_prose(one_line(it, LINE_LIMIT)) for it in row) for row in part.rows)
        lines = (headings or ("",) * width, ("---",) * width, *rows)
        return "\n".join(f"| {' | '.join(line)} |" for line in lines)
    lead = f"**{as_prose(part.lead)}** " if part.lead else ""
    return lead + as_prose(part.text) + (f" *({RULING_MARK})*" if isinstance(part, Ruling) else "")
