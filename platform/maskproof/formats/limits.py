"""How large a document may be."""

MAX_CHARACTERS = 10_000_000
TOO_LONG = f"the document is over the limit of {MAX_CHARACTERS:,} characters. Split it."

MAX_INFLATED = 200_000_000
TOO_INFLATED = f"the file inflates past the limit of {MAX_INFLATED:,} bytes. Split it."

# How many files deep an attachment may lie.
MAX_NESTING = 4
MAX_REVISIONS = 100
