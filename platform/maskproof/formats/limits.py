"""How large a document may be."""

MAX_CHARACTERS = 10_000_000
TOO_LONG = f"the document is over the limit of {MAX_CHARACTERS:,} characters. Split it."

MAX_INFLATED = 200_000_000
TOO_INFLATED = f"the file inflates past the limit of {MAX_INFLATED:,} bytes. Split it."

# The bytes of a file that is read whole, once it is unpacked.
MAX_FILE = 1_000_000_000
# The bytes of a document that is kept as text, or of one line of JSON.
MAX_TEXT_BYTES = 8 * MAX_CHARACTERS

MAX_CELLS = 2_000_000
TOO_MANY_CELLS = f"the workbook is over the limit of {MAX_CELLS:,} cells. Split it."

# How many files deep an attachment may lie.
MAX_NESTING = 4
TOO_NESTED = f"files lie more than {MAX_NESTING} deep inside this one. Remove its attachments."
MAX_REVISIONS = 100
