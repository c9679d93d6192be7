"""The pages that set a match up and find it players."""
