"""Fill a model folder in one step, with new files or with a whole copy of another model."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from wastesort_ros import documents
from wastesort_ros.teaching.remember import MEMORY, TAUGHT
from wastesort_ros.training.recipe import PARTS
from wastesort_ros.vision.card import CARD, FORMAT, LESSON, ModelFolder


@contextmanager
def staged(out: Path) -> Iterator[Path]:
    """An earlier model in the folder stays whole until the new one is complete."""
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=out, prefix=".") as staging:
        yield Path(staging)
        for name in (*(f"{part}.onnx" for part in PARTS), LESSON, MEMORY, TAUGHT):
            (out / name).unlink(missing_ok=True)  # of the model being replaced
        for file in Path(staging).iterdir():
            file.replace(out / file.name)


def copy(folder: ModelFolder, out: Path) -> None:
    with staged(out) as staging:
        folder.copy_files(staging)
        documents.write(
            folder.card.model_copy(update={"shares": None, "format_version": FORMAT}), staging / CARD
        )
