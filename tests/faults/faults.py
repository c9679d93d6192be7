"""Each fault strikes while the crowd plays, and ends when its part is back."""

from contextlib import ExitStack
from dataclasses import dataclass, field

from games.matches.sockets.broadcast import SEND_TIMEOUT_SECONDS
from tests.faults.crowd import Crowd
from tests.faults.deployment import Deployment
from tests.faults.party import Party
from tests.faults.witness import Witness


@dataclass
class Scene:
    deployment: Deployment
    crowd: Crowd
    witness: Witness
    party: Party
    moves: int
    """How many the crowd must make during a fault, and between two."""
    seconds_a_move: dict = field(default_factory=dict)

    def play_on(self):
        self.crowd.wait_for_moves(self.moves)


def kill_web(scene):
    web, *others = scene.deployment.webs

    def strike():
        web.kill()
        if others:
            scene.play_on()
        web.start()

    scene.party.play_round(strike)


def kill_worker(scene):
    worker = scene.deployment.workers[0]
    worker.wait_to_log("succeeded")
    worker.kill()
    scene.play_on()
    worker.start()


def kill_redis(scene):
    redis = scene.deployment.redis
    _do_without_redis(scene, "Redis dead", redis.kill, redis.start)


def freeze_redis(scene):
    redis = scene.deployment.redis
    _do_without_redis(scene, "Redis frozen", redis.freeze, redis.thaw)


def flush_redis(scene):
    with ExitStack() as stack:
        sockets = scene.witness.open_sockets(stack)
        for _ in range(3):
            scene.deployment.redis.flush()
            scene.crowd.wait_for_moves(1)
        scene.witness.wait_until_heard_at_once(sockets)


def restart_postgres(scene):
    postgres, witness = scene.deployment.postgres, scene.witness
    move = witness.next_move()

    def strike():
        postgres.crash()
        status, answer = witness.client.call_once(witness.path, move)
        assert (status, answer and answer["code"]) == (503, "unavailable")
        postgres.start()

    with ExitStack() as stack:
        sockets = witness.open_sockets(stack)
        witness.assert_heard_by_heartbeat(sockets)
        scene.party.play_round(strike)
        scene.deployment.wait_until_all_work()
        witness.move(move)
        witness.wait_until_heard_at_once(sockets)


def _do_without_redis(scene, name, strike, mend):
    witness, figures = scene.witness, scene.seconds_a_move
    with ExitStack() as stack:
        sockets = witness.open_sockets(stack)
        usual = figures[f"before {name}"] = witness.seconds_a_move()
        strike()
        sockets += witness.open_sockets(stack)
        limit = 2 * usual + SEND_TIMEOUT_SECONDS / 2
        # Waiting for Redis slows every sample, and a burst of other work only some.
        samples = (witness.seconds_a_move() for _ in range(3))
        figures[name] = next((seconds for seconds in samples if seconds < limit), None)
        assert figures[name], "Moves wait for Redis."
        witness.assert_heard_by_heartbeat(sockets)
        scene.play_on()
        mend()
        witness.wait_until_heard_at_once(sockets)


EVERY_FAULT = (kill_web, kill_worker, kill_redis, freeze_redis, flush_redis, restart_postgres)
