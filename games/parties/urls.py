from django.urls import path

from games.parties.views import entrance, match_screen, room

urlpatterns = [
    path("p/", entrance.enter_code, name="enter_code"),
    # Of two routes with one name, links get the last.
    path("p/<slug:code>/", entrance.party, name="party"),
    path("p/<slug:code>", entrance.party, name="party"),
    path("parties/class/", entrance.class_party, name="class_party"),
    path("parties/new/", entrance.new_party, name="new_party"),
    path("parties/<slug:code>/fragment/", room.fragment, name="party_fragment"),
    path("parties/<slug:code>/actions/", room.act, name="party_actions"),
    path("parties/<slug:code>/leave/", room.leave, name="leave_party"),
    path("matches/<slug:match_id>/screen/", match_screen.page, name="match_screen"),
    path("matches/<slug:match_id>/screen/fragment/", match_screen.fragment, name="screen_fragment"),
]
