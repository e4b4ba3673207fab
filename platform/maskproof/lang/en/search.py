"""What searching, hardening and the baseline guesses need to know of English."""

from maskproof.lang.en.lexicon import FUNCTION_WORDS

# The Snowball stemmer's name. An index holds stems, so changing it changes the index's format.
STEMMER = "english"

# Words that point to nobody. Hardening never masks them.
GRAMMAR_WORDS = FUNCTION_WORDS | frozenset(
    """is was are were be been being has have had do does did
    it its he she his her him they their who which s also""".split()
)

# What the majority baseline always guesses.
COMMONEST_NAMES = (
    "James Smith",
    "Robert Jones",
    "John Williams",
    "Michael Taylor",
    "David Brown",
)
# What the random baseline draws from.
GIVEN_NAMES = tuple(
    """Adam Alice Amir Anna Carlos Chloe Daniel Elena Emma Fatima Felix George Grace Hannah Henry
    Ivan Julia Laura Leo Lucas Maria Nina Omar Peter Sofia""".split()
)
FAMILY_NAMES = tuple(
    """Ali Anderson Baker Chen Clark Costa Evans Fischer Garcia Hall Ivanov Khan Kim Kowalski Lee
    Martin Moore Murphy Nguyen Patel Rossi Silva Walker Wilson Young""".split()
)
