"""What a house word list would do to a dictionary."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from games.rules.errors import Illegal
from games.rules.word_graph import ROW
from games.words.changes import Changes
from games.words.graph_edits import MAX_ROWS, count_words, fits
from games.words.list_columns import Choice
from games.words.source import DictionarySource
from games.words.trial import Check, try_out
from games.words.word_lists import Reading, Reason, WordList, read_word_list

ADD, REMOVE, REPLACE = MODES = ("add", "remove", "replace")
MAX_EXAMPLES = 40
LONG_LIST = 100_000
"""Building the edition of a longer list takes more than a few seconds."""


@dataclass(frozen=True)
class Words:
    count: int = 0
    examples: tuple[str, ...] = ()


@dataclass(frozen=True)
class SkippedLines:
    reason: Reason
    count: int
    examples: tuple[tuple[int, str], ...]


@dataclass(frozen=True)
class Preview:
    read: int
    gained: Words
    lost: Words
    skipped: tuple[SkippedLines, ...]
    doubtful: tuple[int, str] | None
    doubtful_skipped: bool
    lines_with_more: int
    reading: Reading

    @property
    def changes_anything(self) -> bool:
        return bool(self.gained.count or self.lost.count)


@dataclass(frozen=True)
class Plan:
    step: bytes
    preview: Preview


def plan_upload(
    source: DictionarySource,
    data: bytes,
    mode: str,
    checks: Sequence[Check] = (),
    choice: Choice | None = None,
) -> Plan:
    word_list = read_word_list(data, source.language, choice, source.open().accepted)
    refuse_early(source, word_list, mode, checks)
    return plan_import(source, word_list, mode)


def refuse_early(
    source: DictionarySource, word_list: WordList, mode: str, checks: Sequence[Check]
) -> None:
    """Raises Illegal for what would otherwise show only once the whole edition was built."""
    words, dictionary = word_list.words, source.open()
    if mode != ADD and len(words) > LONG_LIST:
        # Puzzles are made of everyday words, so those alone can be tried out.
        if mode == REMOVE:
            left = [key for key in dictionary.common if key not in words]
        else:
            left = [key for key in replace(source, steps=()).open().common if key in words]
        try_out(source.after(Changes(afresh=True, added=dict.fromkeys(left, "")).packed()), checks)
    if mode == REMOVE:
        return
    room = MAX_ROWS - len(dictionary.accepted.cells) // ROW if mode == ADD else MAX_ROWS
    # Known words take no room, but finding them is slow, so they count while room is plentiful.
    is_roomy = room > MAX_ROWS * 0.85
    if not fits(words if is_roomy else (k for k in words if k not in dictionary.accepted), room):
        raise Illegal("too_varied")


def plan_import(source: DictionarySource, word_list: WordList, mode: str) -> Plan:
    accepted, words = source.open().accepted, word_list.words
    new = sorted(key for key in words if key not in accepted)
    known = len(words) - len(new)
    if mode == REMOVE:
        changes, gained = Changes(removed=tuple(sorted(words))), Words()
        lost = _some(known, (key for key in changes.removed if key in accepted))
    else:
        added = {key: "|".join(spellings) for key, spellings in words.items()}
        changes, gained = Changes(afresh=mode == REPLACE, added=added), _some(len(new), new)
        dropped = count_words(accepted) - known if changes.afresh else 0
        lost = _some(dropped, (key for key in accepted if key not in words))
    doubtful = word_list.doubtful
    preview = Preview(
        read=len(words),
        gained=gained,
        lost=lost,
        skipped=tuple(_skipped(word_list, *pair) for pair in word_list.skipped_counts.items()),
        doubtful=doubtful and (doubtful.number, doubtful.text),
        doubtful_skipped=any(skipped.line == doubtful for skipped in word_list.skipped),
        lines_with_more=word_list.lines_with_more,
        reading=word_list.reading,
    )
    return Plan(changes.packed(), preview)


def _some(count: int, keys: Iterable[str]) -> Words:
    return Words(count, tuple(islice(keys, min(count, MAX_EXAMPLES))))


def _skipped(word_list: WordList, reason: Reason, count: int) -> SkippedLines:
    lines = (one.line for one in word_list.skipped if one.reason == reason)
    examples = tuple((line.number, line.text) for line in islice(lines, MAX_EXAMPLES))
    return SkippedLines(reason, count, examples)
