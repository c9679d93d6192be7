"""Records this version's database and what it offers: `python -m tests.released.record`.

The files are named after the version in pyproject.toml. Once that is released, never change them.
"""

import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

from tests.site import ROOT, Site

FOLDER = Path(__file__).parent
SECRET_KEY = "a-public-key-for-recorded-test-data-and-nothing-else"


def populate(site):
    site.manage("migrate")
    site.python("from tests.released.playing import populate; populate()")


def main():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    with tempfile.TemporaryDirectory() as scratch:
        site = Site(Path(scratch), SECRET_KEY=SECRET_KEY)
        populate(site)
        print(site.manage("backup", FOLDER / f"{version}.jsonl.gz"), end="")  # noqa: T201
    with (FOLDER / f"{version}.json").open("w") as offer:
        subprocess.run([sys.executable, "-m", "tests.released.offered"], stdout=offer, check=True)


if __name__ == "__main__":
    main()
