// The game's own files. All are listed from the start, and each can be read once its bundle has arrived.

const ASSET_FOLDER = "/game";

class Assets {
  #downloads;
  #files = new Map(); // by path: its bundle, its place in that, and its bytes once they are here
  #folders = new Map(); // by path: the set of names in it
  #requests = new Map(); // by bundle: a promise of its arrival
  #fileSystem;

  // A bundle's `files` are pairs of a name and a size, in the order of their bytes.
  constructor(bundles, downloads) {
    this.#downloads = downloads;
    for (const bundle of bundles) {
      let start = 0;
      for (const [name, size] of bundle.files) {
        this.#files.set(`${ASSET_FOLDER}/${name}`, { bundle, start, size, bytes: null });
        this.#enter(`${ASSET_FOLDER}/${name}`);
        start += size;
      }
    }
  }

  #enter(path) {
    const slash = path.lastIndexOf("/");
    const folder = path.slice(0, slash);
    if (!folder) return;
    if (!this.#folders.has(folder)) this.#folders.set(folder, new Set());
    this.#folders.get(folder).add(path.slice(slash + 1));
    this.#enter(folder);
  }

  kind(path) {
    return this.#files.has(path) ? "file" : this.#folders.has(path) ? "folder" : "missing";
  }

  list(path) {
    return this.#folders.get(path) ?? [];
  }

  read(path) {
    return this.#files.get(path)?.bytes;
  }

  // See download_request in src/platform/download.h.
  request(path) {
    const file = this.#files.get(path);
    if (!file) return [...this.list(path)].map((name) => this.request(`${path}/${name}`)).every(Boolean);
    this.fetch(file.bundle);
    return file.bytes !== null;
  }

  fetch(bundle) {
    if (!this.#requests.has(bundle))
      this.#requests.set(bundle, this.#downloads.fetch(bundle).then((content) => this.#unpack(bundle, content)));
    return this.#requests.get(bundle);
  }

  // SDL opens fonts and sounds by itself, so from now on each file goes in Emscripten's file system too.
  shareWith(fileSystem) {
    this.#fileSystem = fileSystem;
    for (const path of this.#folders.keys()) fileSystem.mkdirTree(path);
    for (const [path, file] of this.#files) if (file.bytes) this.#share(path, file);
  }

  #share(path, file) {
    this.#fileSystem?.writeFile(path, file.bytes, { canOwn: true });
  }

  #unpack(bundle, content) {
    for (const [name] of bundle.files) {
      const path = `${ASSET_FOLDER}/${name}`;
      const file = this.#files.get(path);
      file.bytes = content.subarray(file.start, file.start + file.size);
      this.#share(path, file);
    }
  }
}
