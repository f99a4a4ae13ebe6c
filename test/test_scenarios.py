"""Scenario and cell files as testers write them."""

import json
import re

import jsonschema
import numpy as np
import pytest
import yaml

from wastesort_ros import documents, shipped
from wastesort_ros.cell import load_cell
from wastesort_ros.errors import InputError
from wastesort_ros.sim.events import FAULTS, Event
from wastesort_ros.sim.feed import items
from wastesort_ros.sim.scenario import LABELS, load_scenario
from wastesort_ros.sim.schemas import schema_text
from wastesort_ros.sim.timeline import Timeline
from wastesort_ros.sim.world.drive import Drive
from wastesort_ros.vision.pictures import decode_picture

SCENARIO = """\
format_version: 1
cell: scara
seconds: 20
belt_speed: 0.3
feed:
  metal: 20
sensors:
  exposure: 0.008
events:
  - fault: light
    at: 3
criteria: {purity: 0.9}
"""


def saved(tmp_path, text, encoding="utf-8"):
    (path := tmp_path / "mine.yaml").write_bytes(text.encode(encoding))
    return path


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("belt_speed", "belt_sped", "line 4: belt_sped: unknown key; the keys here are .*belt_speed"),
        (
            "exposure",
            "exposer",
            "line 8: sensors.exposer: unknown key; the keys here are image_noise, exposure",
        ),
        ("    at", "    when", "line 11: events.0.when: unknown key; the keys here are fault, at"),
        ("light", "lihgt", "line 10: events.0.fault: 'lihgt' is not one of camera_dark"),
        ("metal", "metall", "line 6: feed.metall: 'metall' is not one of cardboard"),
        ("0.3", "30 cm/s", "line 4: belt_speed: 'cm/s' is the wrong unit.* m/s"),
        ("0.3", "30", r"line 4: belt_speed: .* 3 \(in m/s\)"),
        ("0.3", "0,3", "line 4: belt_speed: Input should be a valid number"),
        ("0.008", "8ms", "line 8: sensors.exposure: 'ms' is the wrong unit"),
        ("0.9", "90%", "line 12: criteria.purity: '%' is the wrong unit.* 0.9 for 90%"),
        ("purity: 0.9", "purity:0.9", "line 12: criteria.purity:0.9: put a space after the colon"),
        ("  - fault", "    fault", "line 9: events: must be a list: start each entry with '- '"),
        ("seconds: 20\n", "", r"seconds: is missing \(in s\)"),
        ("at: 3", "at: 3\n    amount: 50", "line 10: events.0: light takes an amount from 0 to 10"),
        ("seconds: 20", "seconds: 20\nseconds: 30", "line 4: 'seconds' is given twice"),
    ],
)
def test_a_mistake_is_refused_with_its_line_and_the_choices(tmp_path, right, wrong, message):
    with pytest.raises(InputError, match=message):
        load_scenario(saved(tmp_path, SCENARIO.replace(right, wrong)))


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("width: 0.4", "width: 400", "line 4: belt.width"),
        ("heading: 0.85", "heading: 49", r"line 15: .*\(in rad\)"),
    ],
)
def test_a_cell_in_millimetres_or_degrees_is_refused(tmp_path, right, wrong, message):
    with pytest.raises(InputError, match=message):
        load_cell(saved(tmp_path, shipped.find("cell", "scara").read_text().replace(right, wrong)))


