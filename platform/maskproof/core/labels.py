"""What the default detector can recognise. Whether to mask each kind is the policy's business."""

PERSON = "PERSON"
ORGANIZATION = "ORGANIZATION"
PUBLIC_BODY = "PUBLIC_BODY"
LOCATION = "LOCATION"
COUNTRY = "COUNTRY"
NATIONALITY = "NATIONALITY"
ADDRESS = "ADDRESS"
DATE = "DATE"
DURATION = "DURATION"
AMOUNT = "AMOUNT"
QUANTITY = "QUANTITY"
CASE_NUMBER = "CASE_NUMBER"
ID = "ID"
EMAIL = "EMAIL"
PHONE = "PHONE"
URL = "URL"
HANDLE = "HANDLE"
LAW = "LAW"
CITATION = "CITATION"
MISC = "MISC"
THING = "THING"
TERM = "TERM"
# TAB's word for case and id numbers.
CODE = "CODE"

# The roles that a policy may leave named. Corpora use the same words as labels.
JUDGE = "JUDGE"
LAWYER = "LAWYER"

# Ends the label of a mention that is recognised but needs no mask, in tags and in Label Studio.
KEEP = "_KEEP"

# Kinds that point to one person by themselves.
DIRECT = frozenset({PERSON, ADDRESS, CASE_NUMBER, ID, EMAIL, PHONE, HANDLE, CODE})
# What a model may take a person's name for.
NOT_PEOPLE = frozenset({ORGANIZATION, LOCATION, MISC})
# Kinds that a judgment needs in order to be read as law, and that point to nobody.
PUBLIC = frozenset({PUBLIC_BODY, COUNTRY, NATIONALITY, LAW, CITATION})

# Kinds that point to a person only in combination, as we and well-known corpora spell them.
# A label on neither list may be a name, so it is taken to be direct.
QUASI = (
    PUBLIC
    | {ORGANIZATION, LOCATION, DATE, DURATION, AMOUNT, QUANTITY, URL, MISC, THING}
    | frozenset(
        "OTHER DEM NORP NRP LANGUAGE AGE TIME DATE_TIME MONEY PERCENT CARDINAL ORDINAL EVENT FAC "
        "PRODUCT WORK_OF_ART CITY STATE ORGANISATION COURT STATUTE PROVISION PRECEDENT ORGANIZACAO "
        "LOCAL TEMPO LEGISLACAO JURISPRUDENCIA".split()
    )
)
# Labels that say nothing of any corpus: our own, and those of TAB, LegNER, OpenNyAI and LeNER-Br.
ESTABLISHED = (
    DIRECT
    | PUBLIC
    | {ORGANIZATION, LOCATION, DATE, DURATION, AMOUNT, QUANTITY, URL, MISC, THING, TERM}
    | frozenset(
        "DEM OTHER PARTY CASE_REFERENCE COURT JUDGE LAWYER OTHER_PERSON PETITIONER PRECEDENT "
        "PROVISION RESPONDENT STATUTE WITNESS JURISPRUDENCIA LEGISLACAO LOCAL ORGANIZACAO PESSOA "
        "TEMPO".split()
    )
)

_SYNONYMS = {
    "PER": PERSON,
    "ORG": ORGANIZATION,
    "LOC": LOCATION,
    "GPE": LOCATION,
    "DATETIME": DATE,
}


def may_be_a_name(label: str) -> bool:
    """Whether a label is PERSON, or one that we do not know, such as NAME or PESSOA."""
    return label == PERSON or (label not in DIRECT and label not in QUASI and label != TERM)


def canonical(label: str) -> str:
    """Our name for a label that a hub model or a corpus spells its own way."""
    return _SYNONYMS.get(label.upper(), label.upper())
