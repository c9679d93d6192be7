"""The pages of matches and rules."""
