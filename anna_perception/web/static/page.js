// What both pages share: the recorder's bar and buttons, messages, and the alarm panel.
// Text from elsewhere enters a page only through textContent or a canvas.

const TOAST_MS = 3000;
const COMMAND_TIMEOUT_MS = 8000;
const TITLES = { recording: "● RECORDING", armed: "WAITING FOR AN EVENT" };

export const $ = (id) => document.getElementById(id);
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export function element(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children);
  return node;
}

let toastTimer;
export function toast(text, failed = false) {
  Object.assign($("toast"), { textContent: text, hidden: false, className: failed ? "failed" : "" });
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => ($("toast").hidden = true), TOAST_MS);
}

export function showAlarm(title, advice = "") {
  $("alarm").hidden = !title;
  $("alarm").replaceChildren(element("strong", "", title ?? ""), element("span", "", advice));
}

/** Send a button's command, show the answer, and return whether it worked. */
export async function command(fields) {
  try {
    const signal = AbortSignal.timeout(COMMAND_TIMEOUT_MS);
    const response = await fetch("command", { method: "POST", body: JSON.stringify(fields), signal });
    toast(await response.text(), !response.ok);
    return response.ok;
  } catch {
    toast("No answer from the computer", true);
    return false;
  }
}

/** `recorder` is null while the computer does not answer, which never looks like recording. */
export function showRecorder(recorder) {
  const state = recorder?.state ?? "unknown";
  const running = state in TITLES;
  $("recorder").dataset.state = state;
  $("recorder-state").textContent = recorder ? (TITLES[state] ?? "NOT RECORDING") : "NO CONNECTION";
  $("recorder-detail").textContent = recorder ? describe(recorder, running) : "";
  $("record").dataset.action = running ? "stop" : "start";
  $("record").textContent = running ? "Stop" : "Record";
  $("record").disabled = !recorder || state === "absent";
  $("mark").disabled = !running;
}

function describe(recorder, running) {
  const free = `${(recorder.free_bytes / 1e9).toFixed(0)} GB free`;
  if (!running) return recorder.state === "stopped" && recorder.free_bytes ? free : recorder.message;
  const seconds = Math.floor(recorder.duration_s);
  return [
    `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`,
    recorder.minutes_left === null ? free : `${Math.floor(recorder.minutes_left)} min of disk left`,
    recorder.marks && `${recorder.marks} ${recorder.marks === 1 ? "mark" : "marks"}`,
    recorder.lost && `${recorder.lost} messages lost`,
  ]
    .filter(Boolean)
    .join(" · ");
}

$("record").onclick = () => command({ action: $("record").dataset.action });
