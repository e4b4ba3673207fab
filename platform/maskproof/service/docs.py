"""The page at /docs, drawn from the OpenAPI description."""

import json
from dataclasses import dataclass
from typing import Any

from maskproof.report import html
from maskproof.service.replies import REFUSALS

_Schema = dict[str, Any]


@dataclass(frozen=True)
class Shape:
    """A body or a reply: its JSON Schema, and an example as JSON."""

    schema: _Schema
    example: str


@dataclass(frozen=True)
class Route:
    title: str
    description: str
    body: Shape | None
    reply: Shape


def docs_page(spec: dict[str, Any]) -> str:
    schemas = spec["components"]["schemas"]
    routes = []
    for path, methods in spec["paths"].items():
        for method, operation in methods.items():
            body = _shape(operation["requestBody"], schemas) if method == "post" else None
            reply = _shape(operation["responses"]["200"], schemas)
            routes.append(Route(f"{method.upper()} {path}", operation["description"], body, reply))
    return html.render(
        "openapi.html", version=spec["info"]["version"], routes=routes, refusals=REFUSALS
    )


def _shape(message: dict[str, Any], schemas: dict[str, _Schema]) -> Shape:
    reference = message["content"]["application/json"]["schema"]["$ref"]
    schema = schemas[reference.rpartition("/")[2]]
    fields = schema["properties"].items()
    example = {name: field["examples"][0] for name, field in fields if "examples" in field}
    return Shape(schema, json.dumps(example))
