"""Words that say what the number beside them is, in Portuguese."""

from maskproof.lang.phrases import phrases
from maskproof.lang.topics.codes import Codes

WORDS = Codes(
    phones=phrases("telefone, fone, telemóvel, celular"),
    cases=phrases("processo, autos, recurso, apelação, agravo, inquérito, proc"),
    ids=phrases("""CPF, CNPJ, NIF, NISS, CNH, CTPS, PIS, OAB, CRM, identidade, cartão, cartão de
        cidadão, contribuinte, utente, passaporte, conta, conta corrente, agência,
        matrícula, placa, apólice"""),
    id_endings=(),
    postcodes=phrases("CEP, código postal"),
    handles=phrases("usuário, utilizador, nome de usuário"),
    number_signs=("números?",),
    fillers=tuple("é era sob o".split()),
    at_signs=("arroba",),
    dots=("ponto",),
)
