"""The names of fields and columns in forms and tables. `Codes` has those of numbers."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Fields:
    """A form has too few words to tell its language by, so the rules read all packs together."""

    # A file or a firm has a name too. Only a person has a surname.
    names: frozenset[str]
    personal_names: frozenset[str]
    # As in "client name", or a column headed "Client".
    people: frozenset[str]
    addresses: frozenset[str]
    places: frozenset[str]
    births: frozenset[str]
    ages: frozenset[str]
    # Words that do not change what a field holds, as in "your home address".
    qualifiers: frozenset[str]
    mail_headers: frozenset[str]
    # What fills an empty field, and other common headings.
    not_values: frozenset[str]
