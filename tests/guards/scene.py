"""A site with one of everything, and secrets planted in it."""

from allauth.account.forms import default_token_generator
from allauth.account.models import EmailAddress, EmailConfirmationHMAC
from allauth.account.utils import user_pk_to_url_str
from django.contrib.auth.models import Group
from django.contrib.contenttypes.models import ContentType
from django.test import Client

from accounts.guests.session import remember_guest
from accounts.models import User
from games.api import tokens
from games.chat import messages
from games.lobby import challenges, listings, waiting_room
from games.matches import deals
from games.matches.clocks import vacations
from games.models import Match
from games.models.appeal import Ruling
from games.models.chat import ChatMessage
from games.models.match import new_secret
from games.models.rating import Entry
from games.models.review import Review
from games.models.word_list import Stage, WordList
from games.notices.delivery.mail import unsubscribe_token
from games.rules.stack_spell.actions import Pass
from puzzles.models import Job
from puzzles.play import attempts
from tests.accounts.pages import PASSWORD
from tests.guards import hosting
from tests.guards.classes import add_classes
from tests.guards.groups import add_groups
from tests.guards.parties import add_parties
from tests.guards.roles import (
    ACCOUNTS,
    ADMIN,
    EDITOR,
    GUEST,
    NOBODY,
    OWNER,
    PLAYERS,
    RIVAL,
    SPECTATOR,
    STAFF,
    STRANGER,
    all_but,
)
from tests.guards.sets import add_sets
from tests.puzzles.desk.stock import DAY, SUNDAY, TUESDAY, new_editor, towers_on
from tests.puzzles.samples import play, stored, tray_of
from tests.support.matches import (
    CAT,
    PASS,
    RESIGN,
    StoredMatch,
    account,
    client_of,
    known_tray_match,
)

ADDRESS = "ada.private@example.org"
PUSH_ADDRESS = "https://push.example/device"


