"""Words that say what the number beside them is, in German."""

from maskproof.lang.phrases import phrases
from maskproof.lang.topics.codes import Codes

WORDS = Codes(
    phones=phrases("""Telefon, Telefonnummer, Rufnummer, Handy, Handynummer, Mobil, Natel, Telefax,
        Durchwahl"""),
    cases=phrases("""Aktenzeichen, Az, Geschäftszeichen, Gz, Geschäftsnummer, Geschäfts-Nr,
        Verfahren, Beschwerde"""),
    ids=phrases("""Konto, Kto, BLZ, Bankleitzahl, Ausweis, Personalausweis, Reisepass,
        Führerschein, Kennzeichen, Kontrollschild, AHV, SVNR, IdNr, Steuer-ID, HRB, HRA,
        Police, Kreditkarte"""),
    id_endings=("nummer", "nr"),
    postcodes=phrases("PLZ, Postleitzahl"),
    handles=phrases("Benutzername, Nutzername"),
    number_signs=("nrn?\\.?", "nummer"),
    fillers=tuple("ist lautet war unter der".split()),
    at_signs=("at",),
    dots=("Punkt",),
)
