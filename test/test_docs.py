"""The README and the manual: their commands, snippets, YAML examples, links and generated tables."""

import importlib
import json
import re
import runpy
import shutil
import subprocess
import tempfile
import time
from contextlib import closing
from datetime import datetime
from pathlib import Path

import cv2
import pytest
import yaml
from conftest import DATA
from test_commands import passing, write_video
from test_teach import drawn, fill

from wastesort_ros import cli, documents, shipped
from wastesort_ros.cell import load_cell
from wastesort_ros.cli.options import scenario_changes
from wastesort_ros.monitor.ledger import store
from wastesort_ros.sim.scenario import load_scenario
from wastesort_ros.wiring import parameters

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
FENCE = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
# Bash expands a block's loops and quotes, and prints each command in place of running it.
LIST_COMMANDS = r"""
PATH=/nonexistent
command_not_found_handle() { printf '%s\0' "$@"; echo; }
./run() { if [[ $1 == demo ]]; then wastesort sim "$@"; else "$@"; fi; }
test() { :; }; .() { :; }; export() { :; }
"""


def blocks(language):
    return [text for page in PAGES for kind, text in FENCE.findall(page.read_text()) if kind == language]


def prose(page):
    return FENCE.sub("", page.read_text())


def shown_commands():
    script = LIST_COMMANDS + "".join(blocks("sh"))
    with tempfile.TemporaryDirectory() as empty:
        listed = subprocess.check_output(["bash", "-ec", script], text=True, cwd=empty)
    return list(dict.fromkeys(tuple(line.split("\0")[:-1]) for line in listed.splitlines()))


def is_quick(arguments):
    """The others simulate, train, or need a running cell, a download or the public data."""
    if any(each.startswith("DATA") or each.endswith("-dino") for each in arguments):
        return False
    return (
        arguments[0] in ("detect", "classify", "replay", "teach", "ledger")
        or (arguments[0] == "doctor" and arguments[1].endswith(".yaml"))
        or bool({"--list", "--schema", "--board"} & set(arguments))
    )


COMMANDS = shown_commands()
WASTESORT = [each[each.index("wastesort_ros.cli") + 1 :] for each in COMMANDS if each[0] == "torchrun"] + [
    each[1:] for each in COMMANDS if each[0] == "wastesort"
]


def changed(original, changes):
    """Apply a page's changes to a cell. Arms are changed one by one, and other lists are replaced."""
    if not (isinstance(original, dict) and isinstance(changes, dict)):
        return changes
    result = original | {key: changed(original.get(key), value) for key, value in changes.items()}
    if "arms" in changes:
        result["arms"] = [changed(*pair) for pair in zip(original["arms"], changes["arms"], strict=True)]
    return result


def write_example(text, folder):
    """An example's first line names its file, and the shipped cell that it changes, if any."""
    name, base = re.match(r"# (\S+\.yaml)(?:: changes to (\S+)\.yaml)?\n", text).groups()
    if base:
        original = documents.read_mapping(shipped.find("cell", base))
        text = yaml.safe_dump(changed(original, yaml.safe_load(text)), sort_keys=False)
    (folder / name).write_text(text)
    return folder / name


def write_ledger(path):
    """It has an item in the shift that the page names, one of now, and six corrections."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(store.open_to_write(path)) as database, database:
        for seen in (datetime(2027, 1, 31, 7).timestamp(), time.time()):
            database.execute(
                "INSERT INTO items (time, class, score, outcome, bin) VALUES (?, ?, 0.7, 'sorted', ?)",
                (seen, "metal", "metal"),
            )
        for item in range(6):
            jpeg = cv2.imencode(".jpg", drawn("beads", item))[1].tobytes()
            database.execute("INSERT INTO corrections VALUES (?, 'beads', ?)", (item, jpeg))


@pytest.fixture
def examples(tmp_path, monkeypatch):
    """Work in a folder with the pages' YAML examples."""
    for text in blocks("yaml"):
        write_example(text, tmp_path)
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def samples(examples, frame, monkeypatch):
    """Add the pictures, the video and the ledgers that the pages name."""
    (examples / "photos").mkdir()
    for name in ("can.jpg", "belt.jpg", "photos/0042.jpg"):
        shutil.copy(DATA / "simulated.jpg", name)
    write_video(examples / "belt.mp4", passing(frame))
    for label, kind in (("carton", "beads"), ("film", "fan")):
        fill(examples / "pictures" / label, [drawn(kind, seed) for seed in range(6)])
    monkeypatch.setenv("XDG_DATA_HOME", str(examples / "data"))
    write_ledger(store.default_path())
    write_ledger(examples / "runs/demo/ledger.sqlite")
    return examples


