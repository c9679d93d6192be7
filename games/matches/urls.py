from django.urls import path

from games.matches.views import lists, match, rules, vacation

urlpatterns = [
    path("matches/", lists.matches, name="matches"),
    path("matches/next/", lists.next_match, name="next_match"),
    path("matches/<slug:match_id>/", match.page, name="match"),
    path("matches/<slug:match_id>/fragment/", match.fragment, name="match_fragment"),
    path("matches/<slug:match_id>/actions/", match.act, name="match_actions"),
    path("vacation/begin/", vacation.begin, name="begin_vacation"),
    path("vacation/end/", vacation.end, name="end_vacation"),
    path("rules/", rules.index, name="rules"),
    path("rules/<slug:mode>/", rules.of_mode, name="rules_of"),
]
