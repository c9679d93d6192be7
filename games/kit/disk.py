"""Tells a full disk from other faults. Each database reports it in its own way."""

import errno

FULL_DISK = "The disk is full, or refuses writes. Make room for the data folder and the database."
# SQLite says FULL only for some writes, and "disk I/O error" for the others.
_SQLITE_CODES = (
    *("SQLITE_FULL", "SQLITE_IOERR_WRITE", "SQLITE_IOERR_FSYNC"),
    *("SQLITE_IOERR_SHMSIZE", "SQLITE_IOERR_SHMOPEN", "SQLITE_IOERR_TRUNCATE"),
)
_POSTGRESQL_CODE = "53100"


def is_full_disk(error: BaseException | None) -> bool:
    """Whether this error, or one that led to it, comes from a write that found no room."""
    return error is not None and (
        getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
        or getattr(error, "sqlite_errorname", None) in _SQLITE_CODES
        or getattr(error, "sqlstate", None) == _POSTGRESQL_CODE
        or is_full_disk(error.__cause__ or error.__context__)
    )
