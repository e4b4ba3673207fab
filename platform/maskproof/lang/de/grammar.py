"""The little words of German, and how it inflects."""

from maskproof.lang.patterns import folded_set
from maskproof.lang.topics.grammar import Grammar

WORDS = Grammar(
    function_words=folded_set(
        """und oder aber sondern denn doch sowie weder noch dass ob weil wenn als wie da obwohl
        während bevor nachdem falls sofern soweit indem damit nicht ab an auf aus ausser bei
        bis durch entgegen für gegen gegenüber gemäss hinter in infolge innerhalb innert laut
        mit mangels nach neben ohne seit trotz über um unter von vor wegen zu zufolge zwischen
        betreffend bezüglich hinsichtlich aufgrund"""
    ),
    pronouns_and_verbs=folded_set(
        """ich du er sie es wir ihr mich mir dich dir sich ihn ihm ihnen uns euch man wer was wo
        wann warum welche welcher welches welchen welchem dessen deren denen dies bin ist sind
        war waren sei seien wäre wären gewesen wird werden wurde wurden worden werde würde
        würden hat haben hatte hatten habe hätte hätten kann können konnte könne könnte muss
        müssen musste müsse soll sollen sollte darf dürfen will wollen auch nur so dann dort
        hier daher deshalb jedoch zudem ferner somit dabei dazu davon darauf daran darin dafür
        dagegen bereits schon sehr mehr nie immer wieder zwar also"""
    ),
    determiners=folded_set(
        """der die das den dem des ein eine einen einem einer eines kein keine keinen keinem
        keiner keines dieser diese dieses diesen diesem jeder jede jedes jeden jedem jener
        jene alle allen aller mein meine meinen meinem meiner sein seine seinen seinem seiner
        seines ihre ihren ihrem ihrer ihres unser unsere am im ins ans vom zum zur beim"""
    ),
    conjunction="und",
    stemmer="german",
    locales=("de_DE", "de_AT", "de_CH"),
    name_endings=("s",),
    capitalises_nouns=True,
)
