"""A reader for each type of file.

`documents.READERS` gives a document's text. `parts.parts_of` gives all else that the file holds,
with the help of each format's own `parts` module.
"""
