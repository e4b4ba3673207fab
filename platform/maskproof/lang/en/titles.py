"""The words that stand around a name: titles before it, particles in it and suffixes after it."""

MALE_TITLES = frozenset("mr mister sir lord herr monsieur".split())
FEMALE_TITLES = frozenset("mrs ms miss madam madame mme mlle dame lady frau smt".split())
TITLES = (
    MALE_TITLES
    | FEMALE_TITLES
    | frozenset(
        "mx messrs dr doctor prof professor rev reverend hon judge justice magistrate sgt sergeant "
        "constable inspector detective officer capt captain col colonel lt lieutenant shri sri".split()
    )
)
PARTICLES = frozenset(
    "of the and de del della di da das do dos du des la le les van von der den ter ten zu zur af av "
    "al el bin bint ibn ben".split()
)
SUFFIXES = frozenset("jr jnr sr snr ii iii iv vi vii viii ix xi xii esq qc kc phd md".split())
