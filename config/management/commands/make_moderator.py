from config.staff import moderators
from games.management.appoint_command import AppointCommand


class Command(AppointCommand):
    help = "Let an account handle reports, and suspend and restore players, at /admin/."
    appoint = moderators.group.appoint
    news = "is a moderator. Reports wait at /admin/."
