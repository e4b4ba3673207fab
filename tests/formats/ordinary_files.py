"""Builds small ODT, RTF, XLSX and e-mail files."""

import io
from email.message import EmailMessage

import openpyxl

from formats.office_files import zipped
from formats.wording import BODY

_ODF = " ".join(
    f'xmlns:{prefix}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for prefix, name in {
        "office": "office",
        "text": "text",
        "style": "style",
        "draw": "drawing",
        "meta": "meta",
        "svg": "svg-compatible",
        "fo": "xsl-fo-compatible",
    }.items()
)


def odf_xml(content):
    return f"<office:document {_ODF}>{content}</office:document>"


def odt(content="", styles="", members=None, body=BODY):
    text = f"<office:body><office:text><text:p>{body}</text:p>{content}</office:text></office:body>"
    usual = {
        "mimetype": "application/vnd.oasis.opendocument.text",
        "content.xml": odf_xml(
            f"<office:automatic-styles>{styles}</office:automatic-styles>{text}"
        ),
    }
    return zipped(usual | (members or {}))


def odt_styled(properties):
    style = f'<style:style style:name="T1"><style:text-properties {properties}/></style:style>'
    span = '<text:span text:style-name="T1">{}</text:span>'
    return odt(f"<text:p>{span.format('Orla<text:s/>V')}{span.format('enn')}</text:p>", style)


def rtf(content="", body=BODY):
    tables = r"{\fonttbl{\f0 Arial;}{\f1\fcharset204 Arial;}}{\colortbl;\red0\green0\blue0;}"
    return rf"{{\rtf1\ansi\ansicpg1252{tables}{body}\par {content}}}".encode()


def xlsx(change=None, rows=(("Ruling", "Court"), (BODY, "Appeal"))):
    book = openpyxl.Workbook()
    book.properties.creator = None
    for row in rows:
        book.active.append(row)
    if change:
        change(book)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def eml(headers=None, html=None, attachment=None, body=BODY):
    message = EmailMessage()
    for name, value in ({"Subject": "Appeal"} | (headers or {})).items():
        message[name] = value
    message.set_content(body, cte="base64")
    if html:
        message.add_alternative(html, subtype="html")
    if attachment:
        name, data = attachment
        message.add_attachment(data, "application", "octet-stream", filename=name)
    return message.as_bytes()
