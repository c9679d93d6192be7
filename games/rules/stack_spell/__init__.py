"""Stack Spell: words traced on a tray of stacked tiles."""
