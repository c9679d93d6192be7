from django.urls import path

from games.groups import views

urlpatterns = [
    path("groups/", views.index, name="groups"),
    path("groups/play/", views.play_in_group, name="play_in_group"),
    path("groups/join/<slug:invite>/", views.join, name="join_group"),
    path("groups/<slug:group_id>/members/", views.member_list, name="group_members"),
    path("groups/<slug:group_id>/challenge/", views.challenge, name="challenge_member"),
    path("groups/<slug:group_id>/leave/", views.leave, name="leave_group"),
    path("groups/<slug:group_id>/manage/", views.manage, name="manage_group"),
]
