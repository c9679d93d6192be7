"""See recording.py for what to do when one of these fails."""

import pytest

from games.rules.registry import VERSIONS
from tests.recorded.recording import path_of, read, replay


@pytest.mark.parametrize("mode", VERSIONS.values(), ids=lambda mode: path_of(mode).stem)
def test_recorded_matches_replay_move_for_move(mode):
    matches = read(path_of(mode))
    for heading, moves in matches:
        for recorded, replayed in zip(moves, replay(heading, moves), strict=True):
            assert replayed == recorded, heading
    played = {move["action"]["type"] for _, moves in matches for move in moves}
    assert played >= {action.type for action in mode.actions}
