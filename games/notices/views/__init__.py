"""The inbox, its settings, push devices, and installing the site."""
