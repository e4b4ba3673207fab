"""The invented name and sentence that the test files hold."""

NAME = "Orla Venn"
BODY = "The appeal of [PERSON-1] is dismissed."
ORIGINAL = f"The appeal of {NAME} is dismissed."
