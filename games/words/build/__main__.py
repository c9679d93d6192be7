"""Build the dictionaries into `games/words/data/`."""

import argparse
import lzma
import sys
from collections.abc import Callable
from pathlib import Path

from games.words.build.assembly import Assembly, Lexicon
from games.words.build.english import English
from games.words.build.german import German
from games.words.build.packing import pack
from games.words.build.patches import Patches
from games.words.build.sources import DOWNLOADS, SourceError
from games.words.languages import LANGUAGES
from games.words.shipped import DATA, archive_of, replace_archive

LEXICONS: dict[str, Callable[[Path], Lexicon]] = {"en": English, "de": German}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m games.words.build", description=__doc__)
    parser.add_argument("--language", choices=LANGUAGES, help="default: all")
    parser.add_argument("--downloads", type=Path, default=DOWNLOADS)
    parser.add_argument("--output", type=Path, default=DATA)
    options = parser.parse_args()
    options.output.mkdir(parents=True, exist_ok=True)
    for language in [options.language] if options.language else LANGUAGES:
        try:
            lexicon = LEXICONS[language](options.downloads.resolve())
        except SourceError as error:
            sys.exit(str(error))
        assembly = Assembly(lexicon, Patches(language))
        entries = assembly.entries()
        archive = options.output / archive_of(language).name
        replace_archive(archive, lzma.compress(pack(entries, assembly.names())))
        size = archive.stat().st_size
        sys.stderr.write(f"{archive}: {len(entries):,} words in {size:,} bytes\n")


if __name__ == "__main__":
    main()
