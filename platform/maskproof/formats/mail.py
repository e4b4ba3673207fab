"""An e-mail, as an `.eml` file or attached to a document."""

import email
import email.errors
import email.policy
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from email.message import EmailMessage
from pathlib import PurePath

import regex

from maskproof.core.errors import UnscorableError
from maskproof.formats import binary, pictures, text_file
from maskproof.formats.gathered import GatheredText
from maskproof.formats.html import parts as html_parts
from maskproof.formats.html import text as html_text
from maskproof.formats.part import Collector, KnownText

_BODY = "e-mail"
_HEADER = "e-mail header"
_ATTACHMENT = "attachment"
_NOT_WHOLE = "this is not a whole e-mail. Save it again."
_ENCRYPTED = "the e-mail is encrypted, so it cannot be read. Save a decrypted copy."

_MAIL_HEADER = regex.compile(
    rb"^(?:from|to|subject|mime-version|received|message-id):", regex.I | regex.M
)
_ANY_HEADER = regex.compile(rb"[\w-]+:|From ")
# Quoted-printable text joins lines at a final `=`. The library misses one with spaces after it,
# which splits a word, and drops all that follows one before a bare carriage return.
_SPOILT_SOFT_BREAK = regex.compile(rb"=(?:[ \t]+\r?\n|[ \t]*\r(?!\n))")
_SHOWN_HEADERS = ("From", "Sender", "Reply-To", "To", "Cc", "Bcc", "Date", "Subject")
_BOILERPLATE_HEADERS = ("mime-version", "content-transfer-encoding", "x-mailer", "user-agent")
_HEADERS_WITH_PARAMETERS = ("content-type", "content-disposition")
_BOILERPLATE_PARAMETERS = ("boundary", "charset")
# Their values have the form of an address, and are nobody's.
_ID_HEADERS = ("message-id", "in-reply-to", "references", "content-id")
_ENCRYPTED_TYPES = ("multipart/encrypted", "application/pkcs7-mime", "application/x-pkcs7-mime")
_LOST_CONTENT = (
    email.errors.StartBoundaryNotFoundDefect,
    email.errors.CloseBoundaryNotFoundDefect,
    email.errors.NoBoundaryInMultipartDefect,
    email.errors.InvalidBase64CharactersDefect,
    email.errors.InvalidBase64LengthDefect,
)


def is_mail(data: bytes) -> bool:
    return bool(_ANY_HEADER.match(data) and _MAIL_HEADER.search(data))


def read(data: bytes, read_file: Callable[[str, bytes], str]) -> str:
    """The headers that a mail program shows, the message, and the text of each attachment.

    `read_file` takes an attachment's suffix and content.
    """
    text = GatheredText()
    with _opened(data) as message:
        for piece in _pieces(message, read_file):
            text.add_body(piece.replace("\r\n", "\n").strip())
    return "\n\n".join(filter(None, text.body))


def collect(data: bytes, body: str, found: Collector) -> None:
    """Adds every header, version and attachment, except for lines that are in the body."""
    known = KnownText(body)
    with _opened(data) as message:
        for part in message.walk():
            _add_headers(part, known, found)
            found.add(_BODY, "prose", part.preamble or "")
            found.add(_BODY, "prose", part.epilogue or "")
            if not part.is_multipart():
                _add_content(part, known, found)


@contextmanager
def _opened(data: bytes) -> Iterator[EmailMessage]:
    """The library parses a header only when it is asked for, so a fault may come at any time."""
    data = data.removeprefix(b"\xef\xbb\xbf").lstrip()
    data = _SPOILT_SOFT_BREAK.sub(b"=\r\n", data)
    if not is_mail(data):
        raise UnscorableError(_NOT_WHOLE)
    try:
        message = email.message_from_bytes(data, policy=email.policy.default)
        if any(part.get_content_type() in _ENCRYPTED_TYPES for part in message.walk()):
            raise UnscorableError(_ENCRYPTED)
        yield message
        if any(isinstance(fault, _LOST_CONTENT) for p in message.walk() for fault in p.defects):
            raise UnscorableError(_NOT_WHOLE)
    except (LookupError, ValueError, AttributeError, RecursionError, email.errors.MessageError):
        raise UnscorableError(_NOT_WHOLE) from None


