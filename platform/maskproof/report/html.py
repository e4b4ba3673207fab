"""The template engine. Everything that reaches a page is escaped."""

from functools import cache
from typing import Any

import jinja2

from maskproof.report.answers import attack_label, percent


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("maskproof.report"),
        autoescape=jinja2.select_autoescape(disabled_extensions=("md",), default=True),
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=jinja2.StrictUndefined,
    )
    environment.filters.update(percent=percent, attack_label=attack_label)
    return environment


def render(template: str, **values: Any) -> str:
    return _environment().get_template(template).render(**values)
