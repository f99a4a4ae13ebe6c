"""Gazebo's Python modules, whose names carried a version until Jetty."""

from importlib import import_module
from importlib.util import find_spec

from wastesort_ros.errors import InputError

# sim, transport, math and msgs.
RELEASES = {"Jetty": ("", "", "", ""), "Harmonic": ("8", "13", "7", "10")}


def _suffixes() -> tuple[str, ...]:
    for suffixes in RELEASES.values():
        if find_spec("gz") and find_spec(f"gz.sim{suffixes[0]}"):
            return suffixes
    raise InputError(
        f"the simulation needs the Python modules of Gazebo {' or '.join(RELEASES)}: see docs/commands.md"
    )


_sim, _transport, _math, _msgs = _suffixes()
math = import_module(f"gz.math{_math}")
sim = import_module(f"gz.sim{_sim}")
transport = import_module(f"gz.transport{_transport}")
boolean_pb2, double_pb2, entity_factory_pb2, entity_pb2, image_pb2 = (
    import_module(f"gz.msgs{_msgs}.{name}_pb2")
    for name in ("boolean", "double", "entity_factory", "entity", "image")
)
