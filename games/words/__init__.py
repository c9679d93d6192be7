"""The dictionaries: folding, the shipped word data and the script that builds it."""
