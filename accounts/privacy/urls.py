from django.urls import path

from accounts.privacy import views

urlpatterns = [
    path("profile/export.json", views.export_everything, name="export_everything"),
    path("profile/history.csv", views.export_history, name="export_history"),
    path("profile/delete/", views.delete_account, name="delete_account"),
]
