"""What hardening spares in German, and what it reads beside it."""

from maskproof.lang.patterns import folded_set
from maskproof.lang.topics.hardening import HardeningWords

WORDS = HardeningWords(
    legal_words=folded_set(
        """abweisen Abweisung Akte anfechten angefochten Angeklagte Anklage Anordnung anordnen
        Anspruch Antrag Anwalt Anwendung Artikel aufheben Aufhebung Auslegung Bedingung
        Begehren begründen Begründung Behörde Beklagte Berufung Bescheid Beschluss
        Beschuldigte Beschwerde Bestimmung Beweis beantragen Busse darlegen Eingabe Einsprache
        Einspruch eintreten Einwand Entschädigung Entscheid Entscheidung erheben erkennen
        Ermessen erwägen Erwägung Feststellung feststellen Forderung freisprechen Freispruch
        Frist Gebühr Gehör geltend Gericht gerichtlich Gesetz gesetzlich Gesuch Grundsatz
        Gutachten gutheissen Gutheissung Haft Haftung Instanz instanzlich kantonal Kammer
        Klage klagen Kläger Kosten Legitimation Massnahme Nichtigkeit offensichtlich Partei
        Pflicht Praxis Prozess prüfen Recht rechtlich rechtskräftig Rechtsmittel
        Rechtsprechung rechtswidrig Rekurs Revision Richter Rückweisung Rüge rügen Sache
        Sachverhalt Schaden schuldig Stellungnahme Strafe Streit Tatbestand Tatsache
        unbegründet unentgeltlich unzulässig Urteil Verfahren Verfassung Verfügung Verhandlung
        verletzen Verletzung Vernehmlassung verneinen bejahen Verordnung Vertrag verurteilen
        verwerfen Vollstreckung Voraussetzung vorbringen Vorschrift vorsorglich Willkür
        willkürlich Würdigung Zeuge zulässig zurückweisen zuständig Zuständigkeit Zustellung
        Abs Art Ziff lit vgl bzw"""
    ),
    filler_words=folded_set(
        """herr herrn frau geboren gestorben demnach demgegenüber insoweit insbesondere
        namentlich indessen vielmehr folglich mithin allerdings ebenfalls überdies sodann
        schliesslich vorliegend wonach wobei weshalb inwiefern diesbezüglich eventualiter
        lediglich grundsätzlich"""
    ),
    operative_headings=(
        r"demnach (?:erkennt|verfügt|beschliesst)\b",
        r"(?:hat|wird)\b[^\n]{0,80}(?:für Recht erkannt|beschlossen|entschieden):",
        r"(?:Tenor|Dispositiv|Spruch|Urteilsformel)[.:]?[ \t\r]*$",
    ),
    outcomes=(
        r"(?:wird|werden|ist|sind)\b[^.]{0,120}\b(?:ab(?:ge|zu)w(?:ie|ei)sen|gut(?:ge|zu)heissen|auf(?:gehoben|zuheben)|zurück(?:gewiesen|zuweisen)|verworfen|bestätigt|auferlegt|eingetreten|freigesprochen)",
        "zu (?:be)?zahlen|zu entschädigen",
    ),
    before_its_date=("vom",),
    weekdays=tuple("Montag Dienstag Mittwoch Donnerstag Freitag Samstag Sonntag".split()),
    birth_or_death=tuple(
        r"""geboren geb\. gestorben gest\. verst(?:orben|arb) starb Geburts(?:datum|tag|jahr)
        Jahrgang Jg\.""".split()
    ),
    before_a_life_date=("am", "im", "im Jahre?"),
    after_a_birth=(
        "geboren(?:e[nmrs]?)?",
        "(?:ge|ver)storben(?:e[nmrs]?)?",
        "(?:ver)?starb",
        "zur Welt",
    ),
    before_a_birthplace=(
        "geboren",
        r"geb\.",
        "Geburtsort",
        "Heimatort",
        "gebürtig",
        "Bürger(?:in)? von",
    ),
    in_a_place=("in", "bei", "aus"),
    name_notes=("ausgesprochen", "Aussprache", "geborene", "eigentlich"),
    before_a_title=tuple("Roman Buch Film Serie Album Lied Oper Gedicht Gemälde Titel".split()),
    infinitive_endings=("en", "rn", "ln"),
    vaguer_dates={
        "am": ("im Jahr {year}", "in den {decade}er Jahren"),
        "vom": ("aus dem Jahr {year}", "aus den {decade}er Jahren"),
        "im": ("im Jahr {year}", "in den {decade}er Jahren"),
    },
    before_a_limit=folded_set("bis spätestens frühestens und oder"),
)
