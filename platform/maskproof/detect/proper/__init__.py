"""Finds proper names: by a model where it reads the language, and by word lists in all six."""
