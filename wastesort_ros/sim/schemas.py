"""JSON Schemas of the scenario and cell files, for editors."""

import json

from wastesort_ros.cell import Cell
from wastesort_ros.sim.scenario import Scenario


def _allow_units(schema: dict) -> dict:
    """A number may also be written with its unit."""
    if not isinstance(unit := schema.pop("unit", None), str):
        return schema
    text = {"type": "string", "pattern": rf"^[-+.\deE]+ *({unit})?$"}
    return {key: schema.pop(key) for key in ("description", "default", "title") if key in schema} | {
        "anyOf": [schema, text]
    }


def schema_text(name: str) -> str:
    schema = (Cell if name == "cell" else Scenario).model_json_schema()
    schema = json.loads(json.dumps(schema), object_hook=_allow_units)
    return json.dumps({"$schema": "https://json-schema.org/draft/2020-12/schema"} | schema, indent=1) + "\n"