def test_the_quick_commands_run_and_write_what_the_pages_show(samples, command, capsys):
    # In the pages' order, since one may use what another wrote. `photos/` and `photos` are one command.
    quick = dict.fromkeys(tuple(word.rstrip("/") for word in each) for each in WASTESORT if is_quick(each))
    assert {each[0] for each in quick} >= {"detect", "classify", "replay", "teach", "ledger", "doctor", "sim"}
    written = []
    for arguments in quick:
        # replay moves its process to a ROS domain of its own, which later tests would inherit.
        status = subprocess.call([*command, *arguments]) if arguments[0] == "replay" else cli.main(arguments)
        printed = capsys.readouterr()
        assert status == 0, f"wastesort {' '.join(arguments)}\n{printed.out}{printed.err}"
        if "--out" in arguments:
            assert Path(arguments[arguments.index("--out") + 1]).exists()
        if "--json" in arguments:
            written.append(printed.out)
    written += [path.read_text() for path in samples.glob("runs/*/*.jsonl")]
    keys = {tuple(json.loads(text.splitlines()[0])) for text in written}
    assert keys == {tuple(json.loads(line)) for text in blocks("json") for line in text.splitlines()}


@pytest.mark.parametrize("snippet", blocks("python"), ids=lambda text: text.splitlines()[-1])
def test_each_python_snippet_runs(samples, capsys, snippet):
    exec(snippet, {})
    assert "glass" in capsys.readouterr().out


@pytest.mark.parametrize("arguments", [each for each in WASTESORT if not is_quick(each)], ids=" ".join)
def test_each_slow_command_is_accepted(examples, monkeypatch, arguments):
    parsed = []
    monkeypatch.setattr(importlib.import_module(f"wastesort_ros.cli.{arguments[0]}"), "run", parsed.append)
    assert cli.main(arguments) == 0
    (options,) = parsed
    if arguments[0] in ("sim", "sweep", "scenes"):
        load_scenario(getattr(options, "scenario", ROOT / "config/scenes.yaml"), scenario_changes(options))


def test_options_named_in_the_text_exist(capsys):
    with pytest.raises(SystemExit):
        cli.main(["--help"])
    helps = {"wastesort": re.findall(r"--[\w-]+", capsys.readouterr().out)}
    for name in cli.COMMANDS:
        with pytest.raises(SystemExit):
            cli.main([name, "--help"])
        helps[name] = re.findall(r"--[\w-]+", capsys.readouterr().out)
    spans = [span for page in PAGES for span in re.findall(r"`(?:wastesort )?([^`]+)`", prose(page))]
    for span in spans:
        known = helps.get(span.split()[0]) or (span.startswith("--") and set().union(*helps.values()))
        assert not known or set(re.findall(r"--[\w-]+", span)) <= set(known), span


def test_the_other_commands_name_scripts_launch_arguments_and_parameters_that_exist():
    for command in COMMANDS:
        match command:
            case "python", "-m", module, *_ if module.startswith("wastesort_ros"):
                assert (ROOT / f"{module.replace('.', '/')}.py").is_file(), command
            case "python", script, *_ if script.endswith(".py"):
                assert (ROOT / script).is_file(), command
            case "ros2", "launch", "wastesort_ros", file, *given:
                # Read as text, since `launch` is not installed outside a ROS workspace.
                source = (ROOT / "launch" / file).read_text()
                source += (ROOT / "wastesort_ros/nodes/launching.py").read_text()
                assert all(f'"{each.partition(":=")[0]}"' in source for each in given), command
            case "ros2", "param", "set", path, name, value:
                node = path.rpartition("/")[2]
                _, foreign = parameters.check(parameters.OF_NODE[node], node, {name: value})
                assert name in parameters.CHANGEABLE and not foreign, command


@pytest.mark.parametrize("text", blocks("yaml"), ids=lambda text: text.splitlines()[0])
def test_each_yaml_example_loads(tmp_path, text):
    path = write_example(text, tmp_path)
    cell = load_cell(path) if "changes to" in text else load_scenario(path)[1]
    assert cell.bins


def anchors(page):
    headings = re.findall(r"^#+ (.+)$", prose(page), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_each_link_leads_somewhere(page):
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page)):
        file, _, anchor = link.partition("#")
        target = page.parent / file if file else page
        assert target.exists() and (not anchor or anchors(target).count(anchor) == 1), link


def test_the_readme_lists_every_page():
    assert {f"docs/{page.name}" for page in PAGES[2:]} == set(
        re.findall(r"^\| \[.+?\]\((docs/.+?)\)", PAGES[0].read_text(), re.MULTILINE)
    )


def test_the_pages_that_the_source_names_exist():
    folders = ("wastesort_ros", "benchmarks", "bootstrap", "config", "launch", ".ci")
    files = [*ROOT.iterdir(), *(path for folder in folders for path in (ROOT / folder).rglob("*"))]
    named = {
        (str(path.relative_to(ROOT)), page.decode())
        for path in files
        if path.is_file() and path.suffix != ".pyc"
        for page in re.findall(rb"docs/[\w-]+\.md", path.read_bytes())
    }
    assert named and not {(file, page) for file, page in named if not (ROOT / page).is_file()}


def test_the_tables_of_parameters_and_topics_are_fresh():
    generator = runpy.run_path(str(ROOT / "docs/generate.py"))
    page = generator["PAGE"].read_text()
    assert generator["refreshed"](page) == page, "run `./run python docs/generate.py`"
    assert generator["refreshed"](page.replace("`0.3`", "`0.4`").replace("`markers`", "`marks`")) == page
