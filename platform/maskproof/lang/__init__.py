"""One pack of word lists for each language, and the means to tell which language a text is in.

A pack is a folder named by its ISO 639-1 code, with a file for each topic: titles, dates, law and
so on. It holds words and prompts, and decides nothing. `topics/dates.py` declares a dataclass, each
pack's `dates.py` sets `WORDS` to one of it, and `packs.load` fetches that when a text needs it.

A set in a pack holds folded words, to be looked up. A tuple holds the alternatives of a pattern in
the order in which they are tried, each a word or a small regular expression such as `euros?`.
docs/languages.md says how to add a language.
"""
