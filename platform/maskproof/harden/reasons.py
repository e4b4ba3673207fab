"""Why a mask was added, as a clerk reads it."""

BIRTH_OR_DEATH = "a date of birth or death"
EXACT_DATE = "an exact date"
BIRTHPLACE = "a place of birth"
OTHER_SCRIPT = "words in another script, which may be a name"
NAME_NOTE = "a note on how a name is spelt or said"
PERSON = "a person's name"
IDENTIFIER = "an address or a number that belongs to one person"
RARE_NAME = "a rare name, which a search of any archive could match"
TITLE = "the title of a work"
EXACT_NUMBER = "an exact number, which a search of any archive could match"
RARE_WORD = "a rare word, which a search of any archive could match"
AMONG_THE_RAREST = "one of the rarest words here"


def points_to(name: str, rank: int) -> str:
    return f"helped a search find {name}, whose text came in place {rank}"
