"""Tools for tests that play games."""
