#!/usr/bin/env python3
"""The `riddlestack` command, for use inside a checkout."""

from config.cli import main

if __name__ == "__main__":
    main()
