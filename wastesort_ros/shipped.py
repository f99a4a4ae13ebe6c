"""Find the arms, cells, scenarios, recipes and models that come with the package."""

from pathlib import Path
from xml.etree import ElementTree

from wastesort_ros.errors import InputError
from wastesort_ros.user_folders import data_folder

DEFAULT_MODEL = "effdl-fast"
BUILT_MODELS = ("effdl-full",)
DEFAULT_CELL = "scara"
DEFAULT_MIN_SCORE = 0.25
FOLDERS = {
    "arm": "config/arms",
    "cell": "config/cells",
    "scenario": "config/scenarios",
    "recipe": "config/recipes",
    "model": "models",
}


def root() -> Path:
    """Return the checkout, or share/wastesort_ros of the prefix that the package is installed in."""
    package = Path(__file__).resolve().parent
    candidates = [package.parent, *(prefix / "share/wastesort_ros" for prefix in package.parents)]
    return next(folder for folder in candidates if (folder / FOLDERS["model"] / DEFAULT_MODEL).is_dir())


def version() -> str:
    return ElementTree.parse(root() / "package.xml").findtext("version", "")


def built_models() -> Path:
    """Return where `wastesort train` puts a model that is too large to ship."""
    return data_folder() / "models"


def catalogue(kind: str) -> dict[str, Path]:
    built = [card.parent for card in built_models().glob("*/model.yaml") if kind == "model"]
    return {path.stem: path for path in sorted(built) + sorted((root() / FOLDERS[kind]).iterdir())}


def find(kind: str, name_or_path: str | Path) -> Path:
    """Resolve a shipped name, or else a path."""
    known = catalogue(kind)
    if isinstance(name_or_path, str) and name_or_path in known:
        return known[name_or_path]
    path = Path(name_or_path).expanduser()
    if not path.exists():
        if kind == "model" and name_or_path in BUILT_MODELS:
            raise InputError(
                f"{name_or_path} is too large to ship: build it with "
                f"`wastesort train {name_or_path} --data DIR` (see docs/models.md)"
            )
        raise InputError(f"no {kind} {str(name_or_path)!r}: give a path or one of {', '.join(known)}")
    return path
