"""What stands in for Redis and separate workers when the site is one process."""
