"""The names of the stones' and tiles' colours."""

from django.utils.translation import gettext_lazy as _

COLOUR_NAMES = {
    "green": _("green"),
    "yellow": _("yellow"),
    "brown": _("brown"),
    "blue": _("blue"),
    "black": _("black"),
    "pink": _("pink"),
    "red": _("red"),
    "white": _("white"),
}
