"""Italian words that often have a capital, and name nobody."""

from maskproof.lang.topics.lexicon import Lexicon

WORDS = Lexicon(
    headings=frozenset(
        """fatti fatto diritto motivi sentenza ordinanza dispositivo considerando allegato
        conclusioni composizione nome cognome""".split()
    ),
    calendar=frozenset(
        """gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre
        dicembre""".split()
    ),
    law_words=frozenset(
        """legge codice convenzione costituzione trattato protocollo direttiva regolamento decreto
        articolo art""".split()
    ),
    places=frozenset("cantone canton comune distretto provincia citta".split()),
    noun_endings=tuple("zione zioni mento menti mente ismo".split()),
    surnames_too=frozenset("giudice signore corte".split()),
)
