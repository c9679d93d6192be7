from django.urls import path

from puzzles.classes.views import pupil, teacher

CLASS = "classes/<slug:class_id>/"
PUPIL = f"{CLASS}pupils/<int:pupil_id>/"
SET = f"{CLASS}sets/<slug:set_id>/"

urlpatterns = [
    path("card/", pupil.enter_card, name="enter_card"),
    path("card/me/", pupil.own_card, name="own_card"),
    path("card/next/", pupil.next_pupil, name="next_pupil"),
    path("card/<slug:token>/", pupil.open_card, name="open_card"),
    path("classes/new/", teacher.new, name="new_class"),
    path("classes/join/<slug:invite>/", teacher.join, name="join_class"),
    path(CLASS, teacher.home, name="class"),
    path(f"{CLASS}cards/", teacher.print_cards, name="class_cards"),
    path(f"{CLASS}settings/", teacher.settings_page, name="class_settings"),
    path(f"{CLASS}change/", teacher.change, name="change_class"),
    path(PUPIL, teacher.pupil_page, name="class_pupil"),
    path(f"{PUPIL}card/", teacher.print_cards, name="class_cards"),
    path(SET, teacher.grid, name="class_grid"),
    path(f"{SET}results.csv", teacher.grid, {"as_file": True}, name="class_grid_file"),
]
