"""German words that often have a capital, and name nobody."""

from maskproof.lang.topics.lexicon import Lexicon

WORDS = Lexicon(
    headings=frozenset(
        """tenor grunde tatbestand sachverhalt urteil beschluss verfugung leitsatz leitsatze rubrum
        dispositiv besetzung gegenstand regeste kosten inhalt anlage anlagen beilage
        beilagen anhang antrag antrage beweis datum seite summe gesamt fazit ergebnis
        hinweis name vorname nachname ort""".split()
    ),
    calendar=frozenset(
        """januar janner februar marz april mai juni juli august september oktober november
        dezember montag dienstag mittwoch donnerstag freitag samstag sonntag""".split()
    ),
    law_words=frozenset(
        """gesetz gesetzes verordnung richtlinie artikel art abs satz ziff nr rn aufl verfassung
        konvention abkommen""".split()
    ),
    places=frozenset("kanton kantons gemeinde stadt bezirk bezirks kreis".split()),
    noun_endings=tuple(
        """ung ungen heit heiten keit keiten schaft schaften tion tionen itat itaten ismus nis nisse
        nisses nissen ische ischen ischer isches liche lichen licher liches erin erinnen""".split()
    ),
    surnames_too=frozenset("richter herr amt".split()),
)
