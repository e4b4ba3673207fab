"""The template engine. Everything that reaches a page is escaped."""

import base64
import hashlib
from functools import cache
from typing import Any

import jinja2

from maskproof.report.wording import attack_label, cause_label, percent


def render(template: str, **values: Any) -> str:
    return _environment().get_template(template).render(**values)


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("maskproof.report"),
        autoescape=jinja2.select_autoescape(disabled_extensions=("md",), default=True),
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=jinja2.StrictUndefined,
    )
    environment.filters.update(
        percent=percent,
        attack_label=attack_label,
        cause_label=cause_label,
        png_address=_png_address,
        script_hash=_script_hash,
    )
    return environment


def _png_address(image: bytes) -> str:
    """An address that holds the image itself, so that a page needs no other file."""
    return f"data:image/png;base64,{base64.b64encode(image).decode()}"


def _script_hash(script: str) -> str:
    """A page's policy names its own script by this, so that no other can run."""
    return f"sha256-{base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()}"
