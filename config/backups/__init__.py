"""`backup` and `restore`. What an operator can mend is raised as a CommandError."""
