"""The scenes, each with all that the GM needs while it is being played."""

from collections.abc import Iterator, Mapping

from rustbelt_desktop.campaign.clue import Clue
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.scene import Scene
from rustbelt_desktop.campaign.yarn import Yarn
from rustbelt_desktop.maps.whereabouts import rust_at_place
from rustbelt_desktop.model.wording import listed
from rustbelt_desktop.yarns.packet_contents import PacketContents
from rustbelt_desktop.yarns.plot import acts, whereabouts
from sheets.interface.game import PaperRegistry
from sheets.kit.blocks import Text, gap, labelled, name_topic, running_head, spare_lines
from sheets.kit.book import Book
from sheets.kit.fitting import IfRoom, Together
from sheets.kit.layout import (
    Backed,
    Block,
    Columns,
    Drawing,
    Framed,
    Headed,
    Lazily,
    Stack,
    anchored,
)
from sheets.kit.options import MM
from sheets.kit.ornament import draw_plate
from sheets.kit.pen import TICK, Box, Pen
from sheets.kit.prose import paragraphs
from sheets.kit.setting import is_dressed
from sheets.kit.text import BOLD, CAPTION, HEADING, SMALL_BOLD, Style
from sheets.kit.wear import rusted

SCENE_TITLE = HEADING.but(size=15)
LEAST_BEGUN = 36 * MM
ALOUD = Style("italic", 10)


def write_scenes(book: Book, paper: PaperRegistry, contents: PacketContents, yarn: Yarn) -> None:
    """Each runs on from the last, unless the GM would rather not turn over in the middle of one."""
    runs_on = contents.choice and not contents.choice.whole_scenes
    campaign = contents.campaign
    names = {each.id: each.own_name for each in campaign.characters}

    def whole(number: int, scene: Scene) -> Block:
        body = Stack(
            [*_body(paper, campaign, yarn, scene, names), IfRoom(spare_lines(0))], 2.2 * MM
        )
        again = running_head(f"{number}. {scene.title}")
        headed = Headed(_head(campaign, number, scene), body, again)
        worn = rusted(headed, rust_at_place(campaign, scene.place), scene.id)
        return Together(worn, most=LEAST_BEGUN if runs_on else book.frame().height * 0.8)

    scenes = Lazily(lambda each: whole(*each), contents.scenes)
    book.flow(f"{yarn.title}: scenes", Stack(scenes, 5 * MM), headed=False)


def _head(campaign: Campaign, number: int, scene: Scene) -> Block:
    def rule(pen: Pen, box: Box) -> None:
        pen.line(box.x, box.y + 1, box.right, box.y + 1, 1.8)

    def played(pen: Pen, box: Box) -> None:
        name_topic(pen, "Played")
        pen.text(box.right - TICK - 1.5 * MM, box.y + 12, "Played", CAPTION, "right")
        pen.ticks(box.right - TICK - 0.5, box.y + 3.5, 1, int(scene.played))

    title = Text(f"{number}. {scene.title}", Style("poster", 14) if is_dressed() else SCENE_TITLE)
    facts = " · ".join(filter(None, (acts()[scene.act].name, whereabouts(campaign, scene))))
    words = Stack([Columns([title, Drawing(6 * MM, played)], [None, 18 * MM]), Text(facts, BOLD)])
    if is_dressed():
        head = Stack([Backed(words, draw_plate, (4.6 * MM, 1.3 * MM)), gap(1.2)])
    else:
        head = Stack([Drawing(2 * MM, rule), words, gap(1.5)])
    return anchored(head, scene.id)


def _clue(campaign: Campaign, clue: Clue) -> Block:
    def draw(pen: Pen, box: Box) -> None:
        name_topic(pen, "Clue found")
        pen.ticks(box.x + 0.3, box.y, 1, int(any(it.clue == clue.id for it in campaign.known)))

    return Columns([Drawing(TICK + 1, draw), labelled("Clue:", clue.text)], [TICK], 2 * MM)


def _body(
    paper: PaperRegistry, campaign: Campaign, yarn: Yarn, scene: Scene, names: Mapping[str, str]
) -> Iterator[Block]:
    present = listed(names[each] for each in scene.present if each in names)
    props = listed(f"“{it.title}”" for it in yarn.secret_props if it.scene == scene.id)
    purpose = paragraphs(campaign, scene.purpose, label="Purpose:") if scene.purpose else None
    facts = (("Here:", present), ("Props:", props))
    yield Stack([purpose, *(labelled(name, text) for name, text in facts if text)])
    if scene.opening:
        aloud = Headed(Text("Read aloud", SMALL_BOLD), paragraphs(campaign, scene.opening, ALOUD))
        yield Together(Framed(aloud))
    if scene.notes:
        yield paragraphs(campaign, scene.notes)
    # One that has outcomes prepared is printed with them, by the game that rolls for it.
    if clues := [it for it in scene.secret_clues if it.text.strip() and not it.prepared]:
        yield Stack([_clue(campaign, each) for each in clues], 0.6 * MM)
    for game in paper.games.values():
        yield from game.scene_blocks(campaign, scene)
    if scene.happened:
        yield paragraphs(campaign, scene.happened, label="What happened:")
