"""Words that say what the text beside them is: a vessel, a field, a signature."""

# Kinds of id, folded, that a model takes for a name.
ID_WORDS = frozenset("abn acn tfn ssn nhs bsb iban vat gst id zip".split())

VESSEL_PREFIXES = ("M[VY]", "S[SVY]", "FV", "HMA?S")
# A capitalised word straight after one of these is its name.
VESSELS = tuple("vessel ship yacht ferry trawler barge".split())
# These need quotation marks, or a word such as "named".
NAMED_THINGS = (
    *VESSELS,
    *"boat car truck vehicle property farm estate homestead house cottage station".split(),
)
NAMING_WORDS = ("named", "called", "known as")

AUTHOR_FIELD = "Author"
MAIL_FIELDS = ("from", "to", "b?cc")
CLOSINGS = (
    "thanks?(?: you)?",
    r"(?:\w+ )?regards",
    "best(?: wishes)?",
    "cheers",
    r"yours(?: \w+)?",
)
# Words that open a line and end in a colon, as a speaker's name does.
FIELD_NAMES = frozenset(
    """tel fax memo email ref bcc fwd encl enc annex annexure addendum docket keywords catchwords
    coram citation held appellee appellants respondents plaintiffs defendants applicants intervener
    rapporteur affidavit""".split()
)
# They look like somebody's initials.
NOT_INITIALS = tuple(r"U\.[SKN] E\.[UC] S\.A N\.V B\.V A\.[SŞD] P\.[OS] D\.C N\.B [PD]\.W".split())
# A prosecution's or a defence's witness, by number.
NUMBERED_WITNESS = r"(?:[PD]W[-. ]?|[PD]\.W\.-?)\d{1,2}"
# These stand straight after a name in a case's title or its list of counsel.
AFTER_A_NAME = ("vs", "ors", "anr", "adv", "advs", "aor")
