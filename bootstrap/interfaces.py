"""Build the standard ROS interface types that the wheels lack, from the field lists in types/."""

from __future__ import annotations

import os
import shutil
from pathlib import Path

from bootstrap.activation import ros_variables
from bootstrap.runner import Setup

TYPES = Path(__file__).parent / "types"

MANIFEST = """<package format="3">
  <name>{name}</name>
  <version>0.0.0</version>
  <description>The part of {name} that wastesort_ros uses</description>
  <maintainer email="nobody@example.org">wastesort_ros</maintainer>
  <license>AGPL-3.0-only</license>
  <member_of_group>rosidl_interface_packages</member_of_group>
</package>
"""


def build(setup: Setup) -> None:
    programs = setup.prefix / "bin"
    env = {
        **ros_variables(setup),
        "PATH": f"{programs}{os.pathsep}{os.defpath}",
        "CC": "gcc",
        "CXX": "g++",
        # The caller's flags may belong to another toolchain.
        **dict.fromkeys(["CFLAGS", "CXXFLAGS", "LDFLAGS", "CPATH", "LIBRARY_PATH"], ""),
    }
    jobs = str(len(os.sched_getaffinity(0)))
    for package in sorted(path for path in TYPES.iterdir() if path.is_dir()):
        source, output = setup.scratch / package.name, setup.scratch / f"{package.name}-build"
        # File by file, because copytree would carry over the modes of a read-only checkout.
        for fields in package.glob("*/*"):
            (source / fields.parent.name).mkdir(parents=True, exist_ok=True)
            shutil.copyfile(fields, source / fields.relative_to(package))
        shutil.copyfile(TYPES / "CMakeLists.txt", source / "CMakeLists.txt")
        (source / "package.xml").write_text(MANIFEST.format(name=package.name))
        setup.call(
            *(programs / "cmake", "-S", source, "-B", output, "-G", "Unix Makefiles", "-Wno-dev"),
            f"-DPACKAGE={package.name}",
            f"-DCMAKE_INSTALL_PREFIX={setup.prefix}",
            f"-DPython3_EXECUTABLE={programs / 'python3'}",
            env=env,
        )
        setup.call(programs / "cmake", "--build", output, "--target", "install", "--parallel", jobs, env=env)
