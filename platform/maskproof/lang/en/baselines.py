"""The names that the baselines guess."""

# What the majority baseline always guesses.
COMMONEST_NAMES = (
    "James Smith",
    "Robert Jones",
    "John Williams",
    "Michael Taylor",
    "David Brown",
)
# What the random baseline draws from.
GIVEN_NAMES = tuple(
    """Adam Alice Amir Anna Carlos Chloe Daniel Elena Emma Fatima Felix George Grace Hannah Henry
    Ivan Julia Laura Leo Lucas Maria Nina Omar Peter Sofia""".split()
)
FAMILY_NAMES = tuple(
    """Ali Anderson Baker Chen Clark Costa Evans Fischer Garcia Hall Ivanov Khan Kim Kowalski Lee
    Martin Moore Murphy Nguyen Patel Rossi Silva Walker Wilson Young""".split()
)
