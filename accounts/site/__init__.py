"""What the owner sets for the whole site. It lies this low because every app reads it."""
