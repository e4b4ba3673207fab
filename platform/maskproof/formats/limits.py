"""How large a document may be."""

MAX_CHARACTERS = 10_000_000
TOO_LONG = f"the document is over the limit of {MAX_CHARACTERS:,} characters. Split it."
