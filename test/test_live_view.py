"""The page in real Chromium, and its guards, served by the real monitor node."""

import http.client
import io
import re
import resource
import shutil
import signal
import zipfile
from contextlib import closing
from urllib.parse import urlsplit

import cv2
import numpy as np
import pytest
from playwright.sync_api import expect, sync_playwright
from sensor_msgs.msg import Image
from std_msgs.msg import String
from websockets import InvalidStatus
from websockets.sync.client import connect

from wastesort_ros.monitor.page import site
from wastesort_ros.nodes.messages import conversions, mailbag
from wastesort_ros.user_folders import state_folder
from wastesort_ros.wiring import topics
from wastesort_ros.wiring.records import Fate, Portrait


@pytest.fixture
def page():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs chromium")
    with sync_playwright() as driver:
        flags = ["--disable-background-networking", "--enable-unsafe-swiftshader"]
        with closing(driver.chromium.launch(executable_path=chromium, args=flags)) as browser:
            expect.set_options(timeout=30_000)
            yield browser.new_page(viewport={"width": 810, "height": 700})


def test_an_operator_watches_stops_resumes_and_corrects(page, rig, start_node, node, tmp_path, frame):
    monitor = start_node("monitor", ledger=str(tmp_path / "ledger"), page_port=0)
    cell = rig(start_stopped=False, speed=1.0).start()
    cell.until(lambda: "live view: http" in monitor.log.read_text())
    address, requests, errors = re.search(r"live view: (\S+)", monitor.log.read_text())[1], [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("pageerror", errors.append)

    def until_shown(selector, text):
        cell.until(lambda: cell.steps % 50 == 0 and text in page.text_content(selector), patience=90)
        cell.run(0.004)

    can, _ = cell.feed("metal"), cell.feed("<i>odd</i>", y=-0.12)
    cell.until(lambda: can.dropped_at is not None)
    page.goto(address)
    until_shown("#figures", "1 sorted of 2 seen")
    assert "<i>odd</i>" in page.text_content("#stream") and "95%" in page.text_content("#bins")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    camera, picture = node.create_publisher(Image, topics.ANNOTATED, 1), page.locator("[data-fresh=camera]")
    assert picture.get_attribute("class") == "stale"
    cell.each_step = lambda: (
        cell.steps % 50 or camera.publish(conversions.image_message(frame, conversions.header(1)))
    )
    cell.until(lambda: cell.steps % 50 == 0 and page.evaluate("picture.naturalWidth") == 640)
    expect(page.frame_locator("iframe").locator("canvas").first).to_be_visible()

    page.click("#stop")
    cell.until(lambda: cell.says("`stop` was called"))
    until_shown("#state", "Stopped")
    assert "Stopped until resume is called" in page.text_content("#faults")
    page.click("#resume")
    cell.until(lambda: not cell.says("stopped until"))

    seen = {"track": "9", "stamp": cell.now, "label": "glass", "score": 0.5}
    jpeg = cv2.imencode(".jpg", np.zeros((20, 20, 3), np.uint8))[1].tobytes()
    portraits = node.create_publisher(String, topics.PORTRAITS, mailbag.PICTURES)
    fates = node.create_publisher(String, topics.FATES, mailbag.BACKLOG)
    cell.until(lambda: portraits.get_subscription_count() and fates.get_subscription_count())
    cell.run(0.3)
    mailbag.post(portraits, [Portrait(key="eye-9", model="m", jpeg=jpeg, **seen)])
    cell.run(0.3)
    mailbag.post(fates, [Fate(key="run-9", outcome="too uncertain", **seen)])
    page.fill("#review input", "Soft Plastic")
    page.click("text=Save")
    expect(page.locator("#review")).to_contain_text("1 soft plastic")
    data_set = zipfile.ZipFile(io.BytesIO(page.request.get(f"{address}corrections.zip").body()))
    assert [(name.split("/")[0], data_set.read(name)) for name in data_set.namelist()] == [
        ("soft plastic", jpeg)
    ]

    # With no room to write, the fault is shown and the cell sorts on.
    resource.prlimit(monitor.process.pid, resource.RLIMIT_FSIZE, (1, resource.RLIM_INFINITY))
    can = cell.feed("metal")
    until_shown("#faults", "Cannot write the ledger")
    until_shown("#figures", "2 sorted")
    resource.prlimit(monitor.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    cell.until(
        lambda: cell.steps % 50 == 0 and "<b>2</b> sorted" in page.request.get(f"{address}shift").text()
    )

    monitor.signal(signal.SIGSTOP)
    expect(page.locator("#lost")).to_contain_text("No contact with the cell")
    expect(page.locator("#resume")).to_be_disabled()
    monitor.signal(signal.SIGCONT)
    expect(page.locator("#lost")).to_be_hidden()
    assert not errors and all(each.startswith((address, "blob:", "data:")) for each in requests)


@pytest.fixture
def serve(monkeypatch):
    """Whatever address is asked for, the test listens on loopback."""
    listen, sites = site._listen, []
    monkeypatch.setattr(site, "_listen", lambda _, port: listen("127.0.0.1", port))

    def start(host):
        sites.append(site.Site(host, 0, {"/": ("text/plain", lambda: b"page")}, None))
        return urlsplit(sites[-1].address)

    yield start
    for each in sites:
        each.close()


def get(port, path="/", **headers):
    with closing(http.client.HTTPConnection("127.0.0.1", port)) as connection:
        connection.request("GET", path, headers=headers)
        return connection.getresponse()


def is_let_in(port, path, **options):
    try:
        with connect(f"ws://127.0.0.1:{port}{path}", proxy=None, **options):
            return True
    except InvalidStatus:
        return False


def test_another_site_can_neither_command_nor_read_nor_frame_the_page(serve):
    port = serve("127.0.0.1").port
    for path in ("/live", "/scene"):
        assert is_let_in(port, path, origin=f"http://127.0.0.1:{port}")
        for origin in ("http://other.example", "null", f"http://127.0.0.1:{port + 1}"):
            assert not is_let_in(port, path, origin=origin)
    assert get(port, Host=f"other.example:{port}").status == 403
    for path in ("/", "/scene/"):
        assert "frame-ancestors 'self'" in get(port, path).headers["Content-Security-Policy"]


def test_on_a_network_everything_needs_the_token(serve):
    address = serve("0.0.0.0")
    port, cookie = address.port, get(address.port, f"/?{address.query}").headers["Set-Cookie"].split(";")[0]
    assert [get(port, path).status for path in ("/", "/scene/", "/?token=wrong", "/?token=")] == [403] * 4
    assert not (is_let_in(port, "/live") or is_let_in(port, "/scene"))
    assert get(port, Cookie=cookie).status == 200
    assert is_let_in(port, "/live", additional_headers={"Cookie": cookie})
    assert not is_let_in(port, "/live", additional_headers={"Cookie": cookie}, origin="http://other.example")
    assert serve("0.0.0.0").query == address.query
    assert (state_folder() / "page-token").stat().st_mode & 0o077 == 0
