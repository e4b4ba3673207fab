"""One pack of word lists for each language."""
