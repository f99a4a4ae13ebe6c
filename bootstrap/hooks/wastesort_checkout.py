"""Import wastesort_ros from the checkout whose ./run was called.

Clones share the environment, so none can be installed into it. PYTHONPATH would also expose the
checkout's launch/ and test/ folders as modules, under names that ROS and Python already use.
"""

import os
import sys
from importlib.machinery import ModuleSpec, PathFinder


class CheckoutFinder:
    @staticmethod
    def find_spec(name: str, path: object = None, target: object = None) -> "ModuleSpec | None":
        if name == "wastesort_ros" and (checkout := os.environ.get("WASTESORT_CHECKOUT")):
            return PathFinder.find_spec(name, [checkout])
        return None


sys.meta_path.insert(0, CheckoutFinder())
