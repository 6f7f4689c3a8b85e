"""A game is its folders, its records, and one line in each layer's registry."""

import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
TOY = ROOT / "tests" / "toy_game"
# For each file: what to import, and each text that the game is named after.
NAMED_IN = {
    "rustbelt_desktop/campaign/root.py": (
        "from rustbelt_desktop.campaign.toy.character import ToyCharacter",
        {'Literal["rustbelt",': ' "toy",', "AnyCharacter = RustbeltCharacter": " | ToyCharacter"},
    ),
    "rustbelt_desktop/games/registry.py": (
        "from rustbelt_desktop.games.toy.game import TOY_RULES",
        {"    C2020_RULES,": " TOY_RULES,"},
    ),
    "sheets/games/registry.py": (
        "from sheets.games.toy.game import TOY_PAPER",
        {"    C2020_PAPER,": " TOY_PAPER,"},
    ),
    "ui/games/registry.py": ("from ui.games.toy.game import TOY_UI", {"    C2020_UI,": " TOY_UI,"}),
}


def test_a_toy_game_appears_in_the_cast_the_tray_search_rules_and_print(tmp_path):
    for folder in ("resources", "rustbelt_desktop", "sheets", "ui", "tests/support"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for name in ("pyproject.toml", "tests/__init__.py", "tests/conftest.py"):
        shutil.copy(ROOT / name, tmp_path / name)
    shutil.copytree(TOY, tmp_path, dirs_exist_ok=True)
    (tmp_path / "play.py").rename(tmp_path / "tests" / "test_play.py")
    for name, (importing, additions) in NAMED_IN.items():
        source = (tmp_path / name).read_text("utf-8")
        for anchor, addition in additions.items():
            assert source.count(anchor) == 1
            source = source.replace(anchor, anchor + addition)
        (tmp_path / name).write_text(f"{importing}\n{source}", "utf-8")

    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0 and "1 passed" in done.stdout, done.stdout + done.stderr
