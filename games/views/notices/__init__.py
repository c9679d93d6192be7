"""Notices, their settings, and the devices that get them by push."""
