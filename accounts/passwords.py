"""Password hashing."""

from django.contrib.auth.hashers import Argon2PasswordHasher


class Argon2Hasher(Argon2PasswordHasher):
    """Argon2id at 19 MiB and two passes, a setting that OWASP recommends.

    Django's default takes 100 MiB for each log-in, which a small server cannot spare.
    """

    memory_cost = 19 * 1024
    time_cost = 2
    parallelism = 1
