from tests.support.matches import CAT, account, known_tray_match

DAY = 24 * 60 * 60


def bens_turn(**options):
    """Ada has just played, and Ben has three days."""
    match = known_tray_match(**{"challenges": False} | options)
    match.act(0, CAT)
    return match


def kinds_for(name):
    return list(account(name).notices.order_by("pk").values_list("kind", flat=True))
