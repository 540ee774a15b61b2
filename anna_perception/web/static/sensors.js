// Collects GPS and motion readings, with times of performance.now().

const MAX_WAITING = 100;
// Safari reports the acceleration with the sign reversed, against the standard.
const ACCELERATION_SIGN = navigator.vendor.startsWith("Apple") ? -1 : 1;

export class Sensors {
  facesUser = false;
  #positions = [];
  #motions = [];
  #watch = null;

  /** Call it from a tap: iOS asks for permission only then. */
  start(onRefusal) {
    this.stop();
    globalThis.DeviceMotionEvent?.requestPermission?.().catch(() => onRefusal("Motion is not allowed"));
    addEventListener("devicemotion", this.#noteMotion);
    const onError = (error) => error.code === error.PERMISSION_DENIED && onRefusal("GPS is not allowed");
    this.#watch = navigator.geolocation.watchPosition(this.#notePosition, onError, { enableHighAccuracy: true });
  }

  stop() {
    removeEventListener("devicemotion", this.#noteMotion);
    if (this.#watch !== null) navigator.geolocation.clearWatch(this.#watch);
  }

  /** The readings since the last call, with their times passed through `convert`. */
  take(convert) {
    const drain = (list) => list.splice(0).map((reading) => ({ ...reading, time_ms: convert(reading.time_ms) }));
    return { positions: drain(this.#positions), motions: drain(this.#motions) };
  }

  #notePosition = ({ coords, timestamp }) => {
    const { latitude, longitude, accuracy, altitude, altitudeAccuracy } = coords;
    const time_ms = performance.now() - Math.max(0, Date.now() - timestamp);
    keep(this.#positions, { time_ms, latitude, longitude, accuracy, altitude, altitude_accuracy: altitudeAccuracy });
  };

  #noteMotion = ({ accelerationIncludingGravity: force, rotationRate: turn, timeStamp }) => {
    const acceleration = measured([force?.x, force?.y, force?.z]);
    if (!acceleration) return;
    keep(this.#motions, {
      time_ms: timeStamp,
      acceleration: acceleration.map((value) => value * ACCELERATION_SIGN),
      rotation_deg_s: measured([turn?.alpha, turn?.beta, turn?.gamma]),
      // Safari's screen.orientation has counted the other way round; the older property agrees.
      screen_angle: globalThis.orientation ?? screen.orientation.angle,
      faces_user: this.facesUser,
    });
  };
}

const measured = (vector) => (vector.every(Number.isFinite) ? vector : null);

function keep(list, reading) {
  if (list.push(reading) > MAX_WAITING) list.shift();
}
