"""The forms in which a name is written, and which of them belong together."""
