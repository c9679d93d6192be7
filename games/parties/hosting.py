"""Opening a party, leading it, and closing it."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from games.dictionaries.editions import current_edition
from games.dictionaries.on_offer import require_on_offer
from games.kit.errors import Stale, TooMany
from games.kit.failures import guarded
from games.kit.submissions import Submission
from games.matches.referee import Referee, refereeing
from games.models import Group, Match, Status
from games.models.failure import Work
from games.models.party import JoinCode, Party
from games.parties import codes
from games.parties.sources import WordSet
from games.rules import codec
from games.rules.actions import parse_action
from games.rules.party.actions import HOST_ACTIONS, MOVING_ON, Adjust, Next, UseWords
from games.rules.party.mode import PARTY
from games.rules.party.state import PartyOptions

MAX_PARTIES = 50
KEPT_FOR = timedelta(days=7)


@transaction.atomic
def create(
    host: User,
    language: str,
    options: Mapping[str, object],
    words: WordSet | None = None,
    group: Group | None = None,
) -> Match:
    """A set brings its own language, and has a round for each word unless fewer are asked for."""
    require_on_offer(words.language if words else language)
    chosen = codec.dump(codec.read(PartyOptions, options))
    if words:
        most = len(words.riddles)
        chosen["rounds"] = min(chosen["rounds"], most) if "rounds" in options else most
        language = words.language
    host.lock()
    if host.parties.count() >= MAX_PARTIES:
        raise TooMany("too_many_parties", most=MAX_PARTIES)
    edition = current_edition(language)

    def new_match(code: str) -> Match:
        return Match.objects.create(
            id=code,
            mode=PARTY.key,
            mode_version=PARTY.version,
            language=language,
            edition=edition,
            options=chosen,
            seat_count=0,
            live=True,
            hosted=False,
            private=True,
            group=group,
        )

    match = codes.with_new_code(new_match).match
    source = {"set_id": words.id, "title": words.title} if words else {}
    Party.objects.create(match=match, host=host, **source)
    with refereeing(match.pk) as referee:
        referee.start()
        if words:
            referee.apply(None, UseWords(words.riddles, words.exact))
        if group and not group.shows_rankings:
            referee.apply(None, Adjust(standings_hidden=True))
    return referee.match


def lead(party: Party, submission: Submission) -> Referee:
    """The host's action. Its `prompt_id`, if it has one, is the step that the host was seeing."""
    action = parse_action(submission.action, HOST_ACTIONS)
    with refereeing(party.code) as referee:
        if referee.match.moves.filter(seat=None, request_id=submission.request_id).exists():
            return referee
        referee.catch_up()
        state = referee.state
        if isinstance(action, MOVING_ON) and submission.prompt_id not in (None, state.step):
            raise Stale
        if isinstance(action, Next) and state.phase == "solving":
            raise Stale("round_running")
        referee.apply(None, action, submission.request_id)
    return referee


@transaction.atomic
def close(code: str) -> None:
    with suppress(Match.DoesNotExist), refereeing(code) as referee:
        referee.tell_everyone()  # So that open pages find it gone.
    Match.objects.filter(pk=code).delete()


def close_those_playing(set_id: str) -> None:
    for code in Party.objects.filter(set_id=set_id).values_list("pk", flat=True):
        close(code)


def sweep() -> None:
    """Deletes parties a week after their last round, and the codes of matches that are full."""
    JoinCode.objects.filter(match__party=None).exclude(match__status=Status.OPEN).delete()
    long_ago = timezone.now() - KEPT_FOR
    for party in Party.objects.filter(match__created_at__lt=long_ago).select_related("match"):
        with guarded(Work.DEADLINES, "delete party", party.code):
            if (party.match.load_state().started_at or party.match.created_at) < long_ago:
                close(party.code)
