"""Made-up players for an empty site, whose every move is chosen by a bot."""
