"""Deadlines, and what moves them: vacations, outages and a machine's clock that was set back."""
