"""The forms that set a match up."""
