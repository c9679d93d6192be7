"""What the operator chooses, and where things are."""

import os
from pathlib import Path

import platformdirs

from config.http.site_url import parse_site_url
from config.runtime.data_folder import prepare_data_folder
from config.runtime.service_urls import require_encoded_login

_PACKAGE = Path(__file__).resolve().parent.parent
# A checkout has templates/, static/ and locale/ beside this package. A wheel has them a folder
# down inside it, or Django would find them a second time as this app's own.
ASSETS_DIR = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent

DATA_DIR = prepare_data_folder(
    os.environ.get("RIDDLESTACK_DATA") or platformdirs.user_data_dir("riddlestack", appauthor=False)
)
CACHE_DIR = DATA_DIR / "cache"
BACKUP_DIR = DATA_DIR / Path(os.environ.get("RIDDLESTACK_BACKUPS") or "backups").expanduser()

DEBUG = os.environ.get("RIDDLESTACK_DEBUG") == "1"
DATABASE_URL = os.environ.get("DATABASE_URL", "")
REDIS_URL = os.environ.get("REDIS_URL", "")
require_encoded_login("DATABASE_URL", DATABASE_URL)
require_encoded_login("REDIS_URL", REDIS_URL)
EMAIL_URL = os.environ.get("EMAIL_URL", "")
# An origin without a closing slash, or empty: then links follow the request.
SITE_URL = parse_site_url(os.environ.get("SITE_URL", ""))

# Without Redis, the worker, beat and the channel layer all live in the web process.
EMBEDDED = not REDIS_URL
