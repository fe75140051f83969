// The user folder, kept in localStorage with an item for each file, named by its path.
//
// That is the one store that answers at once: a write is done or refused before a closing tab has gone, and a
// read sees what another tab has written. It holds only some 5 MB, for a site that other games may share, so
// files are compressed. An item is the time of writing, a space, and the gzipped bytes in base64.

class Saves {
  #madeFolders = new Set(); // an empty one is not stored

  // Where storage is forbidden even naming it throws, and then the folder is empty.
  #storage() {
    try {
      return window.localStorage;
    } catch {
      return null;
    }
  }

  // From the folder down.
  #namesUnder(folder) {
    const keys = Object.keys(this.#storage() ?? {});
    return keys.filter((key) => key.startsWith(`${folder}/`)).map((key) => key.slice(folder.length + 1));
  }

  #item(path) {
    return this.#storage()?.getItem(path) ?? null;
  }

  isAllowed() {
    return this.#storage() !== null;
  }

  kind(path) {
    if (this.#item(path) !== null) return "file";
    return this.#madeFolders.has(path) || this.#namesUnder(path).length > 0 ? "folder" : "missing";
  }

  makeFolder(path) {
    this.#madeFolders.add(path);
  }

  list(folder) {
    return new Set(this.#namesUnder(folder).map((name) => name.split("/")[0]));
  }

  modified(path) {
    return parseInt(this.#item(path)) / 1000 || 0;
  }

  read(path) {
    const item = this.#item(path);
    if (item === null) return null;
    try {
      const text = atob(item.slice(item.indexOf(" ") + 1));
      const packed = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
      const bytes = pako.ungzip(packed);
      if (bytes) return bytes;
    } catch {
      // It is handed over as it is, for the game to find damaged and set aside.
    }
    return new TextEncoder().encode(item);
  }

  // Pairs of a name and the bytes.
  readFolder(folder) {
    return this.#namesUnder(folder).sort().map((name) => [name, this.read(`${folder}/${name}`)]);
  }

  write(path, bytes) {
    const packed = Array.from(pako.gzip(bytes, { level: 3 }), (byte) => String.fromCharCode(byte)).join("");
    try {
      localStorage.setItem(path, `${Date.now()} ${btoa(packed)}`);
      return "stored";
    } catch (error) {
      return error.name === "QuotaExceededError" ? "full" : "forbidden";
    }
  }

  remove(path) {
    this.#madeFolders.delete(path);
    this.#storage()?.removeItem(path);
  }
}
