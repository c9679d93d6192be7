"""Works a review out. Plain Python, so that the child process can run it."""
