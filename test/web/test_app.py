"""The phone app in Chromium. Browser tests are costly, so each follows a user a long way."""

import base64
import functools
import http.server
import os
import re
import shutil
import signal
import threading
import time
from contextlib import contextmanager, suppress

import cv2
import numpy as np
import onnx
import pytest
from playwright.sync_api import Error, expect

from anna_perception import Detector
from anna_perception.bags.reader import BagReader
from anna_perception.classes import CLASSES
from anna_perception.detections import box_iou
from anna_perception.inference.model_file import BUNDLED
from anna_perception.inference.onnx_conversion import load_onnx
from anna_perception.messages.detections import read_detections
from anna_perception.messages.stamps import read_stamp
from anna_perception.sources.clip import read_frames
from anna_perception.web.app import runtime
from anna_perception.web.app.export import STATIC, export_app
from support.clips import number_in
from support.pages import COUNT_BEEPS, hold_to_stop

pytestmark = pytest.mark.browser

PHONE = {"viewport": {"width": 844, "height": 390}, "permissions": ["camera", "geolocation"]}
DOUBLE_PRESS_MS = 700  # A second press within this time is ignored.
DHAKA = {"latitude": 23.81, "longitude": 90.41, "accuracy": 5}
TURNING_LEFT = """dispatchEvent(new DeviceMotionEvent("devicemotion", {
  accelerationIncludingGravity: { x: 0, y: 9.8, z: 0 },
  rotationRate: { alpha: 0, beta: 90, gamma: 0 },
}))"""
# The number in the frame that the preview shows at the moment of a mark.
MARK = """() => {
  const bars = new OffscreenCanvas(8, 1).getContext("2d");
  bars.imageSmoothingEnabled = false;
  bars.drawImage(preview, 0, 5, preview.videoWidth, 1, 0, 0, 8, 1);
  mark.click();
  const greens = bars.getImageData(0, 0, 8, 1).data.filter((_, i) => i % 4 === 1);
  return [Date.now(), greens.reduce((sum, green, bit) => sum + (green > 128) * 2 ** bit, 0)];
}"""
DETECT = """async ([pictures, size]) => {
  const detector = new (await import("./detector.js")).Detector();
  await detector.load();
  const found = [];
  for (const png of pictures) {
    const picture = await (await fetch(`data:image/png;base64,${png}`)).blob();
    found.push(await detector.detect(picture, size));
  }
  return found;
}"""
# The sizes that the pacer picks for a phone that is cool, then hot, then cool again.
PACE = """async () => {
  const pacer = new (await import("./pacer.js")).Pacer([256, 320, 416, 512, 640, 800]);
  let now = 0;
  return [[50, 60], [250, 20], [50, 10], [50, 600]].map(([msAt416, seconds]) => {
    for (const end = now + 1000 * seconds; now < end; ) {
      const ms = msAt416 * (pacer.size / 416) ** 2;
      pacer.add(ms, (now += ms));
    }
    return pacer.size;
  });
}"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A host's folder, with the app in a sub-path."""
    if not shutil.which("npm"):
        pytest.skip("needs npm on PATH")
    folder = tmp_path_factory.mktemp("site")
    export_app(BUNDLED, folder / "my apps" / "anna", conf=0.25, iou=0.45)
    return folder


@contextmanager
def hosting(folder):
    """Yields the app's address, and a list that fills with the paths that are asked for."""
    asked = []

    class Handler(http.server.SimpleHTTPRequestHandler):
        def log_message(self, *_):
            asked.append(self.path)

    handler = functools.partial(Handler, directory=folder)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.02]).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/my%20apps/anna/", asked
        finally:
            server.shutdown()


@contextmanager
def phone(chromium, profile, url):
    """A browser whose storage outlives it."""
    (launcher, options), errors = chromium, []
    context = launcher.launch_persistent_context(profile, **options, **PHONE)
    context.add_init_script(COUNT_BEEPS)
    context.on("weberror", lambda error: errors.append(error.error))
    try:
        context.pages[0].goto(url)
        yield context.pages[0]
    finally:
        with suppress(Error):
            context.close()
    assert not errors


def kill(page):
    tools = page.context.browser.new_browser_cdp_session()
    processes = tools.send("SystemInfo.getProcessInfo")["processInfo"]
    killed_ns = time.time_ns()
    for process in processes:
        with suppress(ProcessLookupError):
            os.kill(process["id"], signal.SIGKILL)
    return killed_ns


