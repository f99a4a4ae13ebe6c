"""Say what supplies a module that a plain `pip install` leaves out."""

import shlex
import sys
from importlib.util import find_spec

from wastesort_ros.errors import InputError

# The modules that each extra of setup.py brings. One that several bring stands under the smallest.
MODULES = {
    "cell": {"matplotlib", "psutil", "rosbags", "ruckig", "trimesh"},
    "dashboard": {"viser", "websockets"},
    "cluster": {"distributed"},
    "train": {
        "nncf",
        "onnx",
        "onnxscript",
        "safetensors",
        "sklearn",
        "timm",
        "torch",
        "torch_geometric",
        "torchvision",
        "transformers",
        "ultralytics",
    },
}
ROS_ENDINGS = ("rclpy", "ament_index_python", "_msgs", "_srvs", "_interfaces")
NOT_FROM_PIP = "which pip does not supply: use ./run in a clone, or a ROS 2 workspace; see docs/commands.md"
SIMULATION = ("rclpy", "vision_msgs", "control_msgs", "tf2_msgs", "gz")


def _install_line(requirement: str) -> str:
    # This Python's pip sees the installed package. Another would look its name up in an index.
    return shlex.join([sys.executable, "-m", "pip", "install", requirement])


def advice(module: str | None) -> str:
    """Return "needs ...", with the way to get it; or nothing, if the module is not an optional one."""
    name = (module or "").partition(".")[0]
    if name == "gz":
        return f"needs Gazebo's Python modules, {NOT_FROM_PIP}"
    if name.endswith(ROS_ENDINGS):
        return f"needs ROS 2 Jazzy's {name}, {NOT_FROM_PIP}"
    if name == "pinocchio":
        return f"needs Pinocchio, from ROS or conda, or else: {_install_line('pin')}"
    for extra, modules in MODULES.items():
        if name in modules:
            return f"needs {name}: {_install_line(f'wastesort_ros[{extra}]')}"
    return ""


def require(purpose: str, *modules: str) -> None:
    """Check for optional modules before work that would miss them late, or in another process."""
    for name in modules:
        if not find_spec(name):
            raise InputError(f"{purpose} {advice(name)}")
