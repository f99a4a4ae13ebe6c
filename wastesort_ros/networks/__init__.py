"""The EFFDL architectures, in torch."""

import os
import tempfile

# ultralytics reads these on import. They keep it off the network and out of the user's own settings.
os.environ.update(YOLO_OFFLINE="true", YOLO_AUTOINSTALL="false", YOLO_VERBOSE="false")
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
os.environ["YOLO_CONFIG_DIR"] = (_settings := tempfile.TemporaryDirectory()).name
