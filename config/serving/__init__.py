"""The steps of `serve`. What an operator can mend is raised as a CommandError."""
