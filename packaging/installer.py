"""Makes the Windows installer beside a bundle's folder, with NSIS."""

import subprocess
import sys
from pathlib import Path

from rustbelt_desktop import __version__


def make_installer(bundle: Path) -> Path:
    output = bundle.with_name(f"Rustbelt-Desktop-{__version__}-setup.exe")
    values = {"VERSION": __version__, "BUNDLE": bundle, "OUTPUT": output}
    defined = (f"-D{name}={value}" for name, value in values.items())
    script = Path(__file__).with_name("installer.nsi")
    subprocess.run(["makensis", "-V2", *defined, str(script)], check=True)
    return output


if __name__ == "__main__":
    make_installer(Path(sys.argv[1]))
