"""`import_words` on the largest and the most awkward lists, with its address space capped at 1 GB.

Run it with `python -m benchmarks.word_lists`, on Linux. Arguments choose lists by a part of a name.
"""

import json
import os
import resource
import shutil
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle, islice, product
from pathlib import Path
from random import Random
from string import ascii_lowercase
from tempfile import TemporaryDirectory

from games.words.list_text import MAX_BYTES, MAX_LINES
from games.words.shipped import shipped_dictionary
from tests.site import Site

CAP = 10**9
MAX_SECONDS_TO_REFUSE = 10


def lines(texts, encoding="utf-8"):
    """As many as the limits allow."""
    data = "\n".join(islice(texts, MAX_LINES)).encode(encoding)
    return data if len(data) <= MAX_BYTES else data[: data.rindex(b"\n", 0, MAX_BYTES)]


def random_words(length, letters=ascii_lowercase):
    chance, alphabet = Random(1), (letters * 256)[:256]
    while True:
        yield chance.randbytes(length).decode("latin-1").translate(alphabet)


def lists(cache):
    """Each one's mode, and a function that gives its content."""

    def german():
        kept = cache / "german.txt"
        if not kept.exists():
            words = shipped_dictionary("de", cache)
            kept.write_text("\n".join(words.word(key).spellings[0] for key in words.accepted))
        return kept.read_text().splitlines()

    def compounds():
        stems, chance = [word.lower() for word in german() if 3 < len(word) < 8], Random(1)
        return ("".join(chance.sample(stems, 2)) for _ in range(1_100_000))

    def shuffled(words):
        words = list(words)
        return iter(Random(1).sample(words, len(words)))

    def late_junk():
        yield from shuffled(german())
        yield from ("zz" + word for word in random_words(20))

    cases = map("".join, product(*zip("a" * 30, "A" * 30, strict=True)))
    return {
        "All German words": ("add", lambda: lines(german())),
        "All German words, as a table": (
            "add",
            lambda: lines((f'"{word}";"ein Wort";1' for word in german()), "cp1252"),
        ),
        "All German words, as the only ones": ("replace", lambda: lines(german())),
        "Compounds of two real words": ("add", lambda: lines(compounds())),
        "The most varied words that fit": ("add", lambda: lines(islice(random_words(40), 55_000))),
        "Random short words": ("add", lambda: lines(random_words(6))),
        "One word in a million spellings": ("add", lambda: lines(cases)),
        "Wide rows": ("add", lambda: lines(islice(cycle(['"cat",' + "ab," * 30_000]), 600))),
        "Random long words": ("add", lambda: lines(random_words(40))),
        "Random words of nine letters": ("add", lambda: lines(random_words(9))),
        "Random words with umlauts": ("add", lambda: lines(random_words(30, "abcdefäöüß"))),
        "Real words, then random ones": ("add", lambda: lines(late_junk())),
        "No everyday words": ("replace", lambda: lines("q" + word for word in random_words(5))),
        "Numbers": ("add", lambda: lines(f'"{n}",' + "12," * 10 for n in range(MAX_LINES))),
        "Cyrillic words": ("add", lambda: lines(random_words(20, "абвгдежзий"))),
        "Emoji": ("add", lambda: lines(f"{word} 🐻"[::-1] for word in random_words(36))),
        "Runs of spaces": ("add", lambda: lines(islice(cycle([f'1{" " * 99_000}2"']), 520))),
        "Runs of accents": ("add", lambda: lines(["a" + "\u0301\u0323" * 49_000] * 260)),
        "One line of accents": ("add", lambda: ("a" + "\u0301\u0323" * 100_000).encode() + b"\n"),
        "One line of 48 MB": ("add", lambda: b"cat," * 12_000_000),
        "JSON objects": ("add", lambda: json.dumps([{"word": w} for w in german()]).encode()),
        "Empty JSON lists": ("add", lambda: b"[" + b"[]," * 1_700_000 + b"[]]"),
        "One endless record": ("add", lambda: lines(['1,"'] + ['",' + "ab," * 999 + '"'] * 17_000)),
    }


def run_capped(site, *arguments):
    """Whether it succeeded, the last line that it wrote, its CPU seconds and its peak in MB."""
    process = subprocess.Popen(
        [*site.program, *arguments],
        env=site.environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (CAP, CAP)),  # noqa: PLW1509
    )
    output = process.stdout.read()
    _, status, usage = os.wait4(process.pid, 0)
    said = "CRASHED" if "Traceback" in output or os.WIFSIGNALED(status) else output.splitlines()[-1]
    return status == 0, said, usage.ru_utime + usage.ru_stime, usage.ru_maxrss // 1024


def write_list(name, folder):
    (folder / "list").write_bytes(lists(folder / "cache")[name][1]())


def main(folder, wanted):
    blank = Site(folder / "blank")
    blank.manage("migrate")
    blank.manage("export_words")
    for number, (name, (mode, _)) in enumerate(lists(None).items()):
        if wanted and not any(part in name for part in wanted):
            continue
        # In another process, because a child's peak starts at its parent's.
        with ProcessPoolExecutor(1) as writer:
            writer.submit(write_list, name, folder).result()
        site = Site(folder / str(number))
        shutil.copytree(blank.data_dir, site.data_dir)
        read, said, seconds, peak = run_capped(
            site, "import_words", folder / "list", "--mode", mode
        )
        missed = said == "CRASHED" or (not read and seconds > MAX_SECONDS_TO_REFUSE)
        verdict = "MISSED" if missed else "read" if read else "refused"
        print(f"{name}: {verdict}, {seconds:.1f} s, {peak} MB. {said[-110:]}", flush=True)
        shutil.rmtree(site.folder)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(scratch), sys.argv[1:])
