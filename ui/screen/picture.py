"""The whole picture that the players see, which the window and its small copy both paint."""

from functools import lru_cache

from PySide6.QtCore import QObject, QRect, QRectF, QSize, QSizeF, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QImage, QPainter

from rustbelt_desktop.campaign.hex_map import HexMap
from rustbelt_desktop.campaign.prop import Prop
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.interface.in_public import Order, Turn
from rustbelt_desktop.prose.reading import plain_text
from rustbelt_desktop.screen.exhibits import Reading
from rustbelt_desktop.screen.view import ScreenView, screen_view
from ui.interface.game import GameUis
from ui.screen.people import draw_heroes, draw_likeness, draw_line_up, draw_order, image_of
from ui.screen.readings import Pages
from ui.screen.rolls import draw_moment, draw_strip
from ui.screen.slate import (
    CENTRE,
    GAP,
    MARGIN,
    RIGHT,
    Slate,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    fitted,
    inset,
    scale_for,
)
from ui.state.desk import Desk
from ui.theme import DARK
from ui.widgets.prose_html import prose_html
from ui.widgets.work import Worker

STROKE_MS = 200
"""While the GM drags a brush, the screen follows this often."""
MOST_LINED_UP, BESIDE_AN_ORDER = 6, 4
STRIP = 128
PROP_PIXELS = QSize(3000, 1800)


class PlayersPicture(QObject):
    changed = Signal()

    def __init__(self, desk: Desk, games: GameUis, parent: QObject) -> None:
        super().__init__(parent)
        self._desk, self._games = desk, games
        self.view = ScreenView()
        self.live = self.blank = False
        self.pages = 1
        self._page = 0
        self.public = Campaign()
        self._html = ""
        self._stroke = QTimer(self, singleShot=True, interval=STROKE_MS)
        self._stroke.timeout.connect(self._refresh)
        self._prop = QImage()
        self._press = Worker(self)
        self._press.done.connect(self._take_prop)
        desk.document.changed.connect(self._follow)

    def set_live(self, live: bool) -> None:
        """It costs nothing while the screen is closed."""
        self.live = live
        self._refresh()

    def set_blank(self, blank: bool) -> None:
        self.blank = blank
        self.changed.emit()

    def turn_page(self) -> None:
        self._page += 1
        self.changed.emit()

    def room_for_map(self, size: QSize) -> QRect:
        strip = (STRIP + MARGIN + GAP) * scale_for(QSizeF(size)) if self.view.moment else 0
        return QRect(0, 0, size.width(), size.height() - round(strip))

    def paint(self, painter: QPainter, size: QSizeF) -> list[str]:
        """Gives the words that it drew."""
        painter.fillRect(
            QRectF(0, 0, size.width(), size.height()), "black" if self.blank else DARK.ground
        )
        if self.blank or size.isEmpty():
            return []
        slate, view = Slate(painter, size), self.view
        area = inset(slate.area, MARGIN)
        self.pages = 1
        if view.shown is None:
            self._draw_scene(slate, area)
            return slate.words
        if view.moment:
            draw_strip(slate, cut_bottom(area, STRIP, MARGIN), view.moment)
        if isinstance(view.shown, Reading):
            self._draw_reading(slate, area, view.shown)
        elif isinstance(view.shown, Prop) and not self._prop.isNull():
            slate.words.append(plain_text(self.public, view.shown.text))
            slate.picture(area, self._prop)
        return slate.words

    def _follow(self) -> None:
        if not self.live:
            return
        if not (QGuiApplication.mouseButtons() and isinstance(self.view.shown, HexMap)):
            self._refresh()
        elif not self._stroke.isActive():
            self._stroke.start()

    def _refresh(self) -> None:
        before, document = (self.view, self._html, self.public.party), self._desk.document
        self.public = document.for_players if self.live else Campaign()
        whole = document.campaign if self.live else self.public
        self.view = screen_view(self._desk.games, whole, self.public)
        shown = self.view.shown
        self._html = prose_html(self.public, shown.text) if isinstance(shown, Reading) else ""
        if shown != before[0].shown:
            self._make_prop(shown if isinstance(shown, Prop) else None)
        if self._html != before[1]:
            self._page = 0
        if (self.view, self._html, self.public.party) != before:
            self.changed.emit()

    def _make_prop(self, prop: Prop | None) -> None:
        """It is drawn from the PDF that would be printed, which is made on a thread."""
        self._prop, public = QImage(), self.public
        self._press.cancel()
        if prop:
            from ui.props.picture import prop_pdf

            self._press.submit(lambda _: prop_pdf(public, prop))

    def _take_prop(self, pdf: bytes) -> None:
        from ui.props.picture import picture_of_pdf

        self._prop = picture_of_pdf(pdf, PROP_PIXELS)
        self.changed.emit()

    def _draw_heading(self, slate: Slate, area: QRectF, title: str, aside: str = "") -> None:
        heading = cut_top(area, 84, GAP)
        slate.painter.fillRect(
            QRectF(heading.bottomLeft(), QSizeF(heading.width(), 4)), DARK.accent
        )
        if aside:
            room = cut_right(heading, heading.width() * 0.42, GAP)
            slate.write(room, aside, 40, ink=DARK.quiet, align=RIGHT)
        slate.write(heading, title.upper(), 64, "title")

    def _draw_scene(self, slate: Slate, area: QRectF) -> None:
        view, order = self.view, self.view.order
        area.setTop(area.top() - GAP)
        self._draw_heading(slate, area, view.title, view.place_and_time)
        draw_heroes(slate, area, view.heroes)
        if view.others and not order and (view.moment or len(view.others) > MOST_LINED_UP):
            turns = (Turn(it.name, it.standing.state) for it in view.others)
            order = Order("Here", tuple(turns))
        if order:
            draw_order(slate, cut_right(area, 560, GAP), order)
        if view.moment:
            if view.moment.spell:
                self._draw_spell(slate, cut_left(area, area.width() * 0.34, GAP), view.moment.spell)
            draw_moment(slate, area, view.moment)
        else:
            draw_line_up(slate, area, view.others[: BESIDE_AN_ORDER if order else MOST_LINED_UP])

    def _draw_reading(self, slate: Slate, area: QRectF, reading: Reading) -> None:
        if not self._html and not reading.spell:
            slate.write(cut_bottom(area, 130, GAP), reading.title, 96, "title", align=CENTRE)
            draw_likeness(slate, area, reading.title, reading.picture)
            return
        self._draw_heading(slate, area, reading.title or self.view.title)
        share = area.width() * (0.42 if self._html else 1)
        if reading.spell:
            self._draw_spell(slate, cut_left(area, share, MARGIN), reading.spell)
        elif reading.picture:
            slate.picture(cut_left(area, share, MARGIN), image_of(reading.picture))
        if self._html:
            pages = _pages(self._html, round(area.width()), round(area.height()))
            pages.draw(slate, area, self._page)
            self.pages = pages.count

    def _draw_spell(self, slate: Slate, area: QRectF, spell_id: str) -> None:
        for game in self._games.values():
            game.paint_spell(slate.painter, fitted(QSizeF(1, 1), area), self.public, spell_id)


@lru_cache(maxsize=2)
def _pages(html: str, width: int, height: int) -> Pages:
    return Pages(html, QSizeF(width, height))
