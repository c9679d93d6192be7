"""The front-end check of `make lint`, on a tree with planted faults."""

import subprocess
import sys

from tests.site import ROOT

CLEAN = {
    "static/js/kit.js": "export const title = () => document.querySelector(`h1`).dataset.name;\n",
    "static/css/kit.css": "a {\n  --ink: red;\n\n  &:hover {\n    color: var(--ink);\n  }\n}\n",
    "templates/kit.html": "{% if name %}<p>{{ name }}</p>{% endif %}\n",
}
# Each file's text, and what the report must say of it.
FAULTY = {
    "static/js/layout.js": ("export const  one = 1\n", "not formatted"),
    "static/js/unused.js": ("const unused = 1;\n", "no-unused-vars"),
    "static/js/typo.js": ("documnet.close();\n", "Cannot find name 'documnet'"),
    "static/js/import.js": ('import { gone } from "./kit.js";\ngone();\n', "member 'gone'"),
    "static/js/module.js": ('import { a } from "./nowhere.js";\na();\n', "nowhere.js"),
    "static/css/layout.css": ("a{color:red}\n", "not formatted"),
    "static/css/colon.css": ("a {\n  color red;\n}\n", "colon.css:2"),
    "static/css/semicolon.css": ("a {\n  color: red\n  top: 0;\n}\n", "A semicolon is missing"),
    "static/css/variable.css": ("a {\n  color: var(--inc);\n}\n", "--inc is never set"),
    "templates/unclosed.html": ("<div><p>Text</p>\n", "H025"),
}
FAULTY_TEXTS = {name: text for name, (text, _) in FAULTY.items()}


def lint(folder, files, exempt=()):
    for name, text in (files | {".ci/lint-exempt.txt": "\n".join(exempt)}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    command = [sys.executable, ROOT / ".ci/lint_front_end.py"]
    finished = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    assert finished.stderr == ""
    return finished.returncode, finished.stdout


def test_every_kind_of_fault_in_a_new_file_is_reported(tmp_path):
    status, report = lint(tmp_path, CLEAN | FAULTY_TEXTS, exempt=["static/js/deleted.js"])
    assert status == 1
    for name, (_, finding) in FAULTY.items():
        assert name.rpartition("/")[2] in report
        assert finding in report
    assert "static/js/deleted.js, which is gone" in report


def test_exempt_files_are_left_alone(tmp_path):
    assert lint(tmp_path, CLEAN | FAULTY_TEXTS, FAULTY) == (0, "3 front-end files pass.\n")
