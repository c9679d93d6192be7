"""The pages of a match, a player's matches, vacation and the rules."""
