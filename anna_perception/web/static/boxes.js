// Draws boxes at the screen's own resolution, so that captions are sharp at any frame size.

export const WARNING_COLOUR = "#ff3b30";

/** Clear a canvas, size it to its place on the page, and return a context in CSS pixels. */
export function freshContext(canvas) {
  const { clientWidth: width, clientHeight: height } = canvas;
  const size = [Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio)];
  if (canvas.width !== size[0] || canvas.height !== size[1]) [canvas.width, canvas.height] = size;
  const context = canvas.getContext("2d");
  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  context.clearRect(0, 0, width, height);
  return context;
}

/** Where a picture of `width` by `height` lies in the canvas, whole and centred. */
export function fit(canvas, width, height) {
  const scale = Math.min(canvas.clientWidth / width, canvas.clientHeight / height);
  const left = (canvas.clientWidth - width * scale) / 2;
  return { scale, left, top: (canvas.clientHeight - height * scale) / 2 };
}

export function drawBoxes(context, boxes, { scale, left, top }) {
  context.font = "600 14px system-ui, sans-serif";
  context.textBaseline = "middle";
  const nearestLast = [...boxes].sort((a, b) => a.corners[3] - b.corners[3]);
  for (const box of nearestLast) {
    const [x1, y1, x2, y2] = box.corners.map((value, i) => value * scale + (i % 2 ? top : left));
    context.strokeStyle = context.fillStyle = box.warning ? WARNING_COLOUR : box.colour;
    context.lineWidth = box.warning ? 5 : 2.5;
    context.setLineDash(box.predicted ? [6, 6] : []);
    context.strokeRect(x1, y1, x2 - x1, y2 - y1);
    if (box.predicted) continue;
    const text = caption(box);
    const width = context.measureText(text).width + 10;
    const x = Math.max(0, Math.min(x1 - 1, context.canvas.clientWidth - width));
    const y = Math.max(0, y1 - 20);
    context.fillRect(x, y, width, 20);
    context.fillStyle = "#000";
    context.fillText(text, x + 5, y + 11);
  }
}

function caption({ id, name, score, distance_m: distance, warning, time_to_collision_s: time }) {
  return [
    id !== null && `#${id}`,
    name,
    distance === null ? score?.toFixed(2) : `${distance.toFixed(distance < 10 ? 1 : 0)} m`,
    warning && time !== null && `${time.toFixed(1)} s`,
  ]
    .filter(Boolean)
    .join(" ");
}
