"""Props at their true size, several to a page. Words that do not fit go on to a further piece."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from rustbelt_desktop.campaign.prop import Prop
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.yarns.props import PROP_GUIDES
from sheets.kit.book import Book
from sheets.kit.layout import SLACK, Piece, paginate
from sheets.kit.options import MM
from sheets.kit.pen import Box, Pen
from sheets.kit.setting import paging
from sheets.props.designs import DESIGNS
from sheets.props.stock import draw_stock

BETWEEN = 2 * MM
MOST_PASSED_OVER = 12
"""How far down the list to look for something that fits in what is left of a page."""


@dataclass(frozen=True, slots=True)
class _Leaf:
    """One piece of paper."""

    prop: Prop
    number: int
    words: Piece
    width: float
    height: float

    def draw(self, pen: Pen, x: float, y: float) -> None:
        design, box = DESIGNS[self.prop.kind], Box(x, y, self.width, self.height)
        seed = f"{self.prop.id} {self.number}"
        pen.anchor(self.prop.id)
        draw_stock(pen, box, design.edge, design.tint, self.prop.wear, seed)
        design.behind(pen, box)
        inside = box.inset(design.padding)
        self.words.draw(
            pen, inside if self.words.grows else replace(inside, height=self.words.height)
        )


Placed = list[tuple[_Leaf, Box]]


def _leaves(campaign: Campaign, prop: Prop) -> Iterator[_Leaf]:
    design = DESIGNS[prop.kind]
    width, height = (side * MM for side in PROP_GUIDES[prop.kind].millimetres)
    inside = Box(0, 0, width, height).inset(design.padding)
    with paging(()):  # a thing that is found does not point into the GM's packet
        body = design.set(campaign, prop)
    for number, piece in enumerate(paginate(body, inside.width, inside.height, lambda rest: rest)):
        yield _Leaf(prop, number, piece, width, height)


def _packed(leaves: Sequence[_Leaf], frame: Box) -> tuple[Placed, list[_Leaf]]:
    """Those that fit, each where straight cuts can free it, and the rest."""
    placed: Placed = []
    rest: list[_Leaf] = []
    free = [frame]
    for at, leaf in enumerate(leaves):
        rooms = (it for it in free if min(it.width - leaf.width, it.height - leaf.height) > -SLACK)
        if room := next(rooms, None):
            across, down = leaf.width + BETWEEN, leaf.height + BETWEEN
            beside = Box(room.x + across, room.y, room.width - across, leaf.height)
            below = Box(room.x, room.y + down, room.width, room.height - down)
            if room.width > room.height:
                beside, below = (
                    replace(beside, height=room.height),
                    replace(below, width=leaf.width),
                )
            free = [beside, below, *(it for it in free if it is not room)]
            placed.append((leaf, Box(room.x, room.y, leaf.width, leaf.height)))
        else:
            rest.append(leaf)
            if len(rest) > MOST_PASSED_OVER:
                return placed, rest + list(leaves[at + 1 :])
    return placed, rest


def _draw(book: Book, pen: Pen, placed: Placed) -> None:
    for leaf, box in placed:
        if not leaf.number:
            book.bookmark(leaf.prop.title)
        book.begin_here()
        leaf.draw(pen, box.x, box.y)


def write_props(book: Book, campaign: Campaign, props: Iterable[Prop]) -> None:
    """Each page turns whichever way holds more. A few may go under what came before them."""
    waiting = [leaf for prop in props for leaf in _leaves(campaign, prop)]
    if shared := book.shared_room():
        placed, rest = _packed(waiting, shared[1])
        if placed and not rest:
            _draw(book, shared[0], placed)
            book.leave_no_room()
            return
    while waiting:
        ways = {turned: _packed(waiting, book.frame(turned, False)) for turned in (False, True)}
        landscape = max(ways, key=lambda way: sum(it.width * it.height for _, it in ways[way][0]))
        placed, waiting = ways[landscape]
        _draw(book, book.new_page(None, landscape), placed)


def write_alone(book: Book, campaign: Campaign, prop: Prop) -> None:
    """Each piece is a page of just its size, for a screen."""
    for leaf in _leaves(campaign, prop):
        leaf.draw(book.bare_page(leaf.width, leaf.height), 0, 0)
