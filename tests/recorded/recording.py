"""Matches kept as files, with the words that they were played with.

A stored match outlives the code, so a recording that fails means that matches under way would
change too. Raise the mode's version, keep the old rules in the registry, and record the new ones:

    python -m tests.recorded.recording MODE...
"""

import hashlib
import json
import sys
from datetime import datetime
from functools import cache
from pathlib import Path

from games.rules import codec
from games.rules.actions import Timeout
from games.rules.chance import Chance
from games.rules.context import Context
from games.rules.registry import MODES, VERSIONS
from games.rules.table import Seating
from tests.support.driver import START
from tests.support.listed_dictionary import ListedDictionary
from tests.support.random_matches import random_match

FOLDER = Path(__file__).parent
MAX_MATCHES_TRIED = 200
MAX_MOVES = 60


@cache
def pinned_dictionary(language):
    """Frequent words from the shipped lists (credits in games/words/data/licences).

    A word marked with `?` is accepted but not common.
    """
    words = (FOLDER / f"words-{language}.txt").read_text(encoding="utf-8").split()
    common = [word for word in words if not word.endswith("?")]
    return ListedDictionary(language, [word.rstrip("?") for word in words], common=common)


def path_of(mode):
    return FOLDER / f"{mode.key}-{mode.version}.jsonl"


def read(path):
    """Each match's heading, with its moves."""
    matches = []
    for line in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
        if "mode" in line:
            matches.append((line, []))
        else:
            matches[-1][1].append(line)
    return matches


def replay(heading, moves):
    """The moves as today's rules would record them."""
    mode = VERSIONS[heading["mode"], heading["version"]]
    dictionary = pinned_dictionary(heading["language"])
    seating = Seating(tuple(heading["names"]), heading["rated"])
    options = mode.parse_options(heading["options"], len(seating))
    state = mode.start(options, seating, Context(START, dictionary, Chance(heading["seed"])))
    for move in moves:
        now, seat = datetime.fromisoformat(move["at"]), move["seat"]
        action = Timeout() if seat is None else mode.parse(move["action"])
        state = mode.apply(state, seat, action, Context(now, dictionary, Chance(heading["seed"])))
        yield _move(mode, now, seat, action, state)


def record(mode):
    """Random matches, each kept only if it shows something that the earlier ones do not."""
    lines, seen = [], set()
    for number in range(MAX_MATCHES_TRIED):
        match = random_match(mode.key, number, pinned_dictionary(("en", "de")[number % 2]))
        if len(match.steps) <= MAX_MOVES and not _features(match) <= seen:
            seen |= _features(match)
            lines.append(_heading(match))
            lines.extend(_move(mode, s.at, s.seat, s.action, s.after) for s in match.steps)
    text = "".join(json.dumps(line, ensure_ascii=False) + "\n" for line in lines)
    path_of(mode).write_text(text, encoding="utf-8")


def _features(match):
    pace = match.options.pace
    switches = {item for item in vars(match.options).items() if type(item[1]) is not int}
    actions = {(pace, step.action.type) for step in match.steps}
    return {*switches, *actions, match.dictionary.language} if any(match.scores) else set()


def _heading(match):
    return {
        "mode": match.mode.key,
        "version": match.mode.version,
        "language": match.dictionary.language,
        "names": match.seating.names,
        "rated": match.seating.rated,
        "seed": match.seed,
        "options": codec.dump(match.options),
    }


def _move(mode, now, seat, action, state):
    """The digest covers the whole state, because matches under way are stored in that shape."""
    stored = json.dumps(codec.dump(state), sort_keys=True)
    return {
        "at": now.isoformat(),
        "seat": seat,
        "action": action.as_json(),
        "scores": list(mode.scores(state)),
        "waiting": [f"{prompt.seat} {prompt.kind}" for prompt in mode.waiting(state)],
        "state": hashlib.sha256(stored.encode()).hexdigest()[:10],
    }


if __name__ == "__main__":
    keys = sys.argv[1:]
    if not keys or not set(keys) <= set(MODES):
        sys.exit(f"Name the modes to record: {', '.join(MODES)}")
    for key in keys:
        record(MODES[key])
