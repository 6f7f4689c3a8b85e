import os

import pytest
from hypothesis import HealthCheck, settings

from tests.support.dice import LoadedDice
from tests.support.stored import DATA

os.environ["QT_QPA_PLATFORM"] = "offscreen"

settings.register_profile(
    "quick",
    derandomize=True,
    max_examples=50,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def empty_profile(tmp_path_factory, monkeypatch):
    """No test sees the real user's settings, or another test's."""
    home = tmp_path_factory.mktemp("profile")
    monkeypatch.setenv("RUSTBELT_HOME", str(home))
    return home


@pytest.fixture(scope="session")
def qapp_args():
    from ui.theme import QT_ARGUMENTS

    return QT_ARGUMENTS


@pytest.fixture(scope="session")
def data():
    return DATA


@pytest.fixture
def loaded_dice():
    """`loaded_dice(1, 2, 2)` gives dice that show those faces, in order."""
    return LoadedDice


@pytest.fixture
def cli(capsys):
    """`cli("check", path)` gives the exit status, standard output and standard error."""
    from ui.cli.main import main

    def run(*words):
        try:
            status = main([str(word) for word in words])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def start(qtbot):
    """Starts the app, as often as it is called, and gives the User at its window."""
    from PySide6.QtCore import QEvent, Qt
    from PySide6.QtWidgets import QApplication

    from tests.support.user import User
    from ui.shell.main_window import MainWindow

    windows = []

    def start(path=None):
        window = MainWindow()
        windows.append(window)
        window.setWindowState(Qt.WindowState.WindowNoState)
        window.resize(1366, 768)
        window.start(path)
        window.activateWindow()
        qtbot.waitUntil(
            lambda: window.isActiveWindow() and window.desk.start_up.over, timeout=30_000
        )
        return User(window)

    yield start
    for window in windows:
        window.document.stack.setClean()
        window.close()
        window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def user(start):
    """At a new, empty campaign, with the dice tray open."""
    user = start()
    user.click("New campaign")
    user.press("Ctrl+T")
    return user


@pytest.fixture
def gm(start):
    """At the sample campaign, with the dice tray open."""
    user = start()
    user.click("Open the sample")
    user.press("Ctrl+T")
    return user
