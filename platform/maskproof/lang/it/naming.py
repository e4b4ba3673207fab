"""What stands beside a name in Italian."""

from maskproof.lang.patterns import folded_set
from maskproof.lang.topics.naming import NameWords

_MALE = folded_set("Sig Signor Signore Sigg")
_FEMALE = folded_set("""Signora Signorina Sigra Dottoressa Professoressa Dottssa Profssa""")

WORDS = NameWords(
    male=_MALE,
    female=_FEMALE,
    honorifics=_MALE | _FEMALE | folded_set("Dott Dottor Dr Avv Prof Ing Geom Rag Arch Mons"),
    married=folded_set("Signora Sigra"),
    offices=folded_set(
        """Avvocato Avvocata Dottore Professor Professore Giudice Notaio Onorevole On Don
        Maresciallo Ispettore Commissario Ingegnere"""
    ),
    particles=folded_set("di de del della dello dei degli delle da dal dalla lo la d"),
    roles=folded_set(
        """ricorrente ricorrenti resistente opponente attore attrice convenuto convenuta
        appellante appellato imputato imputata accusato indagato testimone teste vittima
        difensore patrocinatore presidente cancelliere cancelliera procuratore consigliere
        relatore perito direttore segretario parte marito moglie coniugi figlio figlia padre
        madre fratello sorella gentile egregio caro cara oggetto"""
    ),
    public_words=folded_set(
        """corte tribunale cassazione camera sezione pretura pretore procura ministero ministro
        governo parlamento senato assemblea commissione comitato consiglio autorità ufficio
        dipartimento agenzia amministrazione polizia carabinieri questura prefettura comune
        provincia regione cantone confederazione repubblica regno stato stati"""
    ),
    named_after=folded_set(
        """via viale piazza corso parco liceo scuola università ospedale clinica ponte fondazione
        istituto premio banca gruppo"""
    ),
    male_kin=folded_set("marito padre figlio fratello zio"),
    female_kin=folded_set("moglie vedova madre figlia sorella zia"),
    versus=folded_set("c contro"),
)
