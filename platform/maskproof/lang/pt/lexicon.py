"""Portuguese words that often have a capital, and name nobody."""

from maskproof.lang.topics.lexicon import Lexicon

WORDS = Lexicon(
    headings=frozenset(
        """acordao ementa relatorio voto votos decisao sentenca despacho dispositivo fundamentacao
        anexo nome sobrenome apelido""".split()
    ),
    calendar=frozenset(
        """janeiro fevereiro abril maio junho julho agosto setembro outubro novembro dezembro""".split()
    ),
    law_words=frozenset(
        """lei codigo convencao constituicao tratado protocolo diretiva regulamento decreto sumula
        artigo art""".split()
    ),
    noun_endings=tuple(
        "acao acoes mento mentos mente ismo idade idades ativo ativa issimo encia encias".split()
    ),
    surnames_too=frozenset("juiz camara".split()),
)
