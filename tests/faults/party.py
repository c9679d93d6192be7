"""A party whose answers are under way when a part of the site dies."""

import threading
from uuid import uuid4

from games.rules.code_stack.towers import answers
from tests.faults.crowd import at_once
from tests.support.dictionaries import real_dictionary

POINTS = 10


class Party:
    """Without the speed bonus, so that the scores say how many answers have counted."""

    def __init__(self, host, players):
        self.host, self.players, self.rounds = host, players, 0
        new = {"rounds": 30, "solving_time": 600, "request_id": uuid4().hex}
        self.code = host.expect("parties", new)["code"]
        self.path = f"parties/{self.code}"
        self._act(host, None, {"type": "adjust", "speed_bonus": False})
        at_once(*(lambda one=one: one.expect(f"{self.path}/join", {}) for one in players))

    def play_round(self, strike):
        """All answer at once, each twice over. `strike` comes when the first has been told."""
        self.rounds += 1
        step = self.host.expect(self.path)["view"]["step"]
        tower = self._act(self.host, step, {"type": "next"})["tower"]
        guess = {"type": "guess", "word": answers(tuple(tower), real_dictionary("en"))[0].key}
        prompts = [player.expect(self.path)["prompt"]["id"] for player in self.players]
        first_told, striking, struck = (threading.Event() for _ in range(3))

        def answer(player, prompt_id):
            request_id = uuid4().hex
            if player is self.players[-1]:
                striking.wait()  # So that one is under way, however quick the others are.
            self._act(player, prompt_id, guess, request_id)
            first_told.set()
            struck.wait()
            self._act(player, prompt_id, guess, request_id)

        def strike_amid_them():
            first_told.wait(60)
            striking.set()
            try:
                strike()
            finally:
                struck.set()

        pairs = zip(self.players, prompts, strict=True)
        at_once(strike_amid_them, *(lambda pair=pair: answer(*pair) for pair in pairs))
        party = self.host.expect(self.path)
        assert (party["status"], party["round"]) == ("reveal", self.rounds)
        scores = [one["score"] for one in party["scores"]]
        assert scores == [POINTS * self.rounds] * len(self.players)

    def _act(self, client, prompt_id, action, request_id=None):
        move = {"prompt_id": prompt_id, "request_id": request_id or uuid4().hex, "action": action}
        party = client.expect(f"{self.path}/actions", move)
        client.journal.note_move({"id": self.code, "seat": party["seat"]}, move, acknowledged=True)
        return party
