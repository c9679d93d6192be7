from django.urls import path

from games.dictionaries import judge_views, views

urlpatterns = [
    path("judge/", judge_views.page, name="judge"),
    path("words/appeals/", views.own, name="appeals"),
    path("words/<int:edition_id>/entry/", views.look_up, name="word_entry"),
    path("words/<int:edition_id>/appeals/", views.send, name="send_appeal"),
    path("words/<int:edition_id>/star/", views.star_letters, name="star_letters"),
]
