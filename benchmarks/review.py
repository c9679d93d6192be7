"""Time the review of two-tray Stack Spell matches, and the exact endgames within them.

Run `python -m benchmarks.review`. It fails if a review takes over ten seconds or an endgame over
two. The players take a random everyday word, which leaves more on the tray than good play does.
"""

import argparse
import sys
import tempfile
from datetime import UTC, datetime
from pathlib import Path
from statistics import median
from time import process_time

from games.reviews.analysis.endgame import Endgame
from games.reviews.analysis.outlines import Record, outline_of
from games.reviews.analysis.steps import examine, next_piece
from games.reviews.analysis.summary import summarise
from games.rules import codec
from games.rules.chance import Chance
from games.rules.context import Context
from games.rules.registry import MODES
from games.rules.stack_spell.actions import Pass, PlayWord
from games.rules.stack_spell.finder import find_paths
from games.rules.table import Seating
from games.words.languages import LANGUAGES
from games.words.source import DictionarySource

REVIEW_SECONDS, ENDGAME_SECONDS = 10, 2


def play(dictionary, seed):
    mode, chance = MODES["stack_spell"], Chance(f"{seed}/play")
    context = Context(datetime(2000, 1, 1, tzinfo=UTC), dictionary, Chance(seed))
    states = [mode.start(mode.parse_options({}, 2), Seating(("a", "b")), context)]
    while not mode.result(state := states[-1]):
        words = find_paths(state.tray.letters, dictionary.common)
        action = PlayWord(*chance.choice(words)) if words else Pass()
        states.append(mode.apply(state, state.turn, action, context))
    sights = [codec.dump(mode.sight(state, None)) for state in states]
    trays = [states[0].tray, states[0].later[0].tray]
    return Record(mode.key, {}, list(enumerate(sights)), trays)


def timed(function, *arguments):
    start = process_time()
    return function(*arguments), process_time() - start


def review(source, record, pieces):
    outline, findings = outline_of(record), []
    while rest := outline.steps[len(findings) :]:
        found, seconds = timed(examine, source, next_piece(rest))
        findings += found
        pieces.append(seconds)
    summarise(outline, findings)
    return outline


def measure(source, matches):
    dictionary = source.open()
    reviews, pieces, searches, nodes = [], [], [], []
    for seed in range(matches):
        outline, seconds = timed(review, source, play(dictionary, f"benchmark {seed}"), pieces)
        reviews.append(seconds)
        first = {}
        for step in outline.steps[:-1]:
            if step.question.endgame:
                first.setdefault(step.facts["tray_number"], step.question.endgame)
        for tray in first.values():
            endgame = Endgame(tray, dictionary)
            searches.append(timed(endgame.best_play)[1])
            nodes.append(endgame.nodes)
    print(
        f"{source.language}, in CPU time: {matches} reviews, median {median(reviews):.2f} s, "
        f"slowest {max(reviews):.2f} s, slowest piece {max(pieces):.2f} s; {len(searches)} "
        f"endgames, median {median(searches):.2f} s and {median(nodes):.0f} nodes, "
        f"slowest {max(searches):.2f} s, most {max(nodes)} nodes"
    )
    return max(reviews) <= REVIEW_SECONDS and max(searches) <= ENDGAME_SECONDS


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=30, help="for each language")
    matches = parser.parse_args().matches
    with tempfile.TemporaryDirectory() as cache:
        in_time = [measure(DictionarySource(one, Path(cache)), matches) for one in LANGUAGES]
    if not all(in_time):
        sys.exit(f"A review took over {REVIEW_SECONDS} s, or an endgame over {ENDGAME_SECONDS} s.")


if __name__ == "__main__":
    main()
