"""Read the YAML files that users write into validated objects."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar

import charset_normalizer
import yaml
from pydantic import BaseModel, ConfigDict, ValidationError

from wastesort_ros.errors import InputError

MAX_PROBLEMS = 20  # in one message
MAX_BYTES = 2**20
MAX_NESTING = 32
MAX_VALUES = 200_000  # with each alias counted as what it stands for
ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_32", "cp1252"]
# In place of pydantic's words, by its type of error.
PLAINER = {
    "missing": "is missing",
    "list_type": "must be a list: start each entry with '- ', or write [a, b]",
}

Place = Sequence[str | int]


class Document(BaseModel):
    """A file or a section of one. A misspelt key is an error, never a silent default."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


D = TypeVar("D", bound=BaseModel)


def _read_text(path: Path) -> str:
    """Tabs and no-break spaces, which editors and web pages put into the indentation, become spaces."""
    with path.open("rb") as file:
        if len(data := file.read(MAX_BYTES + 1)) > MAX_BYTES:
            raise InputError(f"{path} is over the limit of {MAX_BYTES // 2**20} MiB")
    if (text := charset_normalizer.from_bytes(data, threshold=1e9, cp_isolation=ENCODINGS).best()) is None:
        raise InputError(f"{path} is not text")
    return re.sub(
        r"(?m)^[ \t\xa0]+|(?<=:)[\t\xa0]+", lambda gap: gap[0].expandtabs(4).replace("\xa0", " "), str(text)
    )


def _check_size(text: str, origin: object) -> None:
    """Refuse, before anything is built, what would take long to build."""
    count, sizes, open_ones = 0, dict[str | None, int](), list[tuple[str | None, int]]()
    for event in yaml.parse(text, yaml.CSafeLoader):
        if isinstance(event, yaml.CollectionStartEvent):
            open_ones.append((event.anchor, count))
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = open_ones.pop()
            sizes[anchor] = count - before
        count += sizes.get(event.anchor, 1) if isinstance(event, yaml.AliasEvent) else 1
        is_endless = isinstance(event, yaml.AliasEvent) and event.anchor in dict(open_ones)
        if len(open_ones) > MAX_NESTING or is_endless:
            raise InputError(f"{origin} is nested over {MAX_NESTING} deep")
        if count > MAX_VALUES:
            raise InputError(f"{origin} has over {MAX_VALUES} values")


class _Loader(yaml.CSafeLoader):
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict:
        seen = set[str]()
        for key in (key for key, _ in node.value if isinstance(key, yaml.ScalarNode)):
            if key.value in seen:  # PyYAML would silently keep the last
                raise yaml.YAMLError(f"line {key.start_mark.line + 1}: {key.value!r} is given twice")
            seen.add(key.value)
        return super().construct_mapping(node, deep)


def _load(text: str, origin: object) -> Any:  # noqa: ANN401
    _check_size(text, origin)
    return yaml.load(text, _Loader)


def read_mapping(path: Path) -> dict[str, Any]:
    try:
        content = _load(_read_text(path), path)
    except (OSError, ValueError, yaml.YAMLError) as error:
        raise InputError(f"cannot read {path}: {error}") from error
    if not isinstance(content, dict):
        raise InputError(f"{path} must hold 'key: value' lines")
    return content


def assign(content: Any, setting: str) -> None:  # noqa: ANN401
    """Apply one dotted KEY=VALUE setting."""
    dotted, _, text = setting.partition("=")
    *parents, last = dotted.strip().split(".")
    try:
        for key in parents:
            content = content[int(key)] if isinstance(content, list) else content.setdefault(key, {})
        content[int(last) if isinstance(content, list) else last] = _load(text, f"--set {dotted}")
    except (AttributeError, IndexError, TypeError, ValueError, yaml.YAMLError) as error:
        raise InputError(f"--set {setting}: {error}") from error


def _line(root: yaml.Node | None, place: Place) -> int | None:
    """Return the line of a key, or of the nearest section around it that the file has."""
    line, node = None, root
    for step in place:
        pairs = enumerate(node.value) if isinstance(node, yaml.SequenceNode) else ()
        children = {index: (each, each) for index, each in pairs}
        if isinstance(node, yaml.MappingNode):
            children = {str(key.value): (key, value) for key, value in node.value}  # type: ignore[misc]
        if step not in children:
            break
        marked, node = children[step]  # type: ignore[index]
        line = marked.start_mark.line + 1
    return line


def _schema_at(whole: dict[str, Any], place: Place) -> dict[str, Any]:
    def plain(schema: dict[str, Any]) -> dict[str, Any]:
        schema = schema.get("anyOf", [schema])[0]
        return whole["$defs"][schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema

    schema = whole
    for step in place:
        members = schema.get("properties") or dict(enumerate(schema.get("prefixItems", ())))
        schema = plain(members.get(step) or schema.get("items") or schema.get("additionalProperties") or {})
    return schema


def _explain(problem: Any, schema: dict[str, Any]) -> str:  # noqa: ANN401
    place, text = problem["loc"], problem["msg"].removeprefix("Value error, ")
    text = PLAINER.get(problem["type"], text)
    if problem["type"] == "extra_forbidden":
        if ":" in str(place[-1]):
            return "put a space after the colon"
        return "unknown key; the keys here are " + ", ".join(
            _schema_at(schema, place[:-1]).get("properties", ())
        )
    unit = _schema_at(schema, place).get("unit")
    return f"{text} (in {unit})" if unit and problem["type"] != "value_error" else text


def validate(kind: type[D], content: dict[str, Any], origin: object, settings: Sequence[str] = ()) -> D:
    """If `origin` is the content's file, errors give their lines, but for the keys of `settings`."""
    try:
        return kind.model_validate(content)
    except ValidationError as error:
        is_file = isinstance(origin, Path) and origin.is_file()
        root = yaml.compose(_read_text(Path(str(origin))), yaml.CSafeLoader) if is_file else None
        changed = tuple(f"{each.partition('=')[0]}." for each in settings)
        schema, problems = kind.model_json_schema(), []
        # A misspelt key comes first, since it also causes a missing one.
        ordered = sorted(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
        for problem in ordered[:MAX_PROBLEMS]:
            key = ".".join(str(step) for step in problem["loc"] if step != "[key]")
            line = None if f"{key}.".startswith(changed) else _line(root, problem["loc"])
            parts = f"line {line}" if line else "", key, _explain(problem, schema)
            problems.append(": ".join(filter(None, parts)))
        raise InputError(f"{origin}: " + "\n  ".join(problems)) from error


def read(kind: type[D], path: Path) -> D:
    return validate(kind, read_mapping(path), path)


def write(document: Document, path: Path) -> None:
    content = document.model_dump(mode="json", by_alias=True)
    path.write_text(yaml.safe_dump(content, sort_keys=False, default_flow_style=None, width=110))
