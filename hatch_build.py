"""Puts templates, static files and compiled translations inside the wheel's `config` package."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import polib
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class AssetsHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._scratch = TemporaryDirectory()
        if version == "editable":
            return  # A checkout uses them where they are.
        root = Path(self.root)
        included = build_data["force_include"]
        for folder in ("templates", "static"):
            included[str(root / folder)] = f"config/assets/{folder}"
        for source in root.glob("locale/*/LC_MESSAGES/*.po"):
            name = source.relative_to(root).with_suffix(".mo")
            compiled = Path(self._scratch.name, name)
            compiled.parent.mkdir(parents=True, exist_ok=True)
            polib.pofile(str(source)).save_as_mofile(str(compiled))
            included[str(compiled)] = f"config/assets/{name.as_posix()}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()
