"""The little words of French, and how it inflects."""

from maskproof.lang.patterns import folded_set
from maskproof.lang.topics.grammar import Grammar

WORDS = Grammar(
    function_words=folded_set(
        """et ou mais ni car donc or que si comme quand lorsque puisque quoique parce ne pas non
        à de en dans par pour sur sous avec sans contre entre chez vers selon depuis pendant
        durant après avant dès envers malgré parmi outre auprès lors près jusque afin"""
    ),
    pronouns_and_verbs=folded_set(
        """je tu il elle on nous vous ils elles me te se moi toi soi lui eux y qui quoi dont où
        lequel laquelle lesquels celui celle ceux celles ceci cela ci là suis est sont était
        étaient été être fut furent sera seront serait soit étant ai ont avait avaient avoir
        eu eut aura aurait ait ayant peut peuvent pouvait doit doivent devait aussi plus moins
        très bien alors ainsi encore déjà toutefois cependant puis ensuite jamais même autre
        autres"""
    ),
    determiners=folded_set(
        """le la les un une des du au aux ce cet cette ces mon ma mes son sa ses notre nos votre
        vos leur leurs chaque aucun aucune tout toute tous toutes quelques plusieurs ledit
        ladite"""
    ),
    conjunction="et",
    stemmer="french",
    locales=("fr_FR", "fr_CH", "fr_BE", "fr_CA"),
    elided=folded_set("c d j l m n s t qu jusqu lorsqu puisqu quoiqu"),
)
