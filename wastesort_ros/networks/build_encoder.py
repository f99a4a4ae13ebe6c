"""Download a vision transformer and store it for OpenVINO: `python -m ... NAME SIZE FOLDER`."""

import logging
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import openvino as ov

from wastesort_ros.errors import InputError


def build(name: str, size: int, folder: Path) -> None:
    import nncf

    from wastesort_ros.networks.hub import RegionEncoder
    from wastesort_ros.networks.serving import to_openvino

    nncf.set_log_level(logging.ERROR)
    # Only the weights are quantised: fixed activation scales would cost a transformer much of its accuracy.
    model = nncf.compress_weights(to_openvino(RegionEncoder(name, size), size, size))
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as staging:
        ov.save_model(model, Path(staging, "new", "encoder.xml"), compress_to_fp16=False)
        with suppress(OSError):  # another process was quicker
            Path(staging, "new").rename(folder)


if __name__ == "__main__":
    try:
        build(sys.argv[1], int(sys.argv[2]), Path(sys.argv[3]))
    except InputError as error:
        sys.exit(" ".join(str(error).split()))
