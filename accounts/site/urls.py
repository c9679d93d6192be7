from django.urls import path

from accounts.site import views

urlpatterns = [
    path("invitation/<slug:token>/", views.invitation, name="invitation"),
    path("logo/<slug:digest>/<slug:name>.png", views.icon, name="site_icon"),
]
