"""A reader for each type of file.

`docx.read`, `html.read` and `pdf.read` give a document's text. `parts.parts_of` gives all else that
the file holds, with the help of the `parts` module of each of those three packages.
"""
