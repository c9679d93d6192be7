from django.urls import path

from games.reviews import views

urlpatterns = [
    path("matches/<slug:match_id>/review/", views.page, name="review"),
    path("matches/<slug:match_id>/review/deal.txt", views.deal, name="review_deal"),
]
