"""General word lists: grammar, roles, kinds of organisation, countries, given names, nicknames."""

from functools import cache

from maskproof.core.text import fold, words
from maskproof.lang.name_lists import listed_names
from maskproof.lang.topics.lexicon import Lexicon

# Text in which these are frequent is English.
COMMONEST_WORDS = tuple(
    "the of and that with for from this his her were had has have been by to is not".split()
)
DEFINITE_ARTICLE = "the"
ARTICLES = frozenset({DEFINITE_ARTICLE, "a", "an"})
# What is left of "'s" once a text is cut into words.
POSSESSIVE = "s"
# A model often takes these in at either end of a name, or at its start.
JOINING_WORDS = frozenset({DEFINITE_ARTICLE, "and", "of", POSSESSIVE})
PREPOSITIONS = frozenset("in on at by for from to under".split())
FUNCTION_WORDS = frozenset(
    """a an the this that these those each every either neither some any all both another such no
    and or but nor so yet if because although though while whereas whether when as than unless
    about above across after against along among amongst around at before behind below beside
    between beyond by despite down during except for from in inside into near of off on onto out
    outside over per since through throughout till to toward towards under until up upon versus via
    with within without not""".split()
)
ROLES = frozenset(
    """applicant appellant respondent plaintiff defendant claimant petitioner accused witness
    president registrar judge justice agent counsel solicitor barrister advocate director secretary
    prosecutor rapporteur others another author chairman clerk appellee movant intervener
    applicants appellants appellees respondents plaintiffs defendants claimants petitioners
    dear hi hello thanks regards signed cc re subject sent attn he she it
    they we you his her their i""".split()
)
COMPANY_FORMS = frozenset(
    """ltd limited pty plc llc llp lp inc incorporated corp corporation co company gmbh ag kg sa sarl
    sas srl spa bv nv ab oy aps oao ooo zao pvt holdings partners associates""".split()
)
PUBLIC_WORDS = frozenset(
    """court courts tribunal tribunals chamber chambers bench ministry minister government
    governments governorship governor parliament senate congress assembly commission committee
    council authority authorities agency board office department directorate inspectorate
    administration police gendarmerie prosecutor prosecutors prosecution ombudsman registry
    treasury republic kingdom municipality commune prefecture mayor army forces cabinet bureau
    secretariat secretary state states nations crown attorney advocate commissioner judge
    section division circuit majesty revenue customs constabulary magistrates presidency""".split()
)
# Those of them that could stand alone as somebody's surname.
SURNAMES_TOO = frozenset(
    "court courts chambers bench board mayor judge crown kingdom nations states".split()
)
LAW_WORDS = frozenset(
    """act acts code convention conventions constitution treaty charter protocol directive regulation
    regulations ordinance decree statute law laws rules article articles covenant""".split()
)
# Nouns such as "procurement", which a model's vocabulary may lack though they are not names.
ABSTRACT_ENDINGS = tuple("[st]ion ment [ae]nc[ey] ity ness ism ive ary ural".split())
DEMONYM_ENDINGS = tuple("ish an ans ese ic iots? i".split())
# As in Marxist and Methodism.
CREED_ENDINGS = ("ist", "ists", "ism")
OTHER_DEMONYMS = tuple("french german dutch swiss greek czech welsh".split())
# As in Robbie and Maggy.
DIMINUTIVE_ENDINGS = ("ie", "y")
PET_NAME_ENDINGS = (*DIMINUTIVE_ENDINGS, "ey", "i", "o")
# Letters that a pet name may change for another of the same sound: Isabel and Izzy.
SAME_SOUNDS = {"z": "s", "c": "k"}
_VOWELS = "aeiouy"
_STEM_LENGTHS = (3, 4)
_LOCALES = ("en_US", "en_GB", "en_IE", "en_NZ")
_OTHER_COUNTRIES = (
    "United States, US, USA, America, UK, Britain, Great Britain, England, Wales, Scotland, "
    "Northern Ireland, Russia, Soviet Union, USSR, Europe, European Union, EU, Union, Africa, Asia, "
    "Czechia, Czechoslovakia, Slovakia, Yugoslavia, Bosnia, Türkiye, North Macedonia, Kosovo, "
    "Syria, Libya, Laos, South Korea, North Korea, Kyrgyzstan, Palestine, Holland, Strasbourg"
)

WORDS = Lexicon(
    headings=frozenset(
        """judgment order facts procedure coram held versus vs annex annexure exhibit docket keywords
        catchwords citation affidavit tel fax email memo ref bcc fwd encl fyi inter alia versa
        honble ble ors anr adv advs aor crl scc""".split()
    ),
    calendar=frozenset(
        """january february march april may june july august september october november december
        monday tuesday wednesday thursday friday saturday sunday mon tue tues wed thu thur thurs
        fri""".split()
    ),
    law_words=LAW_WORDS,
    places=frozenset("canton district province township".split()),
    noun_endings=tuple("tion tions ment ments ity ities ness ism ology ical ized ised".split()),
    surnames_too=frozenset("lord judge master major dame an he she so to you no do".split()),
)


@cache
def countries() -> frozenset[str]:
    """Folded names of states and continents, and of the seats of international courts."""
    from faker.providers.address.en import Provider

    names = [*Provider.countries, *_OTHER_COUNTRIES.split(", ")]
    return frozenset(" ".join(words(name)) for name in names)


@cache
def given_names() -> dict[str, str]:
    """Folded English given names, each with "m" or "f" where it goes with only one."""
    men = {fold(name) for name in listed_names(_LOCALES, "first_names_male")}
    women = {fold(name) for name in listed_names(_LOCALES, "first_names_female")}
    return dict.fromkeys(men, "m") | dict.fromkeys(women, "f") | dict.fromkeys(men & women, "")


@cache
def nicknames(given: str) -> frozenset[str]:
    """The short forms of a folded given name: those on record, and those made in the usual ways."""
    if given not in given_names():
        return listed_nicknames(given)
    return listed_nicknames(given) | _diminutives(given)


def listed_nicknames(given: str) -> frozenset[str]:
    return frozenset(_nickname_table().get(given, ()))


def _diminutives(given: str) -> set[str]:
    """Robie, Robbie, Roby and Robby for Robert."""
    made = set()
    for length in _STEM_LENGTHS:
        stem = given[:length]
        if len(given) > length + 1 and stem[-1] not in _VOWELS:
            for ending in DIMINUTIVE_ENDINGS:
                made |= {stem + ending, stem + stem[-1] + ending}
    return made - {given}


@cache
def _nickname_table() -> dict[str, set[str]]:
    from nicknames import NickNamer

    return dict(NickNamer().nickname_lookup)
