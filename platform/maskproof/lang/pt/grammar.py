"""The little words of Portuguese, and how it inflects."""

from maskproof.lang.patterns import folded_set
from maskproof.lang.topics.grammar import Grammar

WORDS = Grammar(
    function_words=folded_set(
        """e ou nem mas porém que se como quando porque embora enquanto pois não ante após até
        com contra de desde durante em entre mediante para perante por sem sob sobre conforme
        antes depois"""
    ),
    pronouns_and_verbs=folded_set(
        """eu tu ele ela nós eles elas você me te lhe lhes lo la quem qual quais cujo cuja onde
        isto isso sou é são era eram foi foram será seria seja sejam fosse ser sido sendo está
        estão estava estar há havia houve haver tem têm tinha teve tenha ter tendo pode podem
        deve devem também mais menos muito já ainda assim então além nunca só mesmo mesma
        outro outra outros portanto contudo"""
    ),
    determiners=folded_set(
        """o a os as um uma uns umas do da dos das ao aos no na nos nas num numa pelo pela pelos
        pelas este esta estes estas esse essa esses essas aquele aquela deste desta desse
        dessa neste nesta nesse nessa meu minha seu sua seus suas nosso nossa cada nenhum
        nenhuma algum alguma todo toda todos todas"""
    ),
    conjunction="e",
    stemmer="portuguese",
    locales=("pt_PT", "pt_BR"),
)
