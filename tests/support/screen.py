"""Reading the players' screen."""

from tests.support.user import pause


def players_window(user):
    return user.window.menus.screen.monitor.players_window


def on_screen(user):
    """The words that it paints just now."""
    players_window(user).grab()
    return players_window(user).accessibleDescription()


def open_screen(user):
    """The offscreen platform gives the keyboard to every window that opens, whatever it asks."""
    user.press("F5")
    user.window.activateWindow()
    pause(10)
