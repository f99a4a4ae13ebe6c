"""Read the YAML files that users write into validated objects."""

from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError

from wastesort_ros.errors import InputError

MAX_PROBLEMS = 20  # in one message


class Document(BaseModel):
    """A file or a section of one. A misspelt key is an error, never a silent default."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


D = TypeVar("D", bound=BaseModel)


def read_mapping(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:  # as bytes, so that PyYAML honours a byte-order mark
            content = yaml.safe_load(file)
    except (OSError, yaml.YAMLError) as error:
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
        content[int(last) if isinstance(content, list) else last] = yaml.safe_load(text)
    except (AttributeError, IndexError, TypeError, ValueError, yaml.YAMLError) as error:
        raise InputError(f"--set {setting}: {error}") from error


def validate(kind: type[D], content: dict[str, Any], origin: object) -> D:
    try:
        return kind.model_validate(content)
    except ValidationError as error:
        problems = [
            ".".join(map(str, problem["loc"]))
            + ": " * bool(problem["loc"])
            + ("unknown key" if problem["type"] == "extra_forbidden" else problem["msg"])
            for problem in error.errors()
        ]
        raise InputError(f"{origin}: {'; '.join(problems[:MAX_PROBLEMS])}") from error


def read(kind: type[D], path: Path) -> D:
    return validate(kind, read_mapping(path), path)


def write(document: Document, path: Path) -> None:
    content = document.model_dump(mode="json")
    path.write_text(yaml.safe_dump(content, sort_keys=False, default_flow_style=None, width=110))
