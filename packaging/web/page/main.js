// Downloads the program, starts it, and runs its frames. It comes last, after the other scripts here, pako,
// Emscripten's createProgram, and the MANIFEST that assemble.py writes.
//
// A script that drives the page may define `shooter3` first, with the command line as `arguments`, and `print`
// for the lines of output. It gains `status` once main has returned, and `describe` while a game is running.

const PROGRESS_MILLISECONDS = 50;
const SOUND_MILLISECONDS = 15;

class Page {
  downloads = new Downloads();
  assets = new Assets([MANIFEST.start, ...MANIFEST.later], this.downloads);
  saves = new Saves();
  transfer = new Transfer();
  sound = new Sound();
  view = new View();
  files = {
    kind: (path) => this.#storeOf(path).kind(path),
    read: (path) => this.#storeOf(path).read(path),
    list: (path) => [...this.#storeOf(path).list(path.replace(/\/+$/, ""))],
  };
  #driver = (window.shooter3 ??= {});
  #game = null;

  #storeOf(path) {
    return path.startsWith(ASSET_FOLDER) ? this.assets : this.saves;
  }

  async start() {
    if (location.protocol === "file:") throw new Error("This page must come from a web server, not from a file.");
    const follow = () => showProgress(this.downloads.progress(), this.downloads.state());
    const timer = setInterval(follow, PROGRESS_MILLISECONDS);
    const [wasmBinary] = await Promise.all([
      this.downloads.fetch(MANIFEST.program),
      this.assets.fetch(MANIFEST.start),
    ]);
    clearInterval(timer);
    showProgress(1, "done");
    const program = await createProgram({
      page: this,
      wasmBinary,
      canvas: this.view.canvas,
      SDL2: this.sound.sdl,
      print: this.#driver.print,
      // The game has told the player of whatever it prints, and goes on.
      printErr: (line) => console.warn(line),
      quit: (status, thrown) => {
        if (thrown.name !== "ExitStatus") throw thrown;
        this.#driver.status = status;
      },
    });
    this.assets.shareWith(program.FS);
    program.callMain(this.#driver.arguments ?? []);
  }

  run(game) {
    this.#game = game;
    this.#driver.describe = game.describe;
    const fillSoundQueue = () => this.#call(() => this.sound.fillQueue(game.isLoading()));
    setInterval(fillSoundQueue, SOUND_MILLISECONDS); // a struggling GPU holds frames back, but not this
    const frame = () => {
      this.#call(game.frame);
      fillSoundQueue();
      if (this.#game) requestAnimationFrame(frame);
    };
    hideNotice();
    this.view.canvas.focus();
    requestAnimationFrame(frame);

    const suspend = () => this.#call(game.suspend);
    addEventListener("blur", suspend);
    addEventListener("pagehide", suspend);
    addEventListener("beforeunload", (event) => suspend() === false && event.preventDefault());
    document.addEventListener("visibilitychange", () => document.hidden && suspend());
    // The Escape that ends fullscreen never reaches the game.
    document.addEventListener("fullscreenchange", () => document.fullscreenElement || suspend());
    this.view.canvas.addEventListener("webglcontextlost", () => {
      const kept = suspend() ? " Your progress is saved." : "";
      this.fail(`The browser has taken the graphics card away.${kept}`);
    });
  }

  // After a crash the game is never entered again, so that nothing broken reaches a save.
  #call(entry) {
    try {
      return this.#game ? entry() : undefined;
    } catch (error) {
      this.fail(`${error.message ?? error}`);
      throw error;
    }
  }

  fail(reason) {
    this.#game = null;
    showFailure(reason);
  }
}

(async () => new Page().start())().catch((error) => {
  showFailure(error.message);
  throw error;
});
