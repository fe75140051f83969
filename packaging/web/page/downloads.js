// Fetches bundles, a few at a time, and tries each again until it arrives whole.

const DOWNLOADS_AT_ONCE = 4;
const STALL_MILLISECONDS = 15000; // without a byte, after which a download counts as failed
const FIRST_RETRY_MILLISECONDS = 500;
const LONGEST_RETRY_MILLISECONDS = 8000;

class Downloads {
  #queued = [];
  #running = new Set();
  #finishedBytes = 0; // since there was last nothing to do

  // Resolves to the bundle's content. The latest request goes first, as the player has moved on from the others.
  fetch(bundle) {
    return new Promise((resolve) => {
      this.#queued.push({ bundle, resolve, received: 0, failures: 0 });
      this.#startQueued();
    });
  }

  state() {
    if (this.#running.size === 0) return "done";
    return [...this.#running].some((download) => download.failures > 0) ? "failing" : "running";
  }

  progress() {
    let received = this.#finishedBytes;
    let total = this.#finishedBytes;
    for (const download of [...this.#running, ...this.#queued]) {
      received += Math.min(download.received, download.bundle.size);
      total += download.bundle.size;
    }
    return total ? received / total : 1;
  }

  #startQueued() {
    while (this.#running.size < DOWNLOADS_AT_ONCE && this.#queued.length > 0) this.#run(this.#queued.pop());
    if (this.#running.size === 0) this.#finishedBytes = 0;
  }

  async #run(download) {
    this.#running.add(download);
    for (;;) {
      try {
        download.resolve(await this.#attempt(download));
        break;
      } catch (error) {
        console.warn(`${download.bundle.url} will be tried again: ${error}`);
        download.received = 0;
        const pause = Math.min(FIRST_RETRY_MILLISECONDS * 2 ** download.failures++, LONGEST_RETRY_MILLISECONDS);
        await new Promise((resume) => setTimeout(resume, pause));
      }
    }
    this.#running.delete(download);
    this.#finishedBytes += download.bundle.size;
    this.#startQueued();
  }

  // A bundle is gzipped, so unpacking it also proves that it is whole, and is not some proxy's error page.
  async #attempt(download) {
    const stall = new AbortController();
    let timer;
    const restartTimer = () => {
      clearTimeout(timer);
      timer = setTimeout(() => stall.abort(), STALL_MILLISECONDS);
    };
    const counter = new TransformStream({
      transform(chunk, output) {
        restartTimer();
        download.received += chunk.length;
        output.enqueue(chunk);
      },
    });
    // A bundle is named by its content, so a cached one is never stale. But it may be what has just failed.
    const cache = download.failures ? "reload" : "force-cache";
    try {
      restartTimer();
      const response = await fetch(download.bundle.url, { cache, signal: stall.signal });
      if (!response.ok) throw new Error(`HTTP status ${response.status}`);
      const content = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
      return new Uint8Array(await new Response(content).arrayBuffer());
    } finally {
      clearTimeout(timer);
    }
  }
}
