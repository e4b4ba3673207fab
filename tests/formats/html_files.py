"""Builds small HTML pages."""

import base64

from formats.wording import BODY


def html(markup="", head=""):
    return f"<html><head>{head}</head><body><p>{BODY}</p>{markup}</body></html>".encode()


def data_address(media_type, data):
    return f"data:{media_type};base64,{base64.b64encode(data).decode()}"
