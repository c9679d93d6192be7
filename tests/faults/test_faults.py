"""Clients play every mode while the site's parts fail in turn. Then everything is audited.

The full form, with 200 matches at once: RIDDLESTACK_FAULTS=full pytest tests/faults -rP
"""

import json
import os
import time

from games.rules.registry import MODES
from tests.faults import deployment, faults
from tests.faults.client import Client, Journal
from tests.faults.crowd import ACCOUNTS_A_TABLE, SETUPS, Crowd
from tests.faults.party import Party
from tests.faults.witness import Witness

FULL = os.environ.get("RIDDLESTACK_FAULTS") == "full"
TABLES = 200 if FULL else len(SETUPS)
MOVES_A_FAULT = 30 if FULL else 4
MOVES_BEFORE_RESIGNING = 4
PARTY_OF = 40 if FULL else 16


def test_no_move_is_lost_whichever_part_of_a_production_site_fails(tmp_path):
    with deployment.production(tmp_path) as site:
        counts = play_through(site, faults.EVERY_FAULT, TABLES)
    assert counts["answers"]["503"]


def test_no_move_is_lost_when_an_embedded_site_is_killed(tmp_path):
    with deployment.embedded(tmp_path) as site:
        play_through(site, [faults.kill_web] * (5 if FULL else 1), len(SETUPS) * (4 if FULL else 1))


def play_through(site, strikes, tables):
    journal, seconds = Journal(), {}
    tokens = site.new_tokens(1 + ACCOUNTS_A_TABLE * tables)
    witness, *clients = (Client(token, site.webs, journal) for token in tokens)
    site.wait_until_all_work()
    party = Party(witness, clients[:PARTY_OF])
    with Crowd(clients, journal, MOVES_BEFORE_RESIGNING) as crowd:
        scene = faults.Scene(site, crowd, Witness(witness), party, MOVES_A_FAULT)
        crowd.wait_for(lambda: crowd.all_seated)
        for strike in strikes:
            started = time.monotonic()
            scene.play_on()
            strike(scene)
            site.wait_until_all_work()
            seconds[strike.__name__] = round(time.monotonic() - started)
        started = time.monotonic()
        crowd.finish()
        seconds["finish"] = round(time.monotonic() - started)

    verdict = audit(site, journal, tokens)
    counts = verdict["counts"]
    figures = counts | {"seconds": seconds, "seconds a move": scene.seconds_a_move}
    print(json.dumps(figures, indent=1))  # noqa: T201
    assert verdict["wrong"] == {}
    assert verdict["blind"] == []
    assert counts["matches"] >= tables
    assert counts["by mode"].keys() == MODES.keys()
    for kind in ("rated", "live", "with bots", "duplicate requests", "refused moves", "timeouts"):
        assert counts[kind], kind
    assert counts["party answers"] == PARTY_OF * party.rounds > 0
    assert counts["answers"]["no answer"]
    assert counts["answers"]["socket lost"]
    return counts


def audit(site, journal, tokens):
    logs = {server.log_file.name: server.log for server in site.own_processes}
    secrets = [*tokens, *([site.redis.password] if site.redis else [])]
    file = site.site.folder / "journal.json"
    file.write_text(json.dumps(journal.as_json() | {"logs": logs, "secrets": secrets}))
    code = f"from tests.faults.damage import verdict; print(verdict({str(file)!r}))"
    return json.loads(site.site.python(code))