def import_newest(page, anna, out):
    page.click("#open-drives")
    with page.expect_download() as download:
        page.locator(".save").first.click()
    assert re.fullmatch(r"anna_\d{8}_\d{6}\.annadrive", download.value.suggested_filename)
    done = anna("bag", "import", download.value.path(), "--out", out)
    assert done.returncode == 0, done.stderr
    return BagReader(out)


def decoded(bag, topic):
    return [bag.decode(message) for message in bag.messages([topic])]


def test_offline_it_detects_and_records_through_a_kill_and_until_the_quota_is_full(
    chromium, site, anna, tmp_path
):
    with hosting(site) as (url, asked), phone(chromium, tmp_path / "profile", url) as page:
        expect(page.locator("#figures")).to_contain_text("works offline")
    assert all(path.startswith("/my%20apps/anna/") for path in asked)
    large = [path.partition("anna/")[2] for path in asked if path.endswith((".wasm", ".onnx"))]
    assert sorted(large) == ["wasm/model.onnx", "wasm/runtime.wasm"]

    with phone(chromium, tmp_path / "profile", url) as page:  # The host is gone.
        expect(page.locator("#boxes")).to_have_attribute("aria-label", re.compile("car"))
        page.click("#record")
        expect(page.locator("#recorder")).to_have_attribute("data-state", "recording")
        expect(page.locator("#recorder-detail")).to_contain_text(re.compile(r"\d+ min left"))
        before_fix_ns = time.time_ns()
        page.context.set_geolocation(DHAKA)
        expect(page.locator("#figures")).to_contain_text("GPS ±5 m")
        page.evaluate(TURNING_LEFT)
        marked_ms, marked_number = page.evaluate(MARK)
        expect(page.locator("#toast")).to_have_text("Marked")
        expect(page.locator("#recorder-detail")).to_contain_text(re.compile(r"^(?!0:0[0-2])"))
        expect(page.locator("#recorder")).to_have_attribute("data-state", "recording")
        killed_ns = kill(page)

    with phone(chromium, tmp_path / "profile", url) as page:
        expect(page.locator("#alarm")).to_contain_text("The last recording was cut off")
        page.click("#acknowledge")
        bag = import_newest(page, anna, tmp_path / "killed")
        expect(page.locator(".drive")).to_contain_text(re.compile(r"0:\d\d · [\d.]+ MB · cut off"))
        assert page.locator(".drive img").evaluate("image => image.naturalWidth") == 320
        page.click("#drives .close")

        tools, origin = page.context.new_cdp_session(page), url.partition("/my")[0]
        used = page.evaluate("navigator.storage.estimate()")["usage"]
        # Whatever the quota, Chrome reports 10 GiB of room. It lets a file grow by powers of two.
        tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": used + 3e6})
        beeps = page.evaluate("beeps")
        page.click("#record")
        expect(page.locator("#alarm")).to_have_text("The recording has stoppedThe storage is full")
        page.wait_for_function(f"beeps > {beeps}")
        full = import_newest(page, anna, tmp_path / "full")
        assert (full.notes.failure, full.notes.damage) == ("The storage is full", [])

        for answer, left in (("dismiss", 2), ("accept", 1)):
            page.once("dialog", lambda dialog, answer=answer: getattr(dialog, answer)())
            page.locator(".delete").first.click()
            expect(page.locator(".drive")).to_have_count(left)
        page.click("#drives .close")
        tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": used})
        page.click("#record")
        expect(page.locator("#alarm")).to_have_text("Cannot recordThe storage is full")
        tools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
        page.wait_for_timeout(DOUBLE_PRESS_MS)
        page.click("#record")
        expect(page.locator("#recorder")).to_have_attribute("data-state", "recording")
        page.click("#language")
        expect(page.locator("#recorder-state")).to_have_text("● রেকর্ড হচ্ছে")
        hold_to_stop(page)
        expect(page.locator("#alarm")).to_be_hidden()
        stopped = import_newest(page, anna, tmp_path / "stopped")
        assert (stopped.notes.failure, stopped.notes.damage) == ("", [])

    frames = {frame.stamp_ns: frame for frame in read_frames(bag.path)}
    assert "has no end" in bag.notes.damage[0]
    assert killed_ns - max(frames) < 2e9
    [mark] = bag.marks()
    assert mark.time_ns / 1e6 == pytest.approx(marked_ms, abs=100)
    numbers = {stamp_ns: number_in(frame.image) for stamp_ns, frame in frames.items()}
    before = max(stamp_ns for stamp_ns in frames if stamp_ns <= mark.time_ns)
    # The camera's clip has 100 frames, 40 ms apart. A busy machine shows them late.
    at_mark = numbers[before] + (mark.time_ns - before) / 40e6
    assert abs((at_mark - marked_number + 50) % 100 - 50) < 12
    [fix], [motion] = decoded(bag, "/camera/fix"), decoded(bag, "/camera/imu")
    assert (fix.latitude, fix.longitude) == (23.81, 90.41)
    assert before_fix_ns - 1e8 < read_stamp(fix.header.stamp) < mark.time_ns
    assert (motion.linear_acceleration.z, motion.angular_velocity.z) == pytest.approx(
        (9.8, np.pi / 2)
    )
    found = {read_stamp(m.header.stamp): m for m in decoded(bag, "/perception/detections")}
    assert any("car" in read_detections(found[stamp]).names for stamp in found.keys() & frames)
    done = anna("extract", bag.path, "--out", tmp_path / "picked")
    assert done.returncode == 0, done.stderr
    assert list((tmp_path / "picked").rglob("*.jpg"))


