// Files that go out as downloads, and that come in from the file chooser or by being dropped on the page.

const LARGEST_IMPORT = 16 << 20; // FILE_SIZE_LIMIT in src/base/file.h
const DOWNLOAD_LINK_MILLISECONDS = 60000; // nothing says when the browser has finished with one

class Transfer {
  #chooser = document.getElementById("chooser");
  #arrived = [];

  constructor() {
    this.#chooser.addEventListener("change", () => {
      this.#read([...this.#chooser.files]);
      this.#chooser.value = ""; // or choosing the same file again would be no change
    });
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      this.#read([...event.dataTransfer.files]);
    });
  }

  async #read(files) {
    for (const file of files) {
      const content = file.size <= LARGEST_IMPORT && (await file.arrayBuffer().catch(() => null));
      this.#arrived.push({ name: file.name, bytes: content && new Uint8Array(content) });
    }
  }

  ask() {
    this.#chooser.click();
  }

  take() {
    return this.#arrived.shift();
  }

  offer(name, content) {
    const link = document.createElement("a");
    link.download = name;
    link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LINK_MILLISECONDS);
  }

  offerZip(name, files) {
    this.offer(name, makeZip(files, new Date()));
  }
}
