"""Words that say what the number beside them is, in Spanish."""

from maskproof.lang.phrases import phrases
from maskproof.lang.topics.codes import Codes

WORDS = Codes(
    phones=phrases("teléfono, tfno, tlf, telf, móvil, celular"),
    cases=phrases("""demanda, asunto, expediente, recurso, procedimiento, autos, diligencias, rollo,
        NIG"""),
    ids=phrases("""DNI, D.N.I., NIE, NIF, CIF, NHC, NASS, NUSS, CIP, CIPA, CURP, RFC, RUT, CUIT,
        cédula, pasaporte, cuenta, tarjeta, seguridad social, historia clínica,
        episodio, colegiado, NºCol, matrícula, póliza"""),
    id_endings=(),
    postcodes=phrases("CP, código postal"),
    handles=phrases("usuario, nombre de usuario"),
    number_signs=("núm\\.", "números?"),
    fillers=tuple("es era el al".split()),
    at_signs=("arroba",),
    dots=("punto",),
)
