"""Words that say what the number beside them is, in French."""

from maskproof.lang.phrases import phrases
from maskproof.lang.topics.codes import Codes

WORDS = Codes(
    phones=phrases("tél, téléphone, portable, télécopie, joignable"),
    cases=phrases("affaire, requête, requêtes, dossier, pourvoi, RG, procédure, cause"),
    ids=phrases("""compte, RIB, passeport, carte, carte d’identité, CNI, permis, permis de
        conduire, sécurité sociale, NIR, AVS, SIREN, SIRET, RCS, immatriculation,
        immatriculé, immatriculée, plaque, matricule, écrou, référence"""),
    id_endings=(),
    postcodes=phrases("code postal, NPA"),
    handles=phrases("identifiant, pseudo, nom d’utilisateur"),
    number_signs=("n\\.?[°º]s?\\.?", "numéros?"),
    fillers=tuple("est était le au sous".split()),
    at_signs=("arobase",),
    dots=("point",),
)
