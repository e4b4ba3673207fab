"""What stands beside a name in German."""

from maskproof.lang.patterns import folded_set
from maskproof.lang.topics.naming import NameWords

_MALE = folded_set("Herr Herrn Hr")
_FEMALE = folded_set("Frau Fräulein Frl")

WORDS = NameWords(
    male=_MALE,
    female=_FEMALE,
    honorifics=_MALE
    | _FEMALE
    | folded_set("Dr Prof Professor Professorin Dipl Ing Mag lic iur med Dres"),
    married=frozenset(),
    offices=folded_set(
        """Rechtsanwalt Rechtsanwältin RA Advokat Advokatin Fürsprecher Notar Notarin Richter
        Richterin Bundesrichter Bundesrichterin Gerichtsschreiber Gerichtsschreiberin
        Staatsanwalt Staatsanwältin Oberrichter Oberrichterin Richters Rechtsanwalts Doktor Pfarrer"""
    ),
    particles=folded_set("von vom van zu zur zum der den ter ten de"),
    roles=folded_set(
        """Kläger Klägers Klägerin Beklagte Beklagter Beklagten Angeklagte Angeklagter
        Angeklagten Beschuldigte Beschuldigter Beschuldigten Beschwerdeführer
        Beschwerdeführers Beschwerdeführerin Beschwerdegegner Beschwerdegegners
        Beschwerdegegnerin Antragsteller Antragstellers Antragstellerin Antragsgegner
        Antragsgegnerin Gesuchsteller Gesuchstellerin Zeuge Zeugen Zeugin Geschädigte
        Geschädigten Betroffene Betroffenen Verteidiger Verteidigerin Anwalt Anwältin
        Präsident Präsidentin Vorsitzende Vorsitzender Vorsitzenden Sachverständige
        Sachverständigen Gutachter Partei Parteien Geschäftsführer Ehemann Ehefrau Sohn
        Tochter Vater Mutter Bruder Schwester Eheleute Familie geehrte geehrter Liebe Lieber
        Hallo Betreff"""
    ),
    public_words=folded_set(
        """Gericht Gerichts Gerichtshof Amtsgericht Landgericht Oberlandesgericht Bundesgericht
        Bundesgerichts Bundesgerichtshof Bezirksgericht Kantonsgericht Obergericht
        Verwaltungsgericht Arbeitsgericht Sozialgericht Finanzgericht Handelsgericht
        Strafgericht Zivilgericht Kammer Senat Abteilung Vorinstanz Staatsanwaltschaft Polizei
        Behörde Amt Bundesamt Finanzamt Ministerium Departement Minister Regierung
        Regierungsrat Bundesrat Bundestag Parlament Kommission Ausschuss Gemeinde Kanton
        Kantons Bund Republik Bundesrepublik Staat"""
    ),
    named_after=folded_set(
        """Strasse Platz Gasse Weg Allee Park Haus Schule Gymnasium Universität Klinik Spital
        Brücke Stiftung Institut Preis Bank Gruppe Verlag"""
    ),
    male_kin=folded_set(
        "Ehemann Ehemanns Vater Vaters Sohn Sohnes Bruder Bruders Onkel Neffe Enkel"
    ),
    female_kin=folded_set("Ehefrau Witwe Mutter Tochter Schwester Tante Nichte Enkelin"),
    versus=folded_set("gegen"),
)