def best_overlaps(found, expected):
    """For each box on either side that scores over 0.4, its best IoU with one of its class."""
    overlaps = []
    for rows, other in zip(found, expected, strict=True):
        rows = np.reshape(rows, (-1, 6))
        iou = box_iou(other.boxes, rows[:, :4]) * (other.class_ids[:, None] == rows[:, 5])
        overlaps += list(iou.max(axis=1, initial=0)[other.scores > 0.4])
        overlaps += list(iou.max(axis=0, initial=0)[rows[:, 4] > 0.4])
    assert len(overlaps) > 200
    return np.array(overlaps)


@pytest.mark.long
def test_its_boxes_are_those_of_detector_on_dhaka_images(new_page, site, data, tmp_path):
    images = [cv2.imread(str(path)) for path in sorted(data.glob("dhaka/images/val/*"))[::17]]
    pictures = [base64.b64encode(cv2.imencode(".png", image)[1]).decode() for image in images]
    assert len(images) == 20
    export_app(BUNDLED, tmp_path / "my apps" / "anna", conf=0.25, iou=0.45, int8=False)

    for folder, int8 in ((tmp_path, False), (site, True)):
        page = new_page()
        with hosting(folder) as (url, _):
            page.goto(f"{url}licences.txt")
            found = page.evaluate(DETECT, [pictures, 640])
        network = tmp_path / f"{int8}.onnx"
        onnx.save(load_onnx(BUNDLED, int8=int8, conv_integer=True), network)
        same = Detector(network, size=640, backend="onnxruntime")  # OpenVINO may use bfloat16.
        # In int8, rounding can swap an object's two best classes.
        assert np.mean(best_overlaps(found, map(same, images)) > 0.9) >= (0.97 if int8 else 1)
    # OpenVINO's int8 rounds in other places.
    assert np.mean(best_overlaps(found, map(Detector(size=640), images)) > 0.9) > 0.9


def test_a_runtime_with_the_wrong_hash_is_refused(anna, tmp_path, monkeypatch):
    npm = tmp_path / "npm"
    npm.write_text(f"#!/bin/sh\necho other > {runtime.PACKAGE}-{runtime.VERSION}.tgz\n")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path))
    for mode, cause in ((0o644, "install npm"), (0o755, "has the wrong hash")):
        npm.chmod(mode)
        done = anna("export", "--format", "web", "--out", tmp_path / "app")
        assert (done.returncode, cause in done.stderr) == (2, True), done.stderr
        assert not (tmp_path / "app").exists()
        assert not list((tmp_path / "cache").rglob("*.tgz"))


def test_every_text_has_its_bangla_and_the_app_is_under_45_mb(site):
    assert sum(path.stat().st_size for path in site.rglob("*.*")) < 45e6
    source = "".join(path.read_text() for path in STATIC.iterdir() if path.name != "bangla.js")
    used = re.findall(r'\bt\("(.+?)"', source) + re.findall(r"data-text\b[^\]>]*>(.+?)<", source)
    known = re.findall(r'^  "?(.+?)"?:\s+"', (STATIC / "bangla.js").read_text(), re.MULTILINE)
    assert len(used) > 30
    assert not {*used, *CLASSES} - set(known)


def test_the_size_steps_down_as_the_phone_slows_and_returns_only_later(new_page, site):
    page = new_page()
    with hosting(site) as (url, _):
        page.goto(f"{url}licences.txt")
        assert page.evaluate(PACE) == [640, 320, 320, 640]
