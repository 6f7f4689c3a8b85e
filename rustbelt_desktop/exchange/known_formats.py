"""Other programs' files that the app does not read, so that each can be refused by its name."""

SAVE_AS_CSV, SAVE_AS_TEXT = "save it as .xlsx or CSV", "save it as text or Markdown"
BY_ENDING = {
    ".xls": f"an old Excel workbook; {SAVE_AS_CSV}",
    ".ods": f"an OpenDocument spreadsheet; {SAVE_AS_CSV}",
    ".numbers": f"a Numbers spreadsheet; {SAVE_AS_CSV}",
    ".docx": f"a Word document; {SAVE_AS_TEXT}",
    ".doc": f"a Word document; {SAVE_AS_TEXT}",
    ".odt": f"an OpenDocument text; {SAVE_AS_TEXT}",
    ".rtf": f"a Rich Text document; {SAVE_AS_TEXT}",
    ".html": f"a web page; {SAVE_AS_TEXT}",
    ".yaml": "a YAML file; Datasworn's oracles are read from their JSON",
    ".yml": "a YAML file; Datasworn's oracles are read from their JSON",
    ".db": "a database, such as a Foundry VTT compendium; export each table as JSON",
    ".ipt": "an Inspiration Pad Pro file",
    ".tmj": "a Tiled map",
    ".tmx": "a Tiled map",
    ".hxm": "a Hexographer map",
    ".wxx": "a Worldographer map",
    ".dungeondraft_map": "a Dungeondraft map; export it as Universal VTT",
    ".rustbelt": "a campaign; use File > Copy from Another Campaign",
}
BY_KEYS = (
    ({"walls", "grid"}, "a Foundry VTT scene"),
    ({"prototypeToken"}, "a Foundry VTT actor"),
    ({"token", "items", "type"}, "a Foundry VTT actor"),
    ({"pages", "name"}, "a Foundry VTT journal"),
    ({"command", "scope"}, "a Foundry VTT macro"),
    ({"img", "name"}, "a Foundry VTT document that is not a RollTable"),
    ({"compatibility", "id"}, "a Foundry VTT manifest"),
    ({"datasworn_version"}, "a Datasworn package with no oracles"),
    ({"line_of_sight", "resolution"}, "a Universal VTT map; give its name the ending .uvtt"),
    ({"tilesets", "layers"}, "a Tiled map"),
    ({"schema_version"}, "a Roll20 export"),
    ({"origin"}, "a Tracery grammar"),
    ({"monster"}, "a 5etools file"),
    ({"_meta"}, "a 5etools file"),
    ({"colLabels"}, "a 5etools table"),
    ({"rects", "doors"}, "a One Page Dungeon"),
    ({"version", "id"}, "a campaign; use File > Copy from Another Campaign"),
)


def refusal(name: str) -> str:
    what, _, advice = name.partition("; ")
    return f"this is {what}, which the app does not import" + (f"; {advice}" if advice else "")


def json_format(value: object) -> str | None:
    first = value[0] if isinstance(value, list) and value else value
    keys = set(first) if isinstance(first, dict) else set()
    return next((name for signs, name in BY_KEYS if signs <= keys), None)
