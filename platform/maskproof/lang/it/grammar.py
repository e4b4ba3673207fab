"""The little words of Italian, and how it inflects."""

from maskproof.lang.patterns import folded_set
from maskproof.lang.topics.grammar import Grammar

WORDS = Grammar(
    function_words=folded_set(
        """e ed o od oppure ma però né che se come quando perché poiché mentre benché non a ad di
        da in con su per tra fra senza contro verso presso dopo prima durante secondo sotto
        sopra entro oltre circa mediante avverso nonché"""
    ),
    pronouns_and_verbs=folded_set(
        """io tu egli ella lui lei noi voi essi esse esso essa mi ti si ci vi ne li chi cui quale
        quali ciò dove sono è era erano fu furono sarà sarebbe sia siano fosse stato stata
        stati state essere essendo ho ha hanno aveva avevano ebbe avrebbe abbia avere aver
        avuto viene veniva venne può possono deve devono anche più meno molto già ancora poi
        quindi pertanto tuttavia inoltre infatti così mai solo altro altra altri stesso stessa"""
    ),
    determiners=folded_set(
        """il lo la i gli le un uno una del dello della dei degli delle al allo alla ai agli alle
        dal dallo dalla dai dagli dalle nel nello nella nei negli nelle sul sullo sulla sui
        sugli sulle col questo questa questi queste quel quello quella quei quelle mio mia suo
        sua suoi sue loro ogni tale tali nessun nessuna tutti tutte"""
    ),
    conjunction="e",
    stemmer="italian",
    locales=("it_IT",),
    elided=folded_set("c d l un all dall dell nell sull coll quell quest anch"),
)
