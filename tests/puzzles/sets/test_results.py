import csv

from tests.puzzles.sets.pages import GIVE_UP, HINT, make_set, play, text_of


def rows_in(response, separator=","):
    return list(
        csv.reader(response.getvalue().decode("utf-8-sig").splitlines(), delimiter=separator)
    )


def test_the_grid_and_its_download_say_how_each_word_went(maker, ben, client):
    made = make_set(maker)
    play(ben, made, "ice", "sldd", "sled", HINT, "jacket")
    client.post(made.get_absolute_url(), {"nickname": "=1+1"})
    play(client, made, GIVE_UP)
    page = text_of(maker.get(f"/sets/{made.pk}/results/"))
    assert "Ben 12 first try2 tries1 hint" in page
    assert "Hardest: sled, jacket, ice" in page
    assert rows_in(maker.get(f"/sets/{made.pk}/results.csv")) == [
        ["Name", "Score", "Finished", "ice", "sled", "jacket"],
        ["Ben", "12", "yes", "first try", "2 tries", "1 hint"],
        ["'=1+1", "0", "no", "given up", "", ""],
    ]
    german = maker.get(f"/sets/{made.pk}/results.csv", headers={"accept-language": "de"})
    assert rows_in(german, ";")[1][:3] == ["Ben", "12", "ja"]


def test_titles_clues_and_names_stay_text(maker, client, admin_client):
    made = make_set(maker, 'ice: <b id="x">cold', title='<b id="x">')
    client.post(made.get_absolute_url(), {"nickname": '<b id="x">'})
    client.post(f"/sets/{made.pk}/report/", {"reason": '<b id="x">'})
    pages = [client.get(made.get_absolute_url()), play(client, made, "ice"), maker.get("/sets/")]
    pages += [maker.get(f"/sets/{made.pk}/{part}/") for part in ("results", "worksheet", "edit")]
    for page in [*pages, admin_client.get("/admin/puzzles/setreport/")]:
        assert "&lt;b id=&quot;x&quot;&gt;" in page.text
        assert '<b id="x">' not in page.text