class Scene:
    """`names` fills the table's gaps. `secrets` maps each text to the roles that may see it."""

    def __init__(self):
        self.names, self.secrets = {}, {}
        self._people()
        self._matches()
        self._offers()
        self._puzzles()
        self._words()
        add_sets(self)
        hosting.furnish(self)
        add_groups(self)
        add_classes(self)
        add_parties(self)

    def log_in(self, role, user):
        self.users[role], self._sessions[role] = user, client_of(user).session.session_key

    def headers(self, role):
        return {"cookie": f"riddlestack_session={self._sessions[role]}"} if role != STRANGER else {}

    def bearer(self, role):
        return {"authorization": f"Bearer {self._tokens[role]}"} if role in ACCOUNTS else {}

    def leaks(self, role, text):
        return [secret for secret in self.secrets_in(text) if role not in self.secrets[secret]]

    def secrets_in(self, text):
        lowered = text.lower()
        return [secret for secret in self.secrets if secret.lower() in lowered]

    def _people(self):
        owner = User.objects.create_user("Ada", ADDRESS, PASSWORD)
        self.users = {
            OWNER: owner,
            RIVAL: account("Ben"),
            SPECTATOR: account("Zoe"),
            EDITOR: new_editor(),
            ADMIN: User.objects.create_superuser("Hanna"),
        }
        for role in all_but(OWNER, among=ACCOUNTS):
            self.users[role].set_password(f"{role}'s own password")
            self.users[role].save()
        self._tokens = {role: tokens.issue(user, "test") for role, user in self.users.items()}
        self._sessions = {
            role: client_of(user).session.session_key for role, user in self.users.items()
        }
        session = Client().session
        remember_guest(session, User.objects.create_guest())
        session.save()
        self._sessions[GUEST] = session.session_key
        address = EmailAddress.objects.create(user=owner, email=ADDRESS, primary=True)
        owner.push_devices.create(endpoint=PUSH_ADDRESS)
        vacations.begin(self.users[SPECTATOR], 1)
        owner.refresh_from_db()
        self.secrets |= {ADDRESS: (OWNER, ADMIN), owner.password: NOBODY}
        self.secrets |= dict.fromkeys([self._tokens[OWNER], self._sessions[OWNER]], NOBODY)
        self.names |= {
            "name": "Ada",
            "user": owner.pk,
            "token": owner.tokens.get().pk,
            "address": address.pk,
            "group": Group.objects.get(name="Editors").pk,
            "unsubscribe": unsubscribe_token(owner),
            "confirm": EmailConfirmationHMAC(address).key,
            "reset": f"{user_pk_to_url_str(owner)}-{default_token_generator.make_token(owner)}",
        }

    def _matches(self):
        duel, tray, ended = StoredMatch("duel"), known_tray_match(), known_tray_match()
        Match.objects.filter(pk=tray.id).update(seed=new_secret())  # The two were dealt alike.
        duel.act(0, {"type": "build", "word": "MELON"})
        for seat, action in ((0, CAT), (1, PASS), (0, PASS), (1, RESIGN)):
            if not ended.row.ended:
                ended.act(seat, action)
        Review.objects.filter(match=ended.id).update(deal=deals.disclosure(ended.row))
        owners_seat, rivals_seat = duel.seats
        messages.say(owners_seat, "a reported remark", "1")
        messages.report(rivals_seat, ChatMessage.objects.get().pk)
        messages.say(owners_seat, "a private remark", "2")
        messages.mute(tray.seats[0], muted=True)
        self.secrets |= {
            "MELON": (OWNER,),
            "a reported remark": (*PLAYERS, ADMIN),
            "a private remark": PLAYERS,
            duel.row.seed: NOBODY,
            duel.invite: PLAYERS,
            deals.disclosure(tray.row).split()[1]: NOBODY,  # The salt.
        }
        self.names |= {
            "duel": duel.id,
            "tray": tray.id,
            "ended": ended.id,
            "move": tray.state.table.prompt_for(0).id,
            "message": ChatMessage.objects.latest("pk").pk,
            "reported": ChatMessage.objects.earliest("pk").pk,
            "entry": Entry.objects.get().pk,
            "edition": duel.row.edition_id,
            "match_type": ContentType.objects.get_for_model(Match).pk,
        }

    def _offers(self):
        owner = self.users[OWNER]
        room = StoredMatch("bluff", 4, seated=2)
        listed = listings.publish(owner, waiting_room.Setup("classic", "en", 3))
        live = listings.publish(owner, waiting_room.Setup("duel", "en", 2, {"pace": "live"}))
        challenge = challenges.challenge(
            owner, self.users[RIVAL], waiting_room.Setup("duel", "en", 2)
        )
        rated = listings.publish(owner, waiting_room.Setup("classic", "en", 3, rated=True))
        self.secrets |= {room.invite: PLAYERS, room.row.seed: NOBODY}
        self.names |= {
            "room": room.id,
            "invite": room.invite,
            "rated": rated.pk,
            "listed": listed.pk,
            "live": live.pk,
            "challenge": challenge.pk,
        }

    def _puzzles(self):
        towers = towers_on(SUNDAY, "CAT", "LAMP", "HOUSE", "GARDEN", "GIRAFFE")
        future = towers_on(
            TUESDAY, "ICE", "MILK", "SLEEP", "FRIEND", "PENGUIN", theme="Polar party"
        )
        towers.solutions["thread"] = {"key": "SAFARIPARK", "spelling": "SAFARIPARK"}
        towers.save()
        self.secrets["SAFARIPARK"] = STAFF
        tray = stored(tray_of(), SUNDAY)
        play(tray, self.users[OWNER], Pass())
        job = Job.objects.create(language="en", date=TUESDAY, kind="tray", words=["WALRUS"])
        self.secrets |= dict.fromkeys(["GIRAFFE", "PENGUIN", "Polar party", "WALRUS"], STAFF)
        self.names |= {
            "language": "en",
            "kind": "towers",
            "mode": "duel",
            "day": SUNDAY,
            "month": f"{SUNDAY:%Y-%m}",
            "number": towers.number,
            "guess": attempts.look(towers, None).prompt.id,
            "future_day": TUESDAY,
            "free_day": TUESDAY + DAY,
            "future_number": future.number,
            "published": towers.pk,
            "future": future.pk,
            "stamp": future.stamp,
            "job": job.pk,
        }

    def _words(self):
        word_list = WordList.objects.create(name="club.txt", language="en", stage=Stage.PREVIEW)
        ruling = Ruling.objects.create(language="en", word="QQQ", verdict="decline")
        self.names |= {"list": word_list.pk, "ruling": ruling.pk}
