"""Installed away from the checkout, `riddlestack serve` is the same site. Needs no network."""

import re
import shutil
import subprocess
import sys
import sysconfig
import venv
from importlib.metadata import distributions, version
from pathlib import Path

import pytest
from packaging.utils import canonicalize_name

from tests.site import ROOT, Site

PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
ADMIN_FRONT_PAGE = """
    from django.test import Client
    from accounts.models import User

    client = Client(SERVER_NAME="localhost")
    client.force_login(User.objects.create_superuser("hostess"))
    print(client.get("/admin/").text)
"""


def run(*command, cwd=None):
    finished = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)
    assert finished.returncode == 0, finished.stdout + finished.stderr


def build_from_source_archive(source, wheels):
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", wheels, source)


def build_from_git_url(source, wheels):
    if not shutil.which("git"):
        pytest.skip("needs git on PATH")
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    run("git", "init", cwd=source)
    run("git", "add", "--all", cwd=source)
    run("git", *author, "commit", "--no-gpg-sign", "--no-verify", "--message", "All", cwd=source)
    offline = ["--no-deps", "--no-build-isolation", "--no-index", "--no-cache-dir"]
    run(*PIP, "wheel", *offline, "--wheel-dir", wheels, f"git+{source.as_uri()}")


def environment_with_base_requirements(folder):
    """Links them in from this one, so that a package only tests have is missed."""
    venv.create(folder, symlinks=True)
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": folder}))
    pinned = re.findall(r"^([\w-]+)==", (ROOT / "requirements/base.txt").read_text(), re.MULTILINE)
    for package in distributions():
        if canonicalize_name(package.name) in pinned:
            for name in {file.parts[0] for file in package.files} - {"..", "__pycache__"}:
                if not (packages / name).exists():
                    (packages / name).symlink_to(package.locate_file(name))
    return packages


@pytest.mark.parametrize("build", [build_from_source_archive, build_from_git_url])
def test_the_installed_command_serves_the_whole_site(build, tmp_path):
    source, wheels, environment = tmp_path / "source", tmp_path / "wheels", tmp_path / "venv"
    left_out = shutil.ignore_patterns(".*", "__pycache__", "*.mo", "dist")
    shutil.copytree(ROOT, source, ignore=left_out)
    shutil.copy(ROOT / ".gitignore", source)
    build(source, wheels)
    shutil.rmtree(source)
    packages = environment_with_base_requirements(environment)
    (wheel,) = wheels.glob("*.whl")
    run(*PIP, "--python", environment / "bin/python", "install", "--no-index", wheel)

    with Site(tmp_path / "site", program=[environment / "bin/riddlestack"]) as site:
        page = site.get("/", Accept_Language="de").text
        assert "Tagestürme" in page
        files = re.findall(r'"(/static/[^"]+)"', page)
        assert {site.get(address).status for address in files} == {200}
        assert site.get("/admin/login/").status == 200
        assert site.python(ADMIN_FRONT_PAGE).count("Status of the site") == 1
        assert site.manage("--version") == f"{version('riddlestack')}\n"
        assert len(site.manage("export_puzzles", "--days", 1).splitlines()) == 4
    assert site.log == ""

    assert list(packages.glob("riddlestack-*.dist-info/licenses/LICENSE"))
    licences = "games/words/data/licences"
    assert {one.name for one in (packages / licences).iterdir()} == {
        one.name for one in (ROOT / licences).iterdir()
    }
