from django.urls import path

from games.social import views

urlpatterns = [
    path("people/", views.page, name="search_players"),
    path("people/<slug:name>/relation/", views.change, name="change_relation"),
    path("people/<int:user_id>/unblock/", views.unblock, name="unblock"),
]
