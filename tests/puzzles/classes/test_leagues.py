"""A class's league, with rankings on and off."""

from django.utils import timezone

from games.kit import news
from games.notices.counts import news_for
from tests.puzzles.classes.test_fence import LINK
from tests.support.groups import headlines, open_league, started


def test_a_pupil_can_follow_every_link_of_the_leagues_page(school):
    league, mia = started(open_league(school.group)), school.tablet("Mia")
    links = LINK.findall(mia.get(league.get_absolute_url()).text)
    own = [link for link in links if link.startswith("/leagues/")]
    assert any("/results/" in link for link in own)
    assert {mia.get(link).status_code for link in own} == {200}


def test_a_pupil_cannot_enter_a_result(school):
    league = started(open_league(school.group))
    pairing = league.pairings.first()
    path = f"{league.get_absolute_url()}results/{pairing.pk}/"
    assert "Only an owner" in school.tablet("Mia").post(path, {"undo": ""}, follow=True).text
    assert not pairing.entries.exists()


def test_with_rankings_off_only_teachers_have_notices_that_lead_to_a_table(school, teacher):
    league, mia = started(open_league(school.group)), school.pupils["Mia"]
    mia.notices.all().delete()
    news.tell(mia, league, "league_open")
    month = timezone.localdate().replace(day=1)
    season = school.group.season_scores.create(user=mia, month=month, place=1, days={})
    news.tell(mia, season, "season_finished")
    news.tell(mia, league.pairings.first(), "league_result")
    assert len(headlines(mia)) == 3

    teacher.post(f"{school.url}settings/", {"change": "settings", "name": "2b"})
    for user in (mia, school.teacher):
        news.tell(user, league, "league_finished")
    assert headlines(mia) == []
    assert news_for(mia).newest_unread is None
    assert "The league of 2b is over" in headlines(school.teacher)
    assert school.tablet("Mia").get(league.get_absolute_url()).url == "/"
