"""Checks the JavaScript, CSS and templates under the working directory. `--fix` formats first."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import tinycss2
from tinycss2.ast import Node

EXEMPT = Path(".ci/lint-exempt.txt")
CONFIG = Path(__file__).parent
DENO_CONFIG = f"--config={CONFIG / 'deno.json'}"
# Of the type checker's findings, those that hold for untyped code: unknown names, bad imports.
UNKNOWN_NAME = re.compile(
    r"^TS(?:1192|2304|2305|2307|2459|2552|2613|2614|2724) .*\n(?:.*\n)*?    at (\S+):\d+:\d+$",
    re.MULTILINE,
)


def main() -> int:
    everything = sorted([*Path("static").rglob("*.*s"), *Path("templates").rglob("*.html")])
    exempt = {Path(line) for line in EXEMPT.read_text().splitlines() if not line.startswith("#")}
    scripts, sheets, templates = (
        [path for path in everything if path.suffix == suffix and path not in exempt]
        for suffix in (".js", ".css", ".html")
    )
    check = [] if sys.argv[1:] == ["--fix"] else ["--check"]
    faults = [
        *(f"{EXEMPT} lists {path}, which is gone." for path in sorted(exempt - {*everything})),
        run(["deno", "fmt", DENO_CONFIG, *check], scripts + sheets),
        run(["deno", "lint", DENO_CONFIG], scripts),
        *unknown_names(scripts),
        *css_faults(sheets, everything),
        run(["djlint", "--lint", f"--configuration={CONFIG / 'djlint.toml'}"], templates),
    ]
    report = "\n".join(filter(None, faults))
    print(report or f"{len(scripts + sheets + templates)} front-end files pass.")
    return bool(report)


def run(command: list[str], files: list[Path]) -> str:
    """The tool's output if it fails. Given no file, it would check them all."""
    if not files:
        return ""
    finished = subprocess.run(
        [sys.executable, "-m", *command, *files],
        env=os.environ | {"NO_COLOR": "1", "DENO_NO_UPDATE_CHECK": "1", "RUST_BACKTRACE": "0"},
        capture_output=True,
        text=True,
        check=False,
    )
    if not finished.returncode:
        return ""
    return f"{command[0]} {command[1]} failed:\n{finished.stdout}{finished.stderr}"


def unknown_names(scripts: list[Path]) -> list[str]:
    output = run(["deno", "check", "--no-remote", DENO_CONFIG], scripts)
    if "Type checking failed" not in output:
        return [output]
    checked = {path.resolve().as_uri() for path in scripts}  # It also reads what they import.
    return [found[0] for found in UNKNOWN_NAME.finditer(output) if found[1] in checked]


def css_faults(sheets: list[Path], everything: list[Path]) -> Iterator[str]:
    """Browsers drop a malformed declaration, or one with an unset variable, without a word."""
    sources = "".join(path.read_text(encoding="utf-8") for path in everything)
    defined = set(re.findall(r"(--[\w-]+)[:\"']", sources))
    for path in sheets:
        text = path.read_text(encoding="utf-8")
        for error in syntax_errors(tinycss2.parse_stylesheet(text)):
            yield f"{path}:{error.source_line}: {error.message}"
        for name in sorted(set(re.findall(r"var\((--[\w-]+)\)", text)) - defined):
            yield f"{path}: {name} is never set."


def syntax_errors(nodes: list[Node]) -> Iterator[Node]:
    for node in nodes:
        if node.type == "error":
            yield node
        elif node.type == "declaration":
            yield from syntax_errors(node.value)
            if ":" in node.value:
                message = "A semicolon is missing."
                yield tinycss2.ast.ParseError(node.source_line, node.source_column, "", message)
        elif node.type in {"qualified-rule", "at-rule"} and node.content:
            yield from syntax_errors(tinycss2.parse_blocks_contents(node.content))


if __name__ == "__main__":
    sys.exit(main())