@pytest.mark.parametrize(
    ("change", "encoding"),
    [
        (lambda text: text.replace("\n", "\r\n"), "utf-8-sig"),
        (lambda text: text.replace("\n", "\r\n"), "utf-16"),
        (lambda text: text.replace("\n", "\r"), "utf-8"),
        (lambda text: "# 3° off, 5 µm, café\n" + text, "cp1252"),
        (lambda text: text.replace("\n    ", "\n\t").replace("seconds: ", "seconds:\t"), "utf-8"),
        (lambda text: text.replace("\n  ", "\n\xa0\xa0").replace(": ", ":\xa0"), "utf-8"),
        (lambda text: "---\n" + text.rstrip() + "  ", "utf-8"),
        (lambda text: re.sub("0.008", "8e-3", text).replace("speed: 0.3", "speed: 0.3 m/s"), "utf-8"),
    ],
    ids=[
        "BOM",
        "UTF-16",
        "CR",
        "Windows",
        "tabs",
        "no-break spaces",
        "no last line break",
        "spelt otherwise",
    ],
)
def test_files_read_the_same_however_they_were_saved(tmp_path, change, encoding):
    assert load_scenario(saved(tmp_path, change(SCENARIO), encoding)) == load_scenario(
        saved(tmp_path, SCENARIO)
    )
    cell = shipped.find("cell", "scara").read_text()
    assert load_cell(saved(tmp_path, change(cell), encoding)) == load_cell("scara")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("#" * 2**20 + "\n", "over the limit of 1 MiB"),
        ("a: " + "[" * 100 + "]" * 100, "nested over 32"),
        ("a: &a [*a]", "nested over 32"),
        (
            "a0: &a0 [1]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(40)),
            "values",
        ),
        (SCENARIO + "items:\n" + "- {label: metal, at: 1}\n" * 1001, "at most 1000"),
    ],
    ids=["size", "nesting", "a cycle", "aliases", "items"],
)
def test_a_file_past_a_limit_is_refused(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        load_scenario(saved(tmp_path, text))


def test_a_cell_needs_no_keys_for_a_simulated_camera(tmp_path):
    text, removed = re.subn(
        r"  (resolution|field_of_view|rate): .*\n", "", shipped.find("cell", "scara").read_text()
    )
    assert removed == 3 and load_cell(saved(tmp_path, text)) == load_cell("scara")


def test_an_event_after_the_end_of_the_run_is_reported_as_never_begun():
    timeline = Timeline([Event(fault="camera_dark", at=5), Event(fault="camera_dark", at=50)])
    timeline.now = 20
    assert [each.began_at for each in timeline.outcomes([])] == [5, None]


def test_too_many_items_and_too_large_a_picture_are_refused():
    with pytest.raises(InputError, match="25000 items at most"):
        items.check_feed(load_scenario("rush", ["seconds=3600", "feed.metal=400"])[0], 0.4)
    header = b"BM" + np.array([0, 0, 54, 40, 13_000, 13_000, 24 << 16 | 1, *[0] * 6], "<u4").tobytes()
    with pytest.raises(InputError, match="13000x13000, over the limit"):
        decode_picture(np.frombuffer(header, np.uint8), "a picture")


@pytest.mark.parametrize("kind", ["scenario", "cell"])
def test_the_shipped_schema_is_current_and_fits_every_shipped_file(kind):
    assert (shipped.root() / f"config/schemas/{kind}.json").read_text() == schema_text(kind)
    for path in shipped.catalogue(kind).values():
        jsonschema.validate(documents.read_mapping(path), json.loads(schema_text(kind)))


def test_the_schema_marks_what_the_command_would_refuse():
    checker = jsonschema.Draft202012Validator(json.loads(schema_text("scenario")))
    assert checker.is_valid(yaml.safe_load(SCENARIO.replace("0.3", "0.3 m/s")))
    for right, wrong in [
        ("belt_speed", "belt_sped"),
        ("0.3", "30 cm/s"),
        ("0.3", "30"),
        ("light", "lihgt"),
        ("metal", "tin"),
    ]:
        assert not checker.is_valid(yaml.safe_load(SCENARIO.replace(right, wrong))), wrong


def test_every_fault_is_shipped_in_a_scenario_with_its_criteria():
    scenarios = [
        load_scenario(name)[0] for name in shipped.catalogue("scenario") if name.startswith("fault-")
    ]
    assert {event.fault for each in scenarios for event in each.events} == set(FAULTS)
    assert len({each.model_dump_json(exclude={"events", "criteria"}) for each in scenarios}) == 1
    for each in scenarios:
        assert (each.criteria.purity, each.criteria.naming_time, each.criteria.stale_moves) == (0.95, 1, 0)
        assert (each.criteria.return_time == 3) == FAULTS[each.events[0].fault].passes
        assert (each.criteria.braking_time == 0.05) == (each.events[0].fault == "stop")
    assert sorted({kind.label for kind in items.KINDS + items.ORGANICS_KINDS}) == LABELS


def test_an_item_is_placed_exactly_and_drawn_ones_give_way():
    wish = "{label: paper, at: 4, y: -0.05, yaw: 1, form: can, size: [0.15, 0.06, 0.06], mass: 0.123}"
    fed = items.generate(load_scenario("rush", ["seconds=8", f"items=[{wish}]"])[0], 0.4)
    (placed,) = (each for each in fed if each.mass == 0.123)
    assert (placed.label, placed.due, placed.y, placed.yaw, placed.shape.family) == (
        "paper",
        4,
        -0.05,
        1,
        "cylinder",
    )
    assert np.allclose(placed.shape.mesh.extents, [0.15, 0.06, 0.06], atol=0.001)
    assert [each.id for each in fed] == list(range(len(fed)))
    gaps = [np.hypot(0.5 * (each.due - 4), each.y + 0.05) - each.reach for each in fed if each is not placed]
    assert min(gaps) > placed.reach


def test_variety_bounds_the_different_items():
    fed = items.generate(load_scenario("rush", ["seconds=20", "variety=3"])[0], 0.4)
    assert len(fed) == 80 and len({each.shape for each in fed}) == 15


def test_a_slipping_belt_falls_behind_its_pulley_and_both_stop_when_held():
    scenario, _ = load_scenario("demo", ["events=[{fault: belt_slip, at: 2, lasts: 4, amount: 0.5}]"])
    belt, pulley = Drive(scenario), Drive(scenario, slips=False)
    belt.started = pulley.started = 0
    assert pulley.travel(10) - belt.travel(10) == pytest.approx(0.5 * 0.3 * 4)
    belt.hold(10, True)
    belt.hold(12, False)
    assert [belt.speed(time) for time in (4, 9, 11, 13)] == pytest.approx([0.15, 0.3, 0, 0.3])
