"""Write what ./run needs to enter the environment, so that a start costs no conda activation."""

from __future__ import annotations

import os
import shlex
import shutil
import subprocess
from pathlib import Path

from bootstrap.runner import Setup

HOOKS = Path(__file__).parent / "hooks"

RECORD_ACTIVATION = (
    'for script in "$CONDA_PREFIX"/etc/conda/activate.d/*.sh; do . "$script"; done >&2; env -0'
)
SHELL_VARIABLES = {"PATH", "PWD", "SHLVL", "_"}


def ros_variables(setup: Setup) -> dict[str, str]:
    libraries = [setup.prefix / "lib", *sorted(setup.site_packages.glob("ros_*.libs"))]
    return {
        "AMENT_PREFIX_PATH": os.fspath(setup.prefix),
        "ROS_DISTRO": "jazzy",
        "ROS_VERSION": "2",
        "ROS_PYTHON_VERSION": "3",
        "LD_LIBRARY_PATH": os.pathsep.join(map(os.fspath, libraries)),
        # Without this flag the ROS wheels restart each Python process to set LD_LIBRARY_PATH themselves.
        "_ROS_WHEELS_BOOTSTRAP_COMPLETE": "1",
    }


def write(setup: Setup) -> None:
    _install_checkout_hooks(setup)
    variables = {
        **_conda_variables(setup),
        **ros_variables(setup),
        "PYTHONNOUSERSITE": "1",
        # libEGL does not look where Mesa's vendor file is installed. A GPU's driver still comes first.
        "__EGL_VENDOR_LIBRARY_DIRS": os.pathsep.join(
            f"{root}/glvnd/egl_vendor.d" for root in ("/etc", "/usr/share", setup.prefix / "share")
        ),
    }
    lines = [f"export {name}={shlex.quote(value)}" for name, value in sorted(variables.items())]
    lines.append(f'export PATH={shlex.quote(os.fspath(setup.prefix / "bin"))}:"$PATH"')
    setup.pending_stamp.write_text("\n".join(lines) + "\n")


def _conda_variables(setup: Setup) -> dict[str, str]:
    """Return what the packages' own activation scripts export."""
    output = subprocess.check_output(
        ["sh", "-c", RECORD_ACTIVATION],
        env={"CONDA_PREFIX": os.fspath(setup.prefix), "PATH": os.defpath},
        stderr=setup.log,
        text=True,
    )
    pairs = (entry.partition("=") for entry in output.split("\0"))
    return {name: value for name, _, value in pairs if value and name not in SHELL_VARIABLES}


def _install_checkout_hooks(setup: Setup) -> None:
    shutil.copyfile(HOOKS / "wastesort_checkout.py", setup.site_packages / "wastesort_checkout.py")
    (setup.site_packages / "wastesort_checkout.pth").write_text("import wastesort_checkout\n")
    shutil.copyfile(HOOKS / "wastesort", setup.prefix / "bin/wastesort")
    (setup.prefix / "bin/wastesort").chmod(0o755)
