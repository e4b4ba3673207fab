"""Words that say what the number beside them is, in Italian."""

from maskproof.lang.phrases import phrases
from maskproof.lang.topics.codes import Codes

WORDS = Codes(
    phones=phrases("telefono, cellulare, cell, recapito"),
    cases=phrases("ricorso, procedimento, causa, fascicolo, RG, R.G., RGNR, incarto"),
    ids=phrases("""codice fiscale, C.F., partita IVA, P.IVA, conto, conto corrente, c/c,
        passaporto, carta d’identità, patente, tessera sanitaria, targa, targato,
        targata, matricola, polizza"""),
    id_endings=(),
    postcodes=phrases("CAP, codice postale"),
    handles=phrases("nome utente"),
    number_signs=("nn?\\.", "numero"),
    fillers=("è", "il", "al"),
    at_signs=("chiocciola",),
    dots=("punto",),
)
