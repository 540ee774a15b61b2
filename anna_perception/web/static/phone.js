// The phone's page: opens the camera, keeps it and the screen alive, and raises the alarm.

import { drawBoxes, fit, freshContext } from "./boxes.js";
import { Link, Refusal } from "./link.js";
import { $, command, showAlarm, showRecorder, sleep, toast } from "./page.js";
import { Sensors } from "./sensors.js";
import { Streamer } from "./streamer.js";

const TICK_MS = 100;
const RETRY_MS = 300;
const WATCH_MS = 1000;
const ALARM_MS = 2000;
const REOPEN_MS = 10000; // A camera that is open but gives nothing for this long is opened again.
const DEFAULTS = { size: [1280, 720], fps: 30 };
const CAMERA_ADVICE = {
  NotAllowedError: "Allow the camera in the browser's settings for this site",
  NotReadableError: "Another app is using the camera",
  NotFoundError: "This device has no camera",
};

const video = $("preview");
const choices = $("settings").elements;
const link = new Link();
const sensors = new Sensors();
const streamer = new Streamer(video, link, { onAnswer: noteFrame, onFailure: noteFailure });

let asked = {}; // The computer's last word on size, rate and turn.
let audio = null; // Set by Start.
let wakeLock = null;
let isOpening = false;
const delivered = { count: 0, countedAt: 0, at: 0, hasDetector: false };
const faults = { camera: null, link: null };

async function openCamera() {
  if (isOpening) return;
  isOpening = true;
  try {
    video.srcObject?.getTracks().forEach((track) => track.stop());
    const [width, height] = choices.size.value ? choices.size.value.split("x").map(Number) : (asked.size ?? DEFAULTS.size);
    const lens = choices.lens.value ? { deviceId: { exact: choices.lens.value } } : { facingMode: "environment" };
    streamer.maxFps = asked.fps ?? DEFAULTS.fps;
    const wanted = { ...lens, width, height, frameRate: streamer.maxFps };
    video.srcObject = await navigator.mediaDevices.getUserMedia({ video: wanted });
    const [track] = video.srcObject.getVideoTracks();
    streamer.lens = track.label.slice(-100);
    sensors.facesUser = track.getSettings().facingMode === "user";
    faults.camera = null;
    streamer.watch();
    video.play().catch(() => {}); // If it does not play, watchOver tries again.
    await listLenses();
  } catch (error) {
    if (error.name === "OverconstrainedError") choices.lens.value = "";
    faults.camera = CAMERA_ADVICE[error.name] ?? `The camera failed: ${error.message}`;
  } finally {
    streamer.pictureAt = performance.now();
    isOpening = false;
  }
}

/** Browsers name the cameras only once the user has allowed them. */
async function listLenses(chosen = choices.lens.value) {
  const devices = await navigator.mediaDevices.enumerateDevices();
  const lenses = devices.filter(({ kind, deviceId }) => kind === "videoinput" && deviceId);
  const options = lenses.map(({ label, deviceId }) => new Option(label, deviceId, false, deviceId === chosen));
  choices.lens.replaceChildren(new Option("Rear", ""), ...options);
}

function noteFrame({ boxes }) {
  Object.assign(delivered, { count: delivered.count + 1, at: performance.now(), hasDetector: boxes !== null });
  showAlarm(null);
  showBoxes(boxes ?? []);
}

function noteFailure(error) {
  faults.link = error instanceof Refusal ? error.message : "The computer does not answer: check the Wi-Fi";
}

function showBoxes(boxes) {
  const { videoWidth: width, videoHeight: height } = video;
  // The computer may turn or mirror the frames; the preview is not, so that is undone.
  const [[a, b], [c, d]] = asked.turn ?? [[1, 0], [0, 1]];
  const [turnedWidth, turnedHeight] = a ? [width, height] : [height, width];
  const undo = (corners) => {
    const [x1, y1, x2, y2] = corners.map((value, i) => value - (i % 2 ? turnedHeight : turnedWidth) / 2);
    const xs = [a * x1 + c * y1, a * x2 + c * y2].map((x) => x + width / 2);
    const ys = [b * x1 + d * y1, b * x2 + d * y2].map((y) => y + height / 2);
    return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
  };
  const inPreview = boxes.map((box) => ({ ...box, corners: undo(box.corners) }));
  drawBoxes(freshContext($("boxes")), inPreview, fit($("boxes"), width, height));
  $("boxes").ariaLabel = boxes.map((box) => box.name).join(", ");
}

/** Carries the readings, sets the clock, and fetches the recorder's state. */
async function keepInTouch() {
  for (;;) {
    try {
      asked = await link.send(link.hasClock ? sensors.take((time) => link.computerTime(time)) : {});
      faults.link = null;
      showRecorder(asked.recorder);
      await sleep(TICK_MS);
    } catch (error) {
      noteFailure(error);
      showRecorder(null);
      await sleep(RETRY_MS);
    }
  }
}

function watchOver() {
  if (!audio) return;
  const now = performance.now();
  const hasEnded = video.srcObject?.getVideoTracks()[0].readyState === "ended";
  if (!document.hidden) {
    if (hasEnded || now - streamer.pictureAt > REOPEN_MS) openCamera();
    keepAwake();
  }
  const fps = Math.round((delivered.count * 1000) / (now - delivered.countedAt));
  Object.assign(delivered, { count: 0, countedAt: now });
  $("figures").textContent = [
    `${fps} fps`,
    `${video.videoWidth}×${video.videoHeight}`,
    streamer.quality < 0.6 && "slow link",
    fps && !delivered.hasDetector && "no detector",
    !wakeLock && "the screen may sleep",
  ]
    .filter(Boolean)
    .join(" · ");
  if (now - delivered.at > Math.max(ALARM_MS, 2000 / streamer.maxFps) && !(isOpening && !video.srcObject)) {
    showAlarm("No frames", faults.camera ?? faults.link ?? "The camera has stopped");
    showBoxes([]);
    if (choices.sound.checked) beep();
  }
}

async function keepAwake() {
  if (!wakeLock || wakeLock.released) wakeLock = await navigator.wakeLock?.request().catch(() => null);
}

function beep() {
  audio.resume();
  const tone = new OscillatorNode(audio, { type: "square", frequency: 880 });
  tone.connect(new GainNode(audio, { gain: 0.3 })).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + 0.25);
  navigator.vibrate?.(250);
}

function restoreChoices() {
  const saved = JSON.parse(localStorage.choices ?? "{}");
  choices.size.value = saved.size ?? "";
  choices.sensors.checked = saved.sensors ?? true;
  choices.sound.checked = saved.sound ?? true;
  listLenses(saved.lens);
}

$("settings").onsubmit = (event) => {
  event.preventDefault();
  const { lens, size, sensors: sends, sound } = choices;
  localStorage.choices = JSON.stringify({ lens: lens.value, size: size.value, sensors: sends.checked, sound: sound.checked });
  if (navigator.audioSession) navigator.audioSession.type = "playback"; // Past iOS's silent switch.
  audio ??= new AudioContext(); // Browsers allow sound only after a tap.
  delivered.at = performance.now();
  if (sends.checked) sensors.start((text) => toast(text, true));
  else sensors.stop();
  $("settings").hidden = true;
  keepAwake();
  openCamera();
};
$("open-settings").onclick = () => ($("settings").hidden = false);
$("mark").onclick = async () => (await command({ action: "mark", note: "phone" })) && navigator.vibrate?.(60);

restoreChoices();
keepInTouch();
setInterval(watchOver, WATCH_MS);
