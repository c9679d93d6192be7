"""One class for each kind of notice. An app registers its own by importing them in `ready()`."""
