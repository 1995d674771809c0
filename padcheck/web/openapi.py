"""The responses in the OpenAPI document, described by the same JSON Schemas as the command line's output."""

import json
from importlib.resources import files
from typing import Any

_COMPONENTS = "#/components/schemas/"
_SUFFIX = ".schema.json"


def _record(**properties: Any) -> dict[str, Any]:
    return {"type": "object", "required": list(properties), "properties": properties}


_TEXT = {"type": "string"}
_OWN_SCHEMAS = {
    "export": _record(
        schema_version={"type": "integer"}, format=_TEXT, text=_TEXT, losses={"type": "array", "items": _TEXT}
    ),
    "failure": _record(
        schema_version={"type": "integer"},
        error=_record(type=_TEXT, stage={"enum": ["request", "puzzle", "answer", "system"]}, message=_TEXT),
    )
    | {"description": "Where verify or lint refuses only the code's instruction, `report` has all the rest."},
}


def returning(*names: str) -> dict[int | str, dict[str, Any]]:
    """The responses of a route that gives one of the named documents."""
    return {
        200: _response("The document.", *names),
        "default": _response("The cause of the failure, and the way out.", "failure"),
    }


def _response(description: str, *names: str) -> dict[str, Any]:
    references = [{"$ref": _COMPONENTS + name} for name in names]
    schema = {"anyOf": references} if references[1:] else references[0]
    return {"description": description, "content": {"application/json": {"schema": schema}}}


def with_response_schemas(document: dict[str, Any]) -> dict[str, Any]:
    """The document with every schema inside it, so that a client needs to fetch nothing more."""
    schemas = document["components"]["schemas"] | _OWN_SCHEMAS
    for file in files("padcheck.schemas").iterdir():
        if file.name.endswith(_SUFFIX):
            name = file.name.removesuffix(_SUFFIX)
            schemas[name] = _embedded(json.loads(file.read_bytes()), name)
    return document | {"components": {"schemas": dict(sorted(schemas.items()))}}


def _embedded(node: Any, name: str) -> Any:
    if isinstance(node, list):
        return [_embedded(item, name) for item in node]
    if not isinstance(node, dict):
        return node
    copy = {key: _embedded(value, name) for key, value in node.items() if key not in ("$schema", "$id")}
    if "$ref" in copy:
        file, _, pointer = copy["$ref"].partition("#")
        copy["$ref"] = _COMPONENTS + (file.removesuffix(_SUFFIX) or name) + pointer
    return copy
