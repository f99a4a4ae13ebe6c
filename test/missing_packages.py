"""Skip a test that needs a package which a ROS 2 workspace may lack. ./run's environment has them all."""

import re
from importlib.util import find_spec

import pytest

from wastesort_ros.extras import MODULES

OPTIONAL = {*MODULES["train"], *MODULES["cluster"], "jsonschema", "onnxruntime", "playwright"}
ABSENT = {name for name in OPTIONAL if not find_spec(name)}
MISSED = re.compile(r"No module named '(\w+)'|needs (\w+): ")


def _skip_if_it_missed_one(report):
    said = f"{report.longrepr}\n{report.capstderr}" if report.failed else ""
    if missed := ABSENT & {"".join(names) for names in MISSED.findall(said)}:
        report.outcome, report.longrepr = "skipped", (report.fspath, 0, f"needs {min(missed)}")


@pytest.hookimpl(hookwrapper=True)
def pytest_make_collect_report():
    _skip_if_it_missed_one((yield).get_result())


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport():
    _skip_if_it_missed_one((yield).get_result())
