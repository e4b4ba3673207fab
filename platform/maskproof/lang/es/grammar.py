"""The little words of Spanish, and how it inflects."""

from maskproof.lang.patterns import folded_set
from maskproof.lang.topics.grammar import Grammar

WORDS = Grammar(
    function_words=folded_set(
        """y e o u ni pero sino que si como cuando porque aunque mientras pues no a ante bajo con
        contra de desde durante en entre hacia hasta mediante para por según sin sobre tras
        antes después conforme"""
    ),
    pronouns_and_verbs=folded_set(
        """yo tú él ella ello nosotros ellos ellas usted ustedes me te se nos le les lo quien
        quienes cual cuales cuyo cuya donde esto eso soy es son era eran fue fueron será sería
        sea sean fuera ser sido siendo está están estaba estaban estar he ha han había habían
        hubo haya hubiera haber hay tiene tienen tenía puede pueden podía debe deben también
        más menos muy ya aún así además entonces luego nunca solo mismo misma otro otra otros
        asimismo"""
    ),
    determiners=folded_set(
        """el la los las un una unos unas del al este esta estos estas ese esa esos esas aquel
        aquella mi mis su sus nuestro nuestra cada ningún ninguna algún alguna todo toda todos
        todas dicho dicha"""
    ),
    conjunction="y",
    stemmer="spanish",
    locales=("es_ES", "es_MX", "es_AR", "es_CO"),
)
