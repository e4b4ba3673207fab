"""Masks the least extra text that hides each subject in the background."""
