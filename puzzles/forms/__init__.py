"""The forms of the editor's desk."""
