// Plays what SDL mixes.
//
// SDL would play through a ScriptProcessorNode, which asks the game's thread for each block at the last moment, and
// so stutters whenever a frame is slow. It is given a stand-in for one, whose blocks are mixed early and queued.

const MIX_RATE = 44100; // as in src/platform/sound/block.h: the browser resamples, off the game's thread

// The lead is the seconds of sound that are kept queued, and so how late an effect is heard. It grows each time that
// the queue runs dry, and shrinks back as blocks are played.
const LEAST_LEAD = 0.05;
const MOST_LEAD = 0.15;
const LEAD_GROWTH = 0.025;
const LEAD_SHRINKAGE = 0.00005; // a block
const LOADING_LEAD = 0.35; // outlasts the decoding of a scene's pictures
const RESTART_DELAY = 0.02;

class Sound {
  // `Module.SDL2`, in which SDL uses any context that it finds.
  sdl = {
    audioContext: {
      sampleRate: MIX_RATE,
      createScriptProcessor: (frames, inputs, channels) => (this.#processor = { frames, channels, connect() {} }),
    },
  };
  #context = null;
  #processor = null;
  #lead = LEAST_LEAD;
  #queuedUntil = 0; // in frames, so that the blocks join exactly

  constructor() {
    // Safari starts a context only from within the handler of a press.
    for (const type of ["keydown", "pointerdown", "pointerup"]) addEventListener(type, () => this.#follow(), true);
    document.addEventListener("visibilitychange", () => this.#follow());
  }

  isAllowed() {
    if (!this.#context && navigator.userActivation.hasBeenActive)
      this.#context = new AudioContext({ sampleRate: MIX_RATE });
    return this.#context !== null;
  }

  #follow() {
    if (!this.isAllowed()) return;
    if (document.hidden) this.#context.suspend();
    else this.#context.resume();
  }

  // Call it at least every frame.
  fillQueue(slowFrameIsNear) {
    if (!this.#processor) return;
    const now = this.#context.currentTime;
    if (this.#queuedUntil <= now * MIX_RATE) {
      this.#queuedUntil = Math.ceil((now + RESTART_DELAY) * MIX_RATE);
      this.#lead = Math.min(this.#lead + LEAD_GROWTH, MOST_LEAD);
    }
    const goal = now + this.#context.baseLatency + (slowFrameIsNear ? LOADING_LEAD : this.#lead);
    while (this.#queuedUntil < goal * MIX_RATE) this.#queueBlock();
  }

  #queueBlock() {
    const { frames, channels } = this.#processor;
    const buffer = this.#context.createBuffer(channels, frames, MIX_RATE);
    this.#processor.onaudioprocess({ outputBuffer: buffer });
    const source = new AudioBufferSourceNode(this.#context, { buffer });
    source.connect(this.#context.destination);
    source.start(this.#queuedUntil / MIX_RATE);
    this.#queuedUntil += frames;
    this.#lead = Math.max(this.#lead - LEAD_SHRINKAGE, LEAST_LEAD);
  }
}
