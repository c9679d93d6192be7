"""The editor's desk, inside Django's admin."""
