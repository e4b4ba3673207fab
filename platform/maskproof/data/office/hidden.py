"""Text that a file holds but does not show."""


def with_hidden(text: str, hidden: list[str]) -> str:
    """Hidden text follows the body, once each. It is dropped where there is no body: that is a scan."""
    extras = dict.fromkeys(filter(None, map(str.strip, hidden))) if text.strip() else {}
    return "\n\n".join([text.strip(), *extras])


def author(name: str | None) -> str:
    """Says what the name is, since a user name alone would not be recognised as one."""
    return f"Author: {name.strip()}" if name and name.strip() else ""
