"""Plumbing that every feature shares: work queues, and guards for sweeps."""
