"""How hardening guesses that an English word is a verb, which its spelling does not show."""

# A word that follows one of these is a verb.
BEFORE_A_VERB = frozenset(
    "i we you he she it they who can could may might must shall should will would did".split()
)
IRREGULAR_VERBS = frozenset(
    """ate began begun bought broke brought built came caught chose drove fell fled fought gave given
    got grew kept knew led left lost made met paid put ran rose sang sat saw seen sent sold spent
    spoke stole stood struck taken taught threw told took underwent undertook went withdrew won
    wore written wrote""".split()
)
PAST_ENDING = "ed"
# A word with this ending is a verb if one of these follows it: "stating that", "presenting a".
PARTICIPLE_ENDING = "ing"
AFTER_A_VERB = frozenset("a an the that to his her its their him them".split())
