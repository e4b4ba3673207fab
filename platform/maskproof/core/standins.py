"""What a masked stretch looks like in released text, whichever tool wrote it."""

import regex

BLANK = "<mask>"
# A party's letter in a Swiss ruling, with its underscores: A.________ or A.B.________
PARTY = regex.compile(r"(?<!\w)(?:\p{Lu}{1,2}\d?\.){1,6}_{2,}")
STAND_IN = regex.compile(
    rf"{BLANK}|{PARTY.pattern}"
    r"|\[\p{Lu}[\p{Lu}_ ]{2,30}(?:[-_ ]?\d+)?\]|<\p{Lu}[\p{Lu}_]{2,30}(?:[-_]?\d+)?>"
    r"|(?i:\[(?:redacted|name|person[-_ ]?\d*)\])|█+|\*{3,}|\bX{3,}\b|_{3,}"
)
PERSON_STAND_IN = regex.compile(rf"{BLANK}|{PARTY.pattern}|(?i:[\[<](?:person|name)[-_ ]?\d*[\]>])")
