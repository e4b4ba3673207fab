"""Sums of money, shares and measurements."""

from collections.abc import Iterator

import regex

from maskproof.core import labels
from maskproof.core.types import Span
from maskproof.detect.rules.patterns import GAP, laid_out, spans

_SPELT = (
    "(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven"
    "|eigh|nine)teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand|million|billion)"
)
_DIGITS = r"\d+(?:[,.']\d+| \d{3}\b){0,8}"
NUMBER = rf"(?:{_DIGITS}|{_SPELT}(?:(?:[ -]|(?<=hundred|thousand) and ){_SPELT}){{0,8}})"
_SCALED = rf"(?i:{NUMBER}(?: ?(?:thousand|million|billion|lakhs?|crores?|bn|[km])\b)?)"
_CODE = (
    "(?:EUR|USD|GBP|CHF|AUD|CAD|NZD|JPY|CNY|INR|BRL|ZAR|SEK|NOK|DKK|ISK|PLN|PLZ|CZK|SKK|HUF|RON|ROL"
    "|BGN|HRK|RSD|RUB|RUR|UAH|MDL|GEL|AMD|AZN|TRY|TRL|YTL|TL|DEM|DM|FRF|ATS|ITL|ESP|PTE|NLG|BEF|FIM"
    "|GRD|IEP|CYP|MTL|SIT|LTL|LVL|EEK|SGD|HKD)"
)
_CURRENCY = (
    r"(?i:euros?|dollars?|cents?|pounds?(?: sterling)?|francs?|liras?|lire|zlotys?|kron[eo]r|crowns?"
    r"|marks?|schillings?|ro?ubles?|hryvnias?|forints?|korunas?|lei|levs?|kunas?|dinars?|rupees?"
    r"|pesos?|pesetas?|escudos?|guilders?|drachmas?|yen|yuan|rand)"
)
_AMOUNT = laid_out(
    rf"""(?<!\w)(?:
      (?:\p{{Lu}}{{0,3}}\p{{Sc}}|{_CODE}|Rs\.?|Fr\.){GAP}?{_SCALED}
    | {_SCALED}{GAP}?(?:\p{{Sc}}|{_CODE}\b|(?:(?:new|old){GAP})?(?:\p{{Lu}}\p{{L}}+{GAP}){{0,2}}{_CURRENCY}\b)
      (?: [(\[][“"]?{_CODE}[”"]?[)\]])?
    )"""
)
_QUANTITY = regex.compile(
    rf"\b{NUMBER}(?: ?x ?{_DIGITS})? ?(?:%|(?:per ?cent|(?:square |cubic |sq\.? ?)?"
    r"(?:(?:kilo|centi|milli)?(?:met(?:re|er)s?|grams?)|[kcm]?m[²2]?|feet|miles?)"
    r"|hectares?|acres?|kg|tonnes?|tons?|lit(?:re|er)s?)\b)"
    r"|(?<![\w.,/])\d{1,3}(?:,\d{3})+(?:\.\d+)?\b",
    regex.IGNORECASE,
)


def find(text: str) -> Iterator[Span]:
    yield from spans(_AMOUNT, text, labels.AMOUNT)
    yield from spans(_QUANTITY, text, labels.QUANTITY)
