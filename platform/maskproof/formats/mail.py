"""An e-mail that is attached to a document."""

import email
import email.policy
from email.message import EmailMessage

import regex

from maskproof.core.errors import UnscorableError
from maskproof.formats import pictures
from maskproof.formats.html import parts as html_parts
from maskproof.formats.html import text as html_text
from maskproof.formats.part import DAMAGED, Collector

_PLACE = "e-mail"
_MAIL_HEADER = regex.compile(rb"^(?:from|mime-version|received|message-id):", regex.I | regex.M)
_ANY_HEADER = regex.compile(rb"[\w-]+:|From ")
_PROSE_HEADERS = ("from", "to", "cc", "bcc", "reply-to", "sender", "subject")
_BOILERPLATE_HEADERS = ("mime-version", "content-type", "content-transfer-encoding", "x-mailer")


def is_mail(data: bytes) -> bool:
    return bool(_ANY_HEADER.match(data) and _MAIL_HEADER.search(data))


def collect(data: bytes, found: Collector) -> None:
    try:
        for part in email.message_from_bytes(data, policy=email.policy.default).walk():
            _add_headers(part, found)
            found.add(_PLACE, "prose", part.preamble or "")
            found.add(_PLACE, "prose", part.epilogue or "")
            if not part.is_multipart():
                _add_content(part, found)
    except (LookupError, ValueError, RecursionError):
        raise UnscorableError(DAMAGED) from None


def _add_headers(part: EmailMessage, found: Collector) -> None:
    for name, value in part.items():
        if name.lower() in _PROSE_HEADERS:
            found.add(_PLACE, "prose", str(value))
        elif name.lower() not in _BOILERPLATE_HEADERS:
            found.add(_PLACE, "markup", str(value))


def _add_content(part: EmailMessage, found: Collector) -> None:
    name = part.get_filename("")
    found.add(_PLACE, "prose", name)
    content = part.get_content()
    if part.get_content_type() == "text/html":
        found.add(_PLACE, "prose", html_text.text_of(content))
        html_parts.collect(content, found)
    elif part.get_content_type() == "text/plain" and not name:
        found.add(_PLACE, "prose", content)
    elif part.get_content_maintype() == "image" and not part.is_attachment():
        pictures.collect_or_refuse(content, found)
    else:
        data = part.get_payload(decode=True)
        assert isinstance(data, bytes)
        found.add_file(_PLACE, name, data)
