from django.urls import include, path

from games.views import installing, listing, lobby, match, rules, tokens, vacation, words

urlpatterns = [
    path("matches/", listing.matches, name="matches"),
    path("matches/new/", lobby.new_match, name="new_match"),
    path("matches/now/", lobby.play_now, name="play_now"),
    path("matches/next/", listing.next_match, name="next_match"),
    path("matches/<slug:match_id>/", match.page, name="match"),
    path("matches/<slug:match_id>/fragment/", match.fragment, name="match_fragment"),
    path("matches/<slug:match_id>/actions/", match.act, name="match_actions"),
    path("matches/<slug:match_id>/start/", lobby.start, name="start_match"),
    path("matches/<slug:match_id>/leave/", lobby.leave, name="leave_match"),
    path("matches/<slug:match_id>/bots/", lobby.add_bot, name="add_bot"),
    path("vacation/begin/", vacation.begin, name="begin_vacation"),
    path("vacation/end/", vacation.end, name="end_vacation"),
    path("join/<slug:invite>/", lobby.join, name="join"),
    path("rules/", rules.index, name="rules"),
    path("rules/<slug:mode>/", rules.of_mode, name="rules_of"),
    path("words/<int:edition_id>/star/", words.star_letters, name="star_letters"),
    path("", include("games.views.appeals")),
    path("", include("games.views.review")),
    path("", include("games.views.players.urls")),
    path("", include("games.views.people.urls")),
    path("", include("games.views.notices.urls")),
    path("", include("games.views.chat.urls")),
    path("manifest.webmanifest", installing.manifest, name="manifest"),
    path("service-worker.js", installing.service_worker, name="service_worker"),
    path("offline/", installing.offline, name="offline"),
    path("settings/tokens/", tokens.page, name="tokens"),
    path("settings/tokens/<int:token_id>/revoke/", tokens.revoke, name="revoke_token"),
]
