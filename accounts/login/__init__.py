"""Signing up, logging in, passwords, addresses and suspension."""
