"""The real settings, on data that no other run shares.

SQLite and the embedded layer by default; DATABASE_URL and REDIS_URL move the tests to services.
"""

import atexit
import os
import shutil
import tempfile
import uuid
from pathlib import Path

RUN_NAME = f"riddlestack_test_{uuid.uuid4().hex[:12]}"

if "PYTEST_XDIST_WORKER" not in os.environ:  # Workers inherit the folder.
    os.environ["RIDDLESTACK_TEST_ROOT"] = tempfile.mkdtemp(prefix="riddlestack-test-")
    atexit.register(shutil.rmtree, os.environ["RIDDLESTACK_TEST_ROOT"], ignore_errors=True)
TEST_ROOT = Path(os.environ["RIDDLESTACK_TEST_ROOT"])

os.environ["RIDDLESTACK_DATA"] = str(TEST_ROOT / RUN_NAME)
os.environ["REDIS_PREFIX"] = RUN_NAME
for name in ("SITE_URL", "SECRET_KEY", "EMAIL_URL", "RIDDLESTACK_DEBUG", "RIDDLESTACK_BACKUPS"):
    os.environ.pop(name, None)

from config.settings import *
from config.settings import DATA_DIR, DATABASE_URL, DATABASES

# Shared, so that each dictionary is unpacked once a run.
CACHE_DIR = TEST_ROOT / "cache"
CACHE_DIR.mkdir(exist_ok=True)

# SQLite in a file, not in memory, so that threads contend for it as they do in `serve`.
DATABASES["default"]["TEST"] = {
    "NAME": RUN_NAME if DATABASE_URL else str(DATA_DIR / "test.sqlite3")
}
# So that query counts do not depend on the time. Saving the settings still renews the copy.
SITE_SETTINGS_SECONDS = 3600
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
