"""Keeps open pages up to date: announcements, the socket, its heartbeat and pushed fragments."""
