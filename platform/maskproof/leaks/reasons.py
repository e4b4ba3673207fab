"""Why the leak check lists something. A reviewer reads these beside the words found."""

# Known to be a secret.
SUBJECT = "the name of a subject"
ALWAYS = "a term that is always to be masked"
LABELLED = "labelled as an identifier"
MASKED_ELSEWHERE = "masked elsewhere in the matter"
DETECTED = "an identifier that the detector found, and that is not masked"
ANOTHER_DOCUMENTS = "an identifier from another document's original"

# Held by the release alone, or by a part of its file.
ADDED = "an identifier that only the release holds"
IN_A_PART = "an identifier outside the body of the file"
COVERED = "live text that somebody meant to hide"
AUTHOR = "the name of a person or a user"
PREVIEW = "a picture of the first page, which may show it before it was masked"
REMAINS = "a name or an identifier that remains"

# Left over, and only suspect.
OTHER_SCRIPT = "words in another script"
RARE_WORD = "a rare word, which may be a name"
LIKE_A_NAME = "a word that looks like a name"
BESIDE_A_MASK = "a word or a number beside a mask"
LONG_NUMBER = "a long number"
LIKE_AN_ADDRESS = "a part of an address"
CONTACT = "an e-mail address, a web address or a user name"
