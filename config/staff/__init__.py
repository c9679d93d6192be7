"""The admin pages of the owner and the moderators."""
