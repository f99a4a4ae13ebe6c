from pathlib import Path
from xml.etree import ElementTree

from setuptools import find_packages, setup

NAME = "wastesort_ros"
MANIFEST = ElementTree.parse("package.xml")
# Not Pinocchio: PyPI's `pin` fails to load beside the one that ROS or conda supplies.
CELL = ["matplotlib", "psutil", "rosbags", "ruckig", "trimesh"]


def shared(*patterns: str) -> list[tuple[str, list[str]]]:
    """Install the matching files under share/wastesort_ros, keeping their folders."""
    paths = sorted(path for pattern in patterns for path in Path().glob(pattern) if path.is_file())
    return [(str(Path("share", NAME, path.parent)), [str(path)]) for path in paths]


setup(
    name=NAME,
    version=MANIFEST.findtext("version"),
    description=MANIFEST.findtext("description"),
    maintainer=MANIFEST.findtext("maintainer"),
    maintainer_email=MANIFEST.find("maintainer").get("email"),
    license=MANIFEST.findtext("license"),
    python_requires=">=3.11",
    packages=find_packages(include=[NAME, f"{NAME}.*"]),
    package_data={"": ["*.j2", "**/*.j2"]},
    data_files=[
        ("share/ament_index/resource_index/packages", [f"resource/{NAME}"]),
        *shared("package.xml", "resource/*.dsv", "launch/*.launch.py", "config/**/*", "models/**/*"),
    ],
    install_requires=[
        "av>=17",
        "charset-normalizer>=3",
        "jinja2>=3.1",
        "numpy>=1.26",
        "opencv-python-headless>=4.6",
        "openvino>=2025",
        "pillow>=10.2",
        "pydantic>=2.7",
        "pyyaml>=6",
        "rich>=13.7",
        "scikit-image>=0.22",
        "scipy>=1.11",
    ],
    # wastesort_ros/extras.py names the modules of each.
    extras_require={
        "cell": CELL,
        "dashboard": [*CELL, "viser==1.1.1", "websockets"],
        "cluster": [*CELL, "distributed"],
        "train": [
            "matplotlib",
            "nncf",
            "onnx",
            "onnxscript",
            "safetensors",
            "scikit-learn",
            "timm",
            "torch",
            "torch-geometric",
            "torchvision",
            "transformers",
            "ultralytics-opencv-headless",
        ],
        # colcon test picks its runner from this.
        "test": ["jsonschema", "onnxruntime", "playwright", "pytest"],
    },
    entry_points={
        "console_scripts": [
            f"wastesort = {NAME}.cli:main",
            *(
                f"{node} = {NAME}.cli.node:{node}"
                for node in ("perception", "planner", "monitor", "valve", "sim")
            ),
        ]
    },
)
