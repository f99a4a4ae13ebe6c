from pathlib import Path

from setuptools import find_packages, setup

NAME = "wastesort_ros"


def shared(*patterns: str) -> list[tuple[str, list[str]]]:
    """Install the matching files under share/wastesort_ros, keeping their folders."""
    paths = sorted(path for pattern in patterns for path in Path().glob(pattern) if path.is_file())
    return [(str(Path("share", NAME, path.parent)), [str(path)]) for path in paths]


setup(
    name=NAME,
    version="0.1.0",
    description="Waste sorting for ROS 2: detect items on a belt and pick them into bins.",
    maintainer="Wastesortros maintainers",
    maintainer_email="maintainers@users.noreply.wastesortros.example",
    license="AGPL-3.0-only",
    python_requires=">=3.11",
    packages=find_packages(include=[NAME, f"{NAME}.*"]),
    package_data={"": ["*.j2", "**/*.j2"]},
    data_files=[
        ("share/ament_index/resource_index/packages", [f"resource/{NAME}"]),
        *shared("package.xml", "launch/*.launch.py", "config/**/*", "models/**/*"),
    ],
    install_requires=[
        "av",
        "charset-normalizer",
        "numpy",
        "opencv-python-headless",
        "openvino",
        "pillow",
        "pydantic",
        "pyyaml",
        "rich",
        "scipy",
    ],
    extras_require={
        "cell": ["jinja2", "matplotlib", "pin", "psutil", "rosbags", "ruckig", "scikit-image", "trimesh"],
        "dashboard": ["jinja2", "trimesh", "viser==1.1.1", "websockets"],
        "cluster": ["distributed"],
        "train": [
            "jinja2",
            "matplotlib",
            "nncf",
            "onnx",
            "onnxscript",
            "safetensors",
            "scikit-image",
            "scikit-learn",
            "timm",
            "torch",
            "torch-geometric",
            "torchvision",
            "transformers",
            "ultralytics-opencv-headless",
        ],
        "test": [
            "jsonschema",
            "onnxruntime",
            "playwright",
            "pytest",
        ],  # colcon test picks its runner from this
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
