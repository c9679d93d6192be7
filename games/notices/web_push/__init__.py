"""The Web Push protocol, without Django."""
