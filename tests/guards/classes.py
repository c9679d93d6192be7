"""Two classes. The owner teaches the pupil's, and the rival teaches the other."""

from games.lobby import challenges
from games.lobby.waiting_room import Setup
from games.rules.stack_spell.actions import Pass
from puzzles.models import Puzzle
from puzzles.play import dares
from tests.guards.roles import ACCOUNTS, ADMIN, ALL, EDITOR, NOBODY, OWNER, RIVAL, VISITORS
from tests.guards.rows import AWAY, LOG_IN, form, get, send
from tests.puzzles.classes.school import School
from tests.puzzles.samples import play
from tests.puzzles.sets.pages import stored_set

TEACHER, OTHER_TEACHER, PUPIL = OWNER, RIVAL, "pupil"


def add_classes(scene):
    school = School(scene.users[TEACHER], "Hedgehogs", ("Philippa", "Leopold"), "Homeworkword")
    other = School(scene.users[OTHER_TEACHER], "Foxes", ("Konstanze", "Lostcard"), "fox")
    pupil, classmate = school.pupils["Philippa"], school.pupils["Leopold"]
    match = challenges.challenge(pupil, classmate, Setup("duel", "en", 2, group=school.group.pk))
    challenges.accept(match.pk, classmate)
    tray = Puzzle.objects.get(kind="tray", date=scene.names["day"])
    play(tray, classmate, Pass())
    scene.log_in(PUPIL, pupil)
    inside, card = (TEACHER, PUPIL), school.card("Philippa")
    scene.secrets |= dict.fromkeys([school.group.name, school.group.pk], inside)
    scene.secrets |= dict.fromkeys([school.group.invite, card.printed_code], (TEACHER,))
    scene.secrets |= dict.fromkeys(["Philippa", "Leopold"], (*inside, ADMIN))
    scene.secrets |= {"Konstanze": (OTHER_TEACHER, ADMIN), "Homeworkword": (TEACHER,)}
    scene.names |= {
        "class": school.group.pk,
        "class_invite": school.group.invite,
        "class_match": match.pk,
        "class_match_invite": match.invite,
        "assigned": school.set.pk,
        "unassigned": stored_set(school.teacher, "snow").pk,
        "pupil": pupil.pk,
        "classmate": classmate.pk,
        "pupils_dare": dares.token_of(tray.attempts.get(user=classmate)),
        "other_class": other.group.pk,
        "other_invite": other.group.invite,
        "other_pupil": other.pupils["Konstanze"].pk,
        "card": other.card("Lostcard").token,
        "card_code": other.card("Lostcard").code,
    }


def _by_role(accounts, visitors):
    return {role: visitors if role in VISITORS else accounts for role in ALL}


CLASS, ONLY = "/classes/{class}/", ((TEACHER,), 404)
CLASSES = [
    get("/card/", language="de"),
    form("/card/", code="{card_code}"),
    get("/card/{card}/"),
    form("/card/{card}/"),
    get("/card/me/", NOBODY, 404),
    form("/card/next/", stores=False),
    get("/classes/new/", ACCOUNTS, LOG_IN),
    form("/classes/new/", ACCOUNTS, LOG_IN, name="3a", pupils="Kim"),
    get("/classes/join/{class_invite}x/", NOBODY, _by_role(404, LOG_IN)),
    form(
        "/classes/join/{other_invite}/",
        tuple(role for role in ACCOUNTS if role != OTHER_TEACHER),
        _by_role(AWAY, LOG_IN),
    ),
    *(
        get(CLASS + page, *ONLY)
        for page in (
            *("", "cards/", "settings/", "pupils/{pupil}/", "pupils/{pupil}/card/"),
            *("sets/{assigned}/", "sets/{assigned}/results.csv"),
        )
    ),
    get(CLASS + "sets/{unassigned}/", NOBODY, 404),
    get("/classes/{other_class}/cards/", (OTHER_TEACHER,), 404),
    get("/classes/{other_class}/pupils/{pupil}/card/", NOBODY, 404),
    form("/classes/{other_class}/pupils/{pupil}/", NOBODY, 404, change="card"),
    form(CLASS + "settings/", *ONLY, change="settings", name="3a"),
    form(CLASS + "settings/", *ONLY, change="pupils", pupils="Kim"),
    form(CLASS + "pupils/{pupil}/", *ONLY, nickname="Kim"),
    *(form(CLASS + "pupils/{pupil}/", *ONLY, change=one) for one in ("card", "delete")),
    form(CLASS + "change/", *ONLY, change="assign", subject="{unassigned}"),
    form(CLASS + "change/", *ONLY, change="withdraw", subject="{assigned}"),
    *(form(CLASS + "change/", *ONLY, change=one) for one in ("invite", "delete")),
    # The other ways by which someone might reach a pupil.
    *(get(f"/groups/{{class}}/{page}", *ONLY) for page in ("", "season/", "members/")),
    form("/groups/{class}/challenge/", *ONLY, member="{classmate}"),
    form(
        "/groups/{other_class}/challenge/",
        NOBODY,
        _by_role(404, 404) | {RIVAL: AWAY},
        member="{pupil}",
    ),
    get("/groups/join/{class_invite}/", NOBODY, 404),
    get("/matches/{class_match}/", *ONLY),
    get("/join/{class_match_invite}/", NOBODY, 404),
    get("/sets/{assigned}/"),
    send("/sets/{assigned}/actions/", request_id="1", prompt_id="1-0", action={"type": "hint"}),
    get("/people/", q="Phil"),
    *(
        get(f"/admin/{page}/change/", (ADMIN,), dict.fromkeys(ALL, LOG_IN) | {EDITOR: 403})
        for page in (
            *("accounts/user/{pupil}", "accounts/user/{classmate}", "accounts/user/{other_pupil}"),
        )
    ),
    get("/daily/en/{day}/tray/?from={pupils_dare}"),
    get("/api/v1/groups/{class}", (TEACHER,), _by_role(404, 401)),
    send(
        "/api/v1/groups/{class}/join",
        (TEACHER,),
        _by_role(404, 401),
        stores=False,
        invite="{class_invite}",
    ),
]
