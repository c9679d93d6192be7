"""The imprint and the privacy page."""
