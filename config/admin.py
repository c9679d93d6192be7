"""Django looks here."""

import config.staff.settings_admin  # noqa: F401
