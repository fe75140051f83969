// The audio context that SDL plays through.

const MIX_RATE = 44100; // as in src/platform/sound/block.h: the browser resamples, off the game's thread

class Sound {
  sdl = {}; // `Module.SDL2`, in which SDL uses any context that it finds

  constructor() {
    // Safari starts a context only from within the handler of a press.
    for (const type of ["keydown", "pointerdown", "pointerup"]) addEventListener(type, () => this.#follow(), true);
    document.addEventListener("visibilitychange", () => this.#follow());
  }

  isAllowed() {
    if (!this.sdl.audioContext && navigator.userActivation.hasBeenActive)
      this.sdl.audioContext = new AudioContext({ sampleRate: MIX_RATE });
    return Boolean(this.sdl.audioContext);
  }

  #follow() {
    if (!this.isAllowed()) return;
    if (document.hidden) this.sdl.audioContext.suspend();
    else this.sdl.audioContext.resume();
  }

  stop() {
    this.sdl.audio?.scriptProcessorNode?.disconnect();
  }
}
