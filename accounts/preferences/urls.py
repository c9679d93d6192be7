from django.urls import path

from accounts.preferences import views

urlpatterns = [
    path("profile/", views.profile, name="profile"),
    path("profile/nickname/", views.set_nickname, name="set_nickname"),
    path("preferences/", views.set_preferences, name="set_preferences"),
]
