"""Logs, /healthz and the status page."""
