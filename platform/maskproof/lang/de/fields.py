"""The names of fields and columns in German forms and tables."""

from maskproof.lang.phrases import phrases
from maskproof.lang.topics.fields import Fields

WORDS = Fields(
    names=phrases("Name, Namen"),
    personal_names=phrases(
        "Vorname, Vornamen, Nachname, Familienname, Geburtsname, Zuname, Rufname"
    ),
    people=phrases("""Kunde, Kundin, Mandant, Patient, Patientin, Patienten, Mitarbeiter, Mieter,
        Inhaber, Zeuge, Zeugin, Kind, Vater, Mutter, Arzt"""),
    addresses=phrases("Adresse, Anschrift, Wohnanschrift, Straße, Hausnummer"),
    places=phrases("Ort, Wohnort, Stadt, Geburtsort, Heimatort"),
    births=phrases("Geburtsdatum, Geburtstag, geboren, geb"),
    ages=phrases("Alter"),
    qualifiers=phrases("des, der, und, Nr, Nummer"),
    mail_headers=phrases("Von, An, Kopie"),
    not_values=phrases(
        "unbekannt, keine, ja, nein, alle, Datum, Betrag, Unterschrift, Beruf, Land"
    ),
)
