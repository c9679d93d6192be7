"""Random play in the classic game, Puzzle Duel and All or Nothing."""

from dataclasses import replace
from datetime import timedelta
from functools import cache

from games.rules.code_stack.building import Built, buildable
from games.rules.code_stack.guesses import Guesses
from games.rules.code_stack.race import Attempt, Race
from games.rules.code_stack.stones import LETTERS
from games.rules.code_stack.towers import Guess, answers
from tests.support.driver import START
from tests.support.players.base import RandomPlayer

RACE_CHOICES = {
    "letters": (3, 4, 5, 6),
    "solving_time": (30, 60, 120, 300, None),
    "vocabulary": ("everyday", "any"),
    "umlauts": (True, False),
}
FEW_STONES = 15
PLANTED_GUESS = Guess("PLANTED", "Planted", "not_a_word", {"word": "PLANTED"})
NEXT_COLOUR = dict(zip(LETTERS, [*LETTERS][1:] + [*LETTERS][:1], strict=True))


@cache
def words_to_build(graph, letters):
    return list(buildable(graph, letters))


def word_for(tower, dictionary, random, skill):
    """A word that fits as often as the skill says, or else letters of the right colours."""
    if random.random() < skill and (fitting := answers(tower, dictionary)):
        return random.choice(fitting).spellings[0]
    return "".join(random.choice(LETTERS[colour]) for colour in tower)


class RacePlayer(RandomPlayer):
    def propose(self, sight, options, dictionary, random):
        view, kind = sight.view, sight.prompt.kind
        if kind == "build":
            return {"type": "build", "word": self.word_to_build(view, dictionary, random)}
        if kind == "open":
            return {"type": "open"}
        return self.solve(view, sight.prompt.seat, dictionary, random)

    def word_to_build(self, view, dictionary, random):
        if sum(view.box.values()) < FEW_STONES:
            return random.choice(list(buildable(dictionary.common, view.letters, view.box)))
        graph = dictionary.common if random.random() < 0.8 else dictionary.accepted
        return random.choice(words_to_build(graph, view.letters))

    def solve(self, view, seat, dictionary, random):
        if random.random() < 0.1:
            return {"type": "give_up"}
        return {"type": "guess", "word": word_for(view.tower, dictionary, random, 0.6)}

    def knows_word(self, built, viewer):
        return built.seat == viewer

    def swap_secrets(self, state, viewer):
        own = state.race.of(viewer)
        opened = state.phase == "solve" and (state.options.live or bool(own and own.started))
        builds = tuple(
            built if self.knows_word(built, viewer) else self.other_build(built, state, opened)
            for built in state.builds
        )
        state = replace(state, builds=builds)
        rivals = [attempt for attempt in state.race.attempts if attempt.seat != viewer]
        for attempt in rivals:
            state = _swap_words(state, attempt) if state.options.live else _swap_all(state, attempt)
        return state

    def other_build(self, built, state, opened):
        tower = built.tower if opened else self.other_tower(built.tower, state)
        word = "".join(
            LETTERS[colour].replace(letter, "")[0]
            for colour, letter in zip(tower, built.word, strict=True)
        )
        return Built(built.seat, word, word.title(), tower)

    def other_tower(self, tower, state):
        return tuple(NEXT_COLOUR[colour] for colour in tower)


class ClassicPlayer(RacePlayer):
    choices = {**RACE_CHOICES, "target": (1, 2, 5)}


class DuelPlayer(RacePlayer):
    choices = {**RACE_CHOICES, "target": (1, 3, 5), "teams": (False, True)}

    def knows_word(self, built, viewer):
        return viewer is not None and built.seat % 2 == viewer % 2


class AllOrNothingPlayer(RacePlayer):
    choices = {**RACE_CHOICES, "letters": (4, 5), "rounds": (1, 3), "shared_box": (False, True)}

    def solve(self, view, seat, dictionary, random):
        words = [
            word_for(tower, dictionary, random, 0.9) if tower and builder != seat else None
            for builder, tower in enumerate(view.towers)
        ]
        return {"type": "slip", "words": words}

    def other_tower(self, tower, state):
        """A shared box shows which stones are gone, but not their order."""
        if state.options.shared_box:
            return (*tower[1:], tower[0])
        return super().other_tower(tower, state)


def _swap_words(state, attempt):
    """Live, everyone sees who is done, but not what they wrote."""
    slip = tuple(guess and PLANTED_GUESS for guess in attempt.slip)
    swapped = replace(attempt, guesses=Guesses(attempt.guesses.count + 1, PLANTED_GUESS), slip=slip)
    attempts = tuple(swapped if a.seat == attempt.seat else a for a in state.race.attempts)
    return replace(state, race=Race(attempts))


def _swap_all(state, attempt):
    """By correspondence: whoever has opened now has not, and the rest have solved in a flash."""
    seat, table = attempt.seat, state.table
    if attempt.started:
        swapped = Attempt(seat)
        if not table.result:
            table = table.ask([seat], "open", state.open_by)
    else:
        guesses = Guesses(1, PLANTED_GUESS)
        swapped = Attempt(seat, START, guesses, outcome="solved", elapsed=timedelta(seconds=0.777))
        table = table.dismiss([seat])
    return replace(state, race=state.race.with_attempt(swapped), table=table)
