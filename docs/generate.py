"""Rewrite the tables in nodes.md from the declarations of the parameters and topics.

./run python docs/generate.py
"""

import ast
import inspect
import json
import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from pathlib import Path

from wastesort_ros.cell import load_cell
from wastesort_ros.shipped import DEFAULT_CELL
from wastesort_ros.wiring import parameters, topics

PAGE = Path(__file__).with_name("nodes.md")
TOPIC = re.compile(r"(?P<per_arm>Each arm's )?(?P<type>\w+/\w+): (?P<use>.+)")


def _table(titles: list[str], rows: Iterable[list[str]]) -> str:
    head = f"| {' | '.join(titles)} |\n{'|---' * len(titles)}|\n"
    return head + "".join(f"| {' | '.join(row)} |\n" for row in rows)


def _parameter_rows() -> Iterator[list[str]]:
    schemas = {node: kind.model_json_schema()["properties"] for node, kind in parameters.OF_NODE.items()}
    for name, schema in {name: each for own in schemas.values() for name, each in own.items()}.items():
        notes = [schema["description"]]
        if "enum" in schema:
            notes.append(" or ".join(f"`{choice}`" for choice in schema["enum"]))
        if "minimum" in schema:
            notes.append(f"{schema['minimum']:,.10g} to {schema['maximum']:,.10g}")
        if name in parameters.CHANGEABLE:
            notes.append(
                f"**can be set while {'stopped' if name in parameters.WHILE_STOPPED else 'running'}**"
            )
        nodes = ", ".join(node for node, own in schemas.items() if name in own)
        default = json.dumps(schema["default"]).strip('"')
        yield [nodes, f"`{name}`", default and f"`{default}`", "; ".join(notes)]


def _described_topics() -> Iterator[tuple[list[str], str]]:
    """Yield the names of each declaration in the topics module, with its docstring."""
    arm = load_cell(DEFAULT_CELL).arms[0].model_copy(update={"name": "<arm>"})
    samples = {"arm": arm, "bin": arm.bins[0].model_copy(update={"label": "LABEL"})}
    for statement, after in pairwise([*ast.parse(inspect.getsource(topics)).body, None]):
        match statement, after:
            case ast.Assign([ast.Name(name)]), ast.Expr(ast.Constant(str(text))):
                value = getattr(topics, name)
                yield list(value.values()) if isinstance(value, dict) else [value], text
            case ast.Assign(), _:
                raise ValueError(f"line {statement.lineno} of topics.py needs one name and a docstring")
            case ast.FunctionDef(name), _ if (function := getattr(topics, name)).__doc__:
                name = function(*(samples[each] for each in inspect.signature(function).parameters))
                yield [name.replace("LABEL", "<label>")], function.__doc__


def _topic_rows() -> Iterator[list[str]]:
    for names, text in _described_topics():
        if not (parts := TOPIC.fullmatch(text)):
            raise ValueError(f"the docstring of {names[0]} must be 'TYPE: what it is for'")
        prefix = "<arm>/" if parts["per_arm"] else ""
        yield [", ".join(f"`{prefix}{name}`" for name in names), f"`{parts['type']}`", parts["use"]]


def refreshed(page: str) -> str:
    """Return the page with a fresh table between each pair of marks."""
    tables = {
        "parameters": _table(["Node", "Parameter", "Default", "Meaning"], _parameter_rows()),
        "topics": _table(["Name", "Type", "Use"], _topic_rows()),
    }
    for name, table in tables.items():
        opening, closing = f"<!-- {name}: written by generate.py -->\n", f"<!-- end of {name} -->"
        page = f"{page[: page.index(opening)]}{opening}\n{table}\n{page[page.index(closing) :]}"
    return page


if __name__ == "__main__":
    PAGE.write_text(refreshed(PAGE.read_text()))
