"""Word lists: given names, nicknames, countries, and the words that mark kinds of organisation."""

from functools import cache

from maskproof.core.text import fold, words
from maskproof.lang.name_lists import listed_names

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
    prosecutor rapporteur others another author chairman clerk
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
ID_WORDS = frozenset("abn acn tfn ssn nhs bsb iban vat gst id zip".split())
_OTHER_COUNTRIES = (
    "United States, US, USA, America, UK, Britain, Great Britain, England, Wales, Scotland, "
    "Northern Ireland, Russia, Soviet Union, USSR, Europe, European Union, EU, Union, Africa, Asia, "
    "Czechia, Czechoslovakia, Slovakia, Yugoslavia, Bosnia, Türkiye, North Macedonia, Kosovo, "
    "Syria, Libya, Laos, South Korea, North Korea, Kyrgyzstan, Palestine, Holland, Strasbourg"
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
    men, women = (
        set(map(fold, listed_names(("en_US", "en_GB", "en_IE", "en_NZ"), f"first_names_{sex}")))
        for sex in ("male", "female")
    )
    return dict.fromkeys(men, "m") | dict.fromkeys(women, "f") | dict.fromkeys(men & women, "")


@cache
def nicknames(given: str) -> frozenset[str]:
    """The short forms of a folded given name: those on record, and those made in the usual ways."""
    stems = {
        given[:end] for end in (3, 4) if end < len(given) - 1 and given[end - 1] not in "aeiouy"
    }
    pets = {
        stem + double + ending
        for stem in stems
        for double in ("", stem[-1])
        for ending in ("y", "ie")
    }
    return (
        listed_nicknames(given) | pets - {given}
        if given in given_names()
        else listed_nicknames(given)
    )


def listed_nicknames(given: str) -> frozenset[str]:
    return frozenset(_nicknames().get(given, ()))


@cache
def _nicknames() -> dict[str, set[str]]:
    from nicknames import NickNamer

    return dict(NickNamer().nickname_lookup)
