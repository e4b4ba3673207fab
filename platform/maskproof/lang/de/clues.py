"""The words by which the leak check reads German."""

from maskproof.lang.patterns import folded_set
from maskproof.lang.topics.clues import Clues

WORDS = Clues(
    people_headings=("von", "an", "cc", "name", "vorname", "nachname", "gez"),
    address_units=folded_set("Postfach PLZ Postleitzahl Wohnung Stiege Hausnummer"),
    streets=frozenset(),
    leading_streets=frozenset(),
    street_endings=(
        "strasse",
        "str",
        "gasse",
        "weg",
        "platz",
        "allee",
        "ufer",
        "damm",
        "chaussee",
        "steig",
    ),
    numbered_things=folded_set(
        """Art Artikel Abs Absatz Ziff Ziffer lit Satz Nr Nummer Rn Rz Rdnr Randnummer N S Seite
        E Erw Erwägung Band Bd Aufl Kapitel Anlage Anhang Beilage act Blatt Bl Tabelle Punkt
        BGE Zeuge Kläger Beklagte Beschwerdeführer Beschwerdeführerin Beschwerdegegner
        Beschwerdegegnerin Alter zu"""
    ),
    after_a_count=folded_set("der des von ff f"),
    beside_names=folded_set(
        """Onkel Tante Kind Kinder Firma Bürgermeister Bürgermeisterin Kanzler Kanzlerin Chef
        Direktor Direktorin Leiter Leiterin Sprecher Sprecherin geb geborene alias Datum
        Telefon Tel Fax Adresse Name"""
    ),
    not_names=folded_set(
        """Aufl Hrsg Rdnr Ziff Erw Urk Urt Beschl Rspr Drucks Abschn Buchst Halbs Anm vgl bzw
        insb insbes ggf evtl inkl zzgl juris Mio Mrd Euro Franken"""
    ),
    word_endings=tuple(
        """ung ungen heit heiten keit keiten schaft schaften tion tionen ität ismus erin erinnen
        liche lichen licher liches ische ischen ischer isches""".split()
    ),
)
