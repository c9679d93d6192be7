"""Following, blocking and searching for players."""
