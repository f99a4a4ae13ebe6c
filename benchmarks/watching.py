"""Run a scenario alone, and again with its live view open in Chromium.

    python benchmarks/watching.py OUT SCENARIO...

Further arguments go to `wastesort sim`. The watched run leaves desktop.png and tablet.png in its folder.
"""

import json
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

FLAGS = ["--disable-background-networking", "--enable-unsafe-swiftshader"]
SIZES = {"tablet": (810, 1080), "desktop": (1280, 900)}


def watch(run: subprocess.Popen, out: Path) -> None:
    assert run.stdout
    with sync_playwright() as driver:
        page = driver.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS).new_page()
        page.goto(run.stdout.readline().split()[-1])
        page.wait_for_function(r"/[4-9]\d sorted/.test(figures.textContent)", polling=1000, timeout=0)
        for name, (width, height) in SIZES.items():
            page.set_viewport_size({"width": width, "height": height})
            page.wait_for_timeout(1000)
            page.screenshot(path=out / f"{name}.png", full_page=True)
        run.communicate()


def main(out: Path, arguments: list[str]) -> None:
    for name in ("alone", "watched"):
        command = ["wastesort", "sim", *arguments, "--out", str(out / name)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as run:
            watch(run, out / name) if name == "watched" else run.communicate()
        report = json.loads((out / name / "report.json").read_text())
        print(
            "{}: {picks_per_min:.1f} picks a minute, real-time factor {real_time_factor:.2f}".format(
                name, **report
            )
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