def _pieces(part: EmailMessage, read_file: Callable[[str, bytes], str]) -> Iterator[str]:
    yield "\n".join(_shown_headers(part))
    name = part.get_filename("")
    if part.is_multipart():
        children = [child for child in part.get_payload() if isinstance(child, EmailMessage)]
        if part.get_content_subtype() == "alternative":
            # The versions come in order of richness, and a mail program shows the last.
            versions = [child for child in children if child.get_body()]
            children = versions[-1:] or children
        for child in children:
            yield from _pieces(child, read_file)
    elif _is_text(part):
        yield f"Attachment: {name}" if name else ""
        yield _shown_text(part)
    elif not _is_inline_picture(part) and not _is_signature(part):
        yield f"Attachment: {name}"
        yield read_file(PurePath(name).suffix.lower(), _content(part))


def _shown_headers(part: EmailMessage) -> Iterator[str]:
    for name in _SHOWN_HEADERS:
        for _, value in (item for item in _headers(part) if item[0] == name.lower()):
            yield f"{name}: {value}"


def _headers(part: EmailMessage) -> list[tuple[str, str]]:
    """Each header as it was written. Parsing one as addresses would drop what is not an address."""
    policy = email.policy.default
    return [
        (name.lower(), str(policy.header_fetch_parse("subject", _unfolded(value))).strip())
        for name, value in part.raw_items()
    ]


def _unfolded(value: str) -> str:
    # The parser keeps each byte beyond ASCII as a surrogate.
    return " ".join(text_file.decode(value.encode(errors="surrogateescape")).split())


def _is_text(part: EmailMessage) -> bool:
    """Whether this is a message or a note, and not a file with a format of its own."""
    if part.get_content_type() in ("text/plain", "text/html"):
        return not part.get_filename()
    return part.get_content_subtype() in ("calendar", "vcard", "x-vcard", "rfc822-headers")


def _is_inline_picture(part: EmailMessage) -> bool:
    return part.get_content_maintype() == "image" and not part.is_attachment()


def _is_signature(part: EmailMessage) -> bool:
    return part.get_content_subtype().endswith("-signature")


def _content(part: EmailMessage) -> bytes:
    data = part.get_payload(decode=True)
    return data if isinstance(data, bytes) else b""


def _source(part: EmailMessage) -> str:
    source = text_file.decode(_content(part), part.get_content_charset())
    if "-----BEGIN PGP MESSAGE-----" in source:
        raise UnscorableError(_ENCRYPTED)
    return source


def _shown_text(part: EmailMessage) -> str:
    is_html = part.get_content_subtype() == "html"
    return html_text.text_of(_source(part)) if is_html else _source(part)


def _add_headers(part: EmailMessage, known: KnownText, found: Collector) -> None:
    for name, value in _headers(part):
        if name.title() in _SHOWN_HEADERS or name == "thread-topic":
            found.add(_HEADER, "prose", known.without_known_lines(value))
        elif name in _HEADERS_WITH_PARAMETERS:
            for key, parameter in part[name].params.items():
                if key not in _BOILERPLATE_PARAMETERS:
                    found.add(_HEADER, "markup", parameter)
        elif name in _ID_HEADERS:
            found.add(_HEADER, "markup", value.replace("@", "\n"))
        elif name not in _BOILERPLATE_HEADERS:
            found.add(_HEADER, "markup", value)


def _add_content(part: EmailMessage, known: KnownText, found: Collector) -> None:
    name = part.get_filename("")
    found.add(_ATTACHMENT, "prose", name)
    if _is_text(part):
        found.add(_BODY, "prose", known.without_known_lines(_shown_text(part)))
        if part.get_content_subtype() == "html":
            html_parts.collect(_source(part), found)
    elif _is_inline_picture(part):
        pictures.collect_or_refuse(_content(part), found)
    elif _is_signature(part):
        found.add("digital signature", "markup", binary.strings(_content(part)))
    else:
        found.add_file(_ATTACHMENT, name, _content(part))
