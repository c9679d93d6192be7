"""Django looks here. Each feature registers its own admin pages."""

import games.chat.admin
import games.dictionaries.admin
import games.matches.admin
import games.ratings.admin  # noqa: F401
