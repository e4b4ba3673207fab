"""The words by which the leak check reads Portuguese."""

from maskproof.lang.patterns import folded_set
from maskproof.lang.topics.clues import Clues

WORDS = Clues(
    people_headings=("de", "para", "cc", "nome", "assinado"),
    address_units=folded_set("apartamento apto ap bloco lote quadra andar CEP postal"),
    streets=frozenset(),
    leading_streets=folded_set("rua avenida av praça travessa largo alameda estrada rodovia"),
    street_endings=(),
    numbered_things=folded_set(
        """art arts artigo artigos inciso parágrafo alínea n no número p pp pág fl fls folha
        folhas página capítulo título anexo documento peça peças tabela item itens ponto vol
        lei decreto súmula testemunha idade"""
    ),
    after_a_count=folded_set("de do da dos das e"),
    beside_names=folded_set(
        """tio tia vulgo prefeito prefeita senador deputado diretora chefe empresa rel des data
        telefone tel fax endereço nome"""
    ),
    not_names=folded_set(
        """cf ibid cit fls dje habeas corpus caput parquet decisum código lei decreto portaria
        regimento súmula convenção constituição ltda"""
    ),
    word_endings=tuple(
        "mente ção ções idade idades ismo mento mentos ência ências ância tório tória logia".split()
    ),
)
