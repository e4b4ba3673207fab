"""What hardening spares in Italian, and what it reads beside it."""

from maskproof.lang.patterns import folded_set
from maskproof.lang.topics.hardening import HardeningWords

WORDS = HardeningWords(
    legal_words=folded_set(
        """accertamento accogliere accoglimento accusa ammissibile annullamento annullare appello
        applicabile applicazione arbitrario arbitrio articolo assolvere atto autorità avvocato
        azione camera cancelleria cantonale cassazione causa censura civile codice competente
        competenza concludere condanna condannare confermare considerando contestare contratto
        convenuto convenzione corte costituzionale danno decisione decreto dedurre detenzione
        dichiarare difensore difesa diritto dispositivo disposizione domanda eccezione esame
        esecuzione fatto fattispecie fondato giudice giudiziario giudizio giuridico
        giurisdizione giurisprudenza gravame impugnare impugnato impugnazione imputato
        inammissibile indennità infondato istanza istruttoria legale legge legittimità lite
        merito misura motivazione motivo multa norma notifica nullità obbligo opponente
        opposizione ordinanza parte pena penale perizia prescrizione pretesa procedimento
        procedura processo procuratore pronunciare prova provvedimento reato reclamo
        regolamento respingere responsabilità ricorrente ricorso rigettare rigetto rinviare
        rinvio ripetibili risarcimento sentenza spesa termine testimone tribunale udienza
        violare violazione comma cpv consid art"""
    ),
    filler_words=folded_set(
        """signor signora sig nato nata morto morta peraltro ossia ovvero invece nondimeno
        segnatamente altresì dunque comunque qualora laddove"""
    ),
    operative_headings=(r"per questi motivi\b", r"P\. ?Q\. ?M\b", r"dispositivo[.:]?[ \t\r]*$"),
    outcomes=(
        r"(?:è|sono|va|dev'essere|deve essere) (?:\w+ )?"
        r"(?:respint|accolt|annullat|confermat|rigettat|rinviat|inammissibil|post)[oaie]",
        "rigetta|accoglie|condanna|rifonderà",
    ),
    before_its_date=("del",),
    weekdays=tuple("lunedì martedì mercoledì giovedì venerdì sabato domenica".split()),
    birth_or_death=("nat[oaie]", "nacque", "mort[oa]", "decedut[oa]", "morì", "nascita", "classe"),
    before_a_life_date=("il", "nel", "l['’]"),
    before_a_birthplace=(
        "nat[oaie]",
        "nacque",
        "originari[oa] di",
        "attinente di",
        "luogo di nascita",
    ),
    in_a_place=("a", "ad", "in"),
    name_notes=("pronuncia", "traslitterat[oa]", "nata"),
    before_a_title=tuple(
        "romanzo libro film serie album canzone opera poesia dipinto intitolat[oa]".split()
    ),
    infinitive_endings=("are", "ere", "ire"),
    vaguer_dates={
        "il": ("nel {year}", "negli anni {decade}"),
        "del": ("del {year}", "degli anni {decade}"),
        "nel": ("nel {year}", "negli anni {decade}"),
    },
    before_a_limit=folded_set("prima dopo entro tra fra e o per verso oltre"),
)
