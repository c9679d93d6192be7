from django.urls import path

from config.legal import views

urlpatterns = [
    path("imprint/", views.page, {"kind": "imprint"}, name="imprint"),
    path("privacy/", views.page, {"kind": "privacy"}, name="privacy"),
]
