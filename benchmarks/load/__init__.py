"""The site under load, against bare Django on the same server. See __main__.py."""
