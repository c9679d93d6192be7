from django.urls import include, path

from accounts import views

urlpatterns = [
    path("profile/", views.profile, name="profile"),
    path("profile/nickname/", views.set_nickname, name="set_nickname"),
    path("preferences/", views.set_preferences, name="set_preferences"),
    path("accounts/", include("allauth.account.urls")),
]
