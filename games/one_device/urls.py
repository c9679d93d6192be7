from django.urls import path

from games.one_device import views

urlpatterns = [path("one-device/", views.new, name="one_device")]
