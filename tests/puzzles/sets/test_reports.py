from tests.puzzles.sets.pages import card, fields, make_set
from tests.support.matches import post_json

QUEUE = "/admin/puzzles/setreport/"


def test_a_reported_set_is_taken_down_and_put_back(maker, client, admin_client):
    made = make_set(maker)
    url = made.get_absolute_url()
    for _ in range(2):
        client.post(f"{url}report/", {"reason": "It mocks a child."})
    assert admin_client.get(QUEUE).text.count("It mocks a child.") == 1
    move = {
        "request_id": "1",
        "prompt_id": card(client, made).prompt_id,
        "action": {"type": "hint"},
    }

    admin_client.post(QUEUE, {"puzzle_set": made.pk, "decision": "take_down"})
    assert "No report is waiting." in admin_client.get(QUEUE).text
    assert post_json(client, f"{url}actions/", move).json()["code"] == "set_gone"
    assert "A moderator did that after a report." in maker.get("/notices/").text
    assert "taken this set down" in maker.get(f"{url}results/").text
    for page in (
        client.get(url),
        maker.get(f"{url}worksheet/"),
        maker.post(f"{url}edit/", fields()),
    ):
        assert page.status_code == 404

    admin_client.post(QUEUE, {"puzzle_set": made.pk, "decision": "keep"})
    assert client.get(url).status_code == 200
    assert "A moderator did that" not in maker.get("/notices/").text
