"""The names of fields and columns in Portuguese forms and tables."""

from maskproof.lang.phrases import phrases
from maskproof.lang.topics.fields import Fields

WORDS = Fields(
    names=phrases("nome, nomes"),
    personal_names=phrases("sobrenome, apelido, apelidos, nome completo, nome próprio, filiação"),
    people=phrases("""cliente, paciente, empregado, inquilino, titular, testemunha, filho, pai, mãe,
        cônjuge, médico"""),
    addresses=phrases("endereço, morada, logradouro, rua"),
    places=phrases("cidade, localidade, bairro, naturalidade"),
    births=phrases("data de nascimento, nascimento"),
    ages=phrases("idade"),
    qualifiers=phrases("do, da, de, e, número"),
    mail_headers=phrases("De, Para"),
    not_values=phrases("desconhecido, nenhum, sim, não, valor, assinatura"),
)
