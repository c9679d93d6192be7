from games.management.appoint_command import AppointCommand
from puzzles.desk import editors


class Command(AppointCommand):
    help = "Let an account curate puzzles and words at /admin/, without seeing accounts or matches."
    appoint = editors.appoint
    news = "is an editor. The desk is at /admin/."
