from html import unescape

CALENDAR = "/admin/puzzles/puzzle/"
JANUARY = {"language": "en", "month": "2027-01"}


def text_of(response):
    assert response.status_code == 200
    return unescape(response.text)


def page_of(puzzle):
    return f"{CALENDAR}{puzzle.pk}/change/"


def decide(client, puzzle, action, **data):
    data = {"action": action, "stamp": puzzle.stamp, **data}
    return client.post(f"{CALENDAR}{puzzle.pk}/decide/", data, follow=True)


def decide_many(client, action, *puzzles):
    data = {"action": action, "stamp": [puzzle.stamp for puzzle in puzzles], **JANUARY}
    return client.post(f"{CALENDAR}decide/", data, follow=True)
