"""A reader's decisions: the file that holds them, and what they do to masks and findings."""
