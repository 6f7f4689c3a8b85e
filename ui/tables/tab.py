"""The Oracle page's tab of random tables, which every campaign has."""

from rustbelt_desktop.tables.kinds import RESULT_KIND, TABLE_KIND
from ui.interface.page import EntryView
from ui.interface.specs import OracleTabSpec
from ui.state.desk import Desk


def _view(desk: Desk) -> EntryView:
    from ui.tables.view import TablesView

    return TablesView(desk)


TABLES_TAB = OracleTabSpec("tables", "Tables", 55, _view, (TABLE_KIND, RESULT_KIND))
