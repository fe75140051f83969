// The canvas: its size in the display's own pixels, fullscreen, and which input is the browser's.

const BROWSER_KEYS = ["F5", "F12"];
const BROWSER_CONTROL_KEYS = ["r", "l", "+", "=", "-", "0"];
const FIRST_SIDE_BUTTON = 3; // these go back and forward

class View {
  canvas = document.getElementById("canvas");
  width = 0;
  height = 0;

  constructor() {
    const observer = new ResizeObserver(([entry]) => this.#measure(entry));
    // Safari lacks the exact box, and throws if it is asked for.
    const exact = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
    observer.observe(this.canvas, { box: exact ? "device-pixel-content-box" : "content-box" });

    // SDL cancels every key and press, which would leave no way to reload, and a frame without the focus.
    addEventListener("keydown", (event) => isBrowserKey(event) && event.stopImmediatePropagation(), true);
    this.canvas.addEventListener("pointerdown", (event) => {
      this.canvas.focus();
      this.canvas.setPointerCapture(event.pointerId); // so that aiming goes on beyond the edge while firing
    });
    this.canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    this.canvas.addEventListener("mouseup", (event) => event.button >= FIRST_SIDE_BUTTON && event.preventDefault());
  }

  #measure(entry) {
    const exact = entry.devicePixelContentBoxSize?.[0];
    this.width = exact?.inlineSize ?? Math.round(entry.contentRect.width * devicePixelRatio);
    this.height = exact?.blockSize ?? Math.round(entry.contentRect.height * devicePixelRatio);
  }

  // On a canvas of its own, as one that has had WebGL can never be drawn on in software.
  hasWebGl() {
    const context = document.createElement("canvas").getContext("webgl");
    context?.getExtension("WEBGL_lose_context")?.loseContext();
    return context !== null;
  }

  // For a frame that was drawn in software.
  show(image) {
    this.canvas.getContext("2d", { alpha: false }).putImageData(image, 0, 0);
  }

  // A browser grants this only just after a press, so the stored option cannot be followed at the start.
  async fillScreen(wanted) {
    try {
      if (!wanted && document.fullscreenElement) {
        await document.exitFullscreen();
      } else if (wanted && navigator.userActivation.isActive) {
        await document.documentElement.requestFullscreen();
        // Where this is granted, Escape goes on working the menus, and has to be held down to leave.
        await navigator.keyboard?.lock(["Escape"]);
      }
    } catch (refusal) {
      console.info(`Fullscreen: ${refusal.message}`);
    }
  }
}

function isBrowserKey(event) {
  return (
    event.metaKey ||
    BROWSER_KEYS.includes(event.key) ||
    (event.ctrlKey && BROWSER_CONTROL_KEYS.includes(event.key.toLowerCase())) ||
    (event.key === "F11" && !document.fullscreenEnabled)
  );
}
