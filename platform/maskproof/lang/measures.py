"""The names of currencies and units in each language, from the Unicode CLDR by way of Babel."""

from collections.abc import Iterable
from functools import cache

from maskproof.lang.packs import DEFAULT_LANGUAGE, pack_for
from maskproof.lang.phrases import folded_phrase

_SINGULAR_AND_PLURAL = (1, 2)
_TIME_UNITS = "duration-year duration-month duration-week duration-day duration-hour".split()
_MEASURES = """concentr-percent length-millimeter length-centimeter length-meter length-kilometer
    length-foot length-mile area-square-meter area-square-kilometer area-square-foot
    area-square-mile area-hectare area-acre volume-liter volume-cubic-meter mass-milligram mass-gram
    mass-kilogram mass-tonne""".split()
# ISO 4217 gives such codes to gold, silver and other things that are no country's money.
_NOT_MONEY = "X"


@cache
def currency_codes() -> frozenset[str]:
    """The ISO 4217 codes, past and present."""
    from babel import Locale

    return frozenset(map(str, Locale(DEFAULT_LANGUAGE).currencies))


@cache
def currency_names(language: str) -> frozenset[str]:
    """Folded phrases such as "livres turques"."""
    from babel import Locale
    from babel.numbers import get_currency_name

    locale = Locale(pack_for(language))
    names = (
        get_currency_name(code, count, locale)
        for code in currency_codes()
        if not code.startswith(_NOT_MONEY)
        for count in _SINGULAR_AND_PLURAL
    )
    # A former currency's name ends with its years, in brackets.
    return frozenset(folded_phrase(name.partition("(")[0]) for name in names)


@cache
def time_units(language: str) -> frozenset[str]:
    return _unit_names(_TIME_UNITS, language)


@cache
def measures(language: str) -> frozenset[str]:
    """Per cent, and the units of length, area, volume and mass."""
    return _unit_names(_MEASURES, language)


def _unit_names(units: Iterable[str], language: str) -> frozenset[str]:
    from babel.units import format_unit

    return frozenset(
        folded_phrase(format_unit(count, unit, locale=pack_for(language)).replace(str(count), ""))
        for unit in units
        for count in _SINGULAR_AND_PLURAL
    )
