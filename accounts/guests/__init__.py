"""Players without an account, and what becomes of them when they log in."""
