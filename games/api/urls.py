from django.urls import path

from games.api import views

urlpatterns = [
    path("settings/tokens/", views.page, name="tokens"),
    path("settings/tokens/<int:token_id>/revoke/", views.revoke, name="revoke_token"),
]
