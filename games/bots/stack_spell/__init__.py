"""The bot for Stack Spell."""
