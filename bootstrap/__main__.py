"""python3 -m bootstrap PREFIX: build the environment at PREFIX."""

import sys
from pathlib import Path

from bootstrap import activation, interfaces, packages
from bootstrap.runner import SetupError, Step, ensure_environment

STEPS = [
    Step("installing Python, Gazebo and PyTorch", packages.install_conda_packages),
    Step("installing ROS 2 and the Python packages", packages.install_wheels),
    Step("building the ROS interface types", interfaces.build),
    Step("writing the activation script", activation.write),
]


def main(prefix: Path) -> int:
    try:
        ensure_environment(prefix, STEPS)
    except SetupError as error:
        print(f"run: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("\nrun: set-up interrupted; the next start takes it up again", file=sys.stderr)
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
