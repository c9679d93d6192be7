import json
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from django.core.management.base import CommandError, CommandParser

from games.bots.arena import play_match
from games.bots.deciding import Decision, decide_with
from games.bots.levels import LEVELS
from games.bots.registry import BOTS
from games.bots.tally import Placing, interval, placings
from games.management.word_command import WordCommand
from games.rules.errors import Illegal, Malformed
from games.rules.mode import AnyMode
from games.rules.options import Options
from games.rules.registry import MODES
from games.rules.sides import side_with

PROGRESS_LINES = 20
PROBLEMS = {
    "seat_count": "With these options the number of bots must be one of: {allowed}.",
    "unknown_option": "Unknown option. This mode has: {known}.",
    "field_invalid": "The option {field} cannot have that value.",
    "live_turn": "Live, turn_seconds must be from {least} to {most}.",
    "correspondence_turn": "turn_seconds must be null, or come to one of these days: {days}.",
}


@dataclass
class Stopwatch:
    slowest: float = 0
    slowest_cpu: float = 0

    def decide(self, *arguments: Any) -> Decision:
        started, started_cpu = time.perf_counter(), time.process_time()
        decision = decide_with(*arguments)
        self.slowest = max(self.slowest, time.perf_counter() - started)
        self.slowest_cpu = max(self.slowest_cpu, time.process_time() - started_cpu)
        return decision


class Command(WordCommand):
    help = (
        "Let bots play each other, changing seats after each match, and print the result as JSON. "
        "A score is the share of rivals left behind, a tie counting half, with a 95% interval."
    )

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("mode", choices=BOTS, metavar="MODE", help=", ".join(BOTS))
        parser.add_argument(
            "--bots",
            nargs="+",
            required=True,
            choices=LEVELS,
            metavar="LEVEL",
            help=f"one for each seat: {', '.join(LEVELS)}",
        )
        parser.add_argument("--matches", type=int, required=True, metavar="N")
        parser.add_argument("--seed", default="0", help="the same seed repeats the matches")
        parser.add_argument(
            "--option",
            action="append",
            default=[],
            metavar="NAME=VALUE",
            help="an option of the mode, such as letters=4 or challenges=true; may be repeated",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        mode, bots, matches = MODES[options["mode"]], options["bots"], options["matches"]
        if matches < 1:
            raise CommandError("--matches must be at least 1.")
        rules = _mode_options(mode, options["option"], len(bots))
        dictionary = self.dictionary(options["language"])
        seats = range(len(bots))
        sides = [side_with(seat, mode.sides(vars(rules), len(bots)))[0] for seat in seats]
        stopwatch = Stopwatch()
        by_seat, by_bot = [], []
        for number in range(matches):
            levels = [bots[(seat - number) % len(bots)] for seat in seats]
            seed = f"{options['seed']}/{number}"
            try:
                ranks = play_match(mode, rules, levels, dictionary, seed, stopwatch.decide).ranks
            except Illegal as refusal:
                raise CommandError(f"Match {number + 1} broke off: {refusal.code}.") from None
            if ranks is None:
                raise CommandError(f"Match {number + 1} was aborted: too few words to build with.")
            by_seat.append(placings(ranks, sides))
            by_bot.append([by_seat[-1][(bot + number) % len(bots)] for bot in seats])
            if (number + 1) * PROGRESS_LINES // matches > number * PROGRESS_LINES // matches:
                progress = f"{number + 1}/{matches} matches, wins {_wins(by_bot)}"
                self.stderr.write(progress, style_func=str)
        report = {
            "matches": matches,
            "wins": _wins(by_bot),
            "draws": sum(not any(each.won for each in match) for match in by_bot),
            "slowest_move_s": round(stopwatch.slowest, 4),
            "slowest_move_cpu_s": round(stopwatch.slowest_cpu, 4),
            "scores": _scores(by_bot),
            "seat_wins": _wins(by_seat),
            "seat_scores": _scores(by_seat),
        }
        self.stdout.write(json.dumps(report))


def _mode_options(mode: AnyMode, settings: Sequence[str], seats: int) -> Options:
    chosen: dict[str, object] = {}
    for setting in settings:
        name, equals, text = setting.partition("=")
        if not equals:
            raise CommandError(f"Write an option as NAME=VALUE, not {setting!r}.")
        chosen[name] = text
        with suppress(ValueError, RecursionError):
            chosen[name] = json.loads(text)
    try:
        options: Options = mode.parse_options(chosen, seats)
    except Malformed as error:
        problem = PROBLEMS.get(error.code, "The options cannot be read.")
        raise CommandError(problem.format(**error.details)) from None
    if options.people_only:
        raise CommandError("Only people can play with these options.")
    return options


def _wins(results: Sequence[Sequence[Placing]]) -> list[int]:
    return [sum(each.won for each in column) for column in zip(*results, strict=True)]


def _scores(results: Sequence[Sequence[Placing]]) -> list[dict[str, float]]:
    scores = []
    for column in zip(*results, strict=True):
        score = fmean(each.score for each in column)
        low, high = interval(score, len(results))
        scores.append({"score": round(score, 4), "low": round(low, 4), "high": round(high, 4)})
    return scores
