"""The forms in which a name is written, and which of them belong together.

`parts` reads a name, and `matching` says when a word stands for one of its parts. The other
modules, and the scores, are built on those two.
"""
