from django.urls import path

from accounts.devices import views

urlpatterns = [
    path("profile/devices/", views.add_device, name="add_device"),
    path("device/<slug:token>/", views.open_link, name="open_device_link"),
]
