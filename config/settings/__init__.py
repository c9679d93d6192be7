"""Settings, one topic a file. docs/operating.md lists the environment variables."""

import django_stubs_ext

from config.settings.accounts import *
from config.settings.apps import *
from config.settings.database import *
from config.settings.environment import *
from config.settings.languages import *
from config.settings.logs import *
from config.settings.mail import *
from config.settings.messaging import *
from config.settings.pages import *
from config.settings.security import *

# Lets annotations such as ModelAdmin[Match] be evaluated at run time.
django_stubs_ext.monkeypatch()
