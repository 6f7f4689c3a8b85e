"""The scenes, each with all that the GM needs while it is being played."""

from collections.abc import Iterator, Mapping

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.scene import Scene
from rustbelt_desktop.campaign.yarn import Yarn
from rustbelt_desktop.model.wording import listed
from rustbelt_desktop.prose.reading import plain_text
from rustbelt_desktop.yarns.plot import acts, running_order, whereabouts
from sheets.interface.game import PaperRegistry
from sheets.kit.blocks import Text, gap, labelled, spare_lines
from sheets.kit.book import Book
from sheets.kit.layout import Block, Columns, Drawing, Framed, Headed, IfRoom, Stack, Together
from sheets.kit.options import MM
from sheets.kit.pen import TICK, Box, Pen
from sheets.kit.prose import paragraphs
from sheets.kit.text import BOLD, CAPTION, HEADING, SMALL_BOLD, Style

ALOUD = Style("italic", 10)


def scene_anchor(scene: Scene) -> str:
    return f"scene {scene.id}"


def write_scenes(book: Book, paper: PaperRegistry, campaign: Campaign, yarn: Yarn) -> None:
    """A scene that a page can hold is not split, so nobody turns over in the middle of one."""
    names = {each.id: each.own_name for each in campaign.characters}
    scenes = [
        Together(
            Headed(
                _head(book, campaign, number, scene),
                Stack(
                    [
                        *_body(paper, campaign, yarn, scene, names),
                        IfRoom(spare_lines(0)),
                    ],
                    2.2 * MM,
                ),
                again=Stack([Text(f"Scene {number}, continued", CAPTION), gap(1.5)]),
            ),
            most=book.frame().height * 0.8,
        )
        for number, scene in running_order(yarn)
    ]
    book.flow(f"{yarn.title}: scenes", Stack(scenes, 6 * MM))


def _head(book: Book, campaign: Campaign, number: int, scene: Scene) -> Block:
    def rule(pen: Pen, box: Box) -> None:
        book.anchor_this_page(scene_anchor(scene))
        pen.line(box.x, box.y + 1, box.right, box.y + 1, 1.8)

    def played(pen: Pen, box: Box) -> None:
        pen.text(box.right - TICK - 1.5 * MM, box.y + 11, "Played", CAPTION, "right")
        pen.ticks(box.right - TICK - 0.5, box.y + 2.5, 1, int(scene.played))

    title = Text(f"{number}. {scene.title}", HEADING.but(size=15))
    facts = " · ".join(filter(None, (acts()[scene.act].name, whereabouts(campaign, scene))))
    return Stack(
        [
            Drawing(2 * MM, rule),
            Columns([title, Drawing(6 * MM, played)], [None, 18 * MM]),
            Text(facts, BOLD),
            gap(1.5),
        ]
    )


def _body(
    paper: PaperRegistry, campaign: Campaign, yarn: Yarn, scene: Scene, names: Mapping[str, str]
) -> Iterator[Block]:
    present = listed(names[each] for each in scene.present if each in names)
    props = listed(f"“{it.title}”" for it in yarn.secret_props if it.scene == scene.id)
    facts = (
        ("Purpose:", plain_text(campaign, scene.purpose)),
        ("Here:", present),
        ("Props:", props),
    )
    yield Stack([labelled(name, text) for name, text in facts if text])
    if scene.opening:
        yield Framed(
            Headed(Text("Read aloud", SMALL_BOLD), paragraphs(campaign, scene.opening, ALOUD))
        )
    if scene.notes:
        yield paragraphs(campaign, scene.notes)
    for game in paper.games.values():
        yield from game.scene_blocks(campaign, scene)
