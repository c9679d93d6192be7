"""Join codes: making them, and looking them up without letting anyone try them all."""

import re
import secrets
from collections.abc import Callable

from django.db import IntegrityError, transaction
from limits import RateLimitItemPerMinute

from accounts import limits
from accounts.models import User
from games.dictionaries.editions import base_dictionary
from games.models import Match
from games.models.party import CODE_LENGTH, JoinCode
from games.words.languages import LANGUAGES

LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
MAX_TRIES = 20
# Without vowels a code spells no word, but it can still abbreviate a rude one.
_RUDE = re.compile(
    r"(.)\1|F[CKV]|F.[CK]|CNT|KNT|D[CK]K|SHT|SCH|NG.?R|FGT|TWT|WTF|STF|BTCH|SLT|WNK|PRN|SX|"
    r"NSD|NZ|HTL|KZ|HJ|FTZ|WCH|WX|HRN|BDSM|MLF|PNS|VGN|JZ"
)

WRONG_FOR_A_PLAYER = RateLimitItemPerMinute(15, 5, namespace="wrong codes")
WRONG_FOR_AN_ADDRESS = RateLimitItemPerMinute(60, 5, namespace="wrong codes at an address")
"""Behind which a whole class may be mistyping."""
_SAME_CODE = RateLimitItemPerMinute(1, 5, namespace="the same wrong code")


def new_code() -> str:
    while True:
        code = "".join(secrets.choice(LETTERS) for _ in range(CODE_LENGTH))
        is_word = any(code in base_dictionary(language).accepted for language in LANGUAGES)
        if not (is_word or _RUDE.search(code)):
            return code


def with_new_code(match_for: Callable[[str], Match]) -> JoinCode:
    """`match_for(code)` gives the match, and is rolled back if that code is taken."""
    for tries_left in reversed(range(MAX_TRIES)):
        code = new_code()
        try:
            with transaction.atomic():
                return JoinCode.objects.create(code=code, match=match_for(code))
        except IntegrityError:
            if not tries_left:
                raise
    raise AssertionError


@transaction.atomic
def code_of(match_id: str) -> str:
    """Of a match, which gets one when a screen first shows it."""
    match = Match.objects.select_for_update().only("pk").get(pk=match_id)
    return (JoinCode.objects.filter(match=match).first() or with_new_code(lambda _: match)).code


def tidy(text: str) -> str:
    """As people type it. Empty if it cannot be a code.

    >>> tidy(" k r-m t "), tidy("krm")
    ('KRMT', '')
    """
    code = re.sub(r"[\s.-]", "", text).upper()
    return code if re.fullmatch(f"[A-Z]{{{CODE_LENGTH}}}", code) else ""


class Guesser:
    """Whoever gives a code. Past the limit a right one fails too, or it would stand out."""

    def __init__(self, user: User | None, address: str) -> None:
        self.limits = {WRONG_FOR_AN_ADDRESS: address} | (
            {WRONG_FOR_A_PLAYER: str(user.pk)} if user else {}
        )

    def require_tries(self) -> None:
        for limit, who in self.limits.items():
            limits.require_room(limit, who)

    def count_wrong(self, code: str) -> None:
        """Forty phones that ask for a party that has just closed count as one."""
        for limit, who in self.limits.items():
            if limits.has_room(_SAME_CODE, f"{who} {code}"):
                limits.count(_SAME_CODE, f"{who} {code}")
                limits.count(limit, who)
