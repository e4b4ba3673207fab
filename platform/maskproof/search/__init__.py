"""The index of background text."""
