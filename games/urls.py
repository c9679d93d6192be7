from django.urls import include, path

# The lobby comes first, since /matches/new/ would pass for a match's address.
FEATURES = (
    "lobby",
    "matches",
    "parties",
    "reviews",
    "chat",
    "ratings",
    "social",
    "one_device",
    "groups",
    "leagues",
    "dictionaries",
    "notices",
    "api",
)

urlpatterns = [path("", include(f"games.{feature}.urls")) for feature in FEATURES]
