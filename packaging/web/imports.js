// The functions that the C code calls in the page. They only convert values; page/ does the work, and is
// `Module.page` here. Emscripten reads this file as it links.
mergeInto(LibraryManager.library, {
  // A NUL-terminated copy, for C to free.
  $copyToHeap: function (bytes) {
    const address = _malloc(bytes.length + 1);
    HEAPU8.set(bytes, address);
    HEAPU8[address + bytes.length] = 0;
    return address;
  },

  // ---- src/base/web/file.c ----

  page_file_kind: function (path) {
    return ["missing", "file", "folder"].indexOf(Module.page.files.kind(UTF8ToString(path)));
  },
  page_file_modified: function (path) {
    return Module.page.saves.modified(UTF8ToString(path));
  },
  page_file_read__deps: ["$copyToHeap"],
  page_file_read: function (path, size) {
    const bytes = Module.page.files.read(UTF8ToString(path));
    if (!bytes) return 0;
    HEAPU32[size >> 2] = bytes.length;
    return copyToHeap(bytes);
  },
  page_file_write: function (path, bytes, size) {
    const outcome = Module.page.saves.write(UTF8ToString(path), HEAPU8.subarray(bytes, bytes + size));
    return ["stored", "full", "forbidden"].indexOf(outcome);
  },
  page_file_remove: function (path) {
    Module.page.saves.remove(UTF8ToString(path));
  },
  page_folder_make: function (path) {
    Module.page.saves.makeFolder(UTF8ToString(path));
  },
  page_folder_list: function (path) {
    return allocateUTF8(Module.page.files.list(UTF8ToString(path)).map((name) => name + "/").join(""));
  },

  // ---- src/platform/download.h ----

  download_request: function (path) {
    return Module.page.assets.request(UTF8ToString(path));
  },
  download_state: function () {
    return ["done", "running", "failing"].indexOf(Module.page.downloads.state());
  },
  download_progress: function () {
    return Module.page.downloads.progress();
  },

  // ---- src/platform/host.h and src/platform/web ----

  host_export_file: function (name, bytes, size) {
    Module.page.transfer.offer(UTF8ToString(name), HEAPU8.slice(bytes, bytes + size));
  },
  host_export_folder: function (name, folder) {
    Module.page.transfer.offerZip(UTF8ToString(name), Module.page.saves.readFolder(UTF8ToString(folder)));
  },
  host_ask_for_files: function () {
    Module.page.transfer.ask();
  },
  page_take_file__deps: ["$copyToHeap"],
  page_take_file: function (name, nameSize, text, size) {
    const file = Module.page.transfer.take();
    if (!file) return false;
    stringToUTF8(file.name, name, nameSize);
    if (file.bytes) {
      const address = copyToHeap(file.bytes); // first, as it may replace HEAPU32 with a larger one
      HEAPU32[text >> 2] = address;
      HEAPU32[size >> 2] = file.bytes.length;
    }
    return true;
  },
  // SDL's sound driver calls these without declaring that it does.
  page_may_play_sound__deps: ["$autoResumeAudioContext", "$dynCall"],
  page_may_play_sound: function () {
    return Module.page.sound.isAllowed();
  },
  page_may_fill_screen: function () {
    return document.fullscreenEnabled;
  },
  page_fills_screen: function () {
    return Boolean(document.fullscreenElement);
  },
  page_fill_screen: function (wanted) {
    Module.page.view.fillScreen(wanted);
  },
  page_canvas_width: function () {
    return Module.page.view.width;
  },
  page_canvas_height: function () {
    return Module.page.view.height;
  },
  page_show_pixels: function (rgba, width, height) {
    Module.page.view.show(new ImageData(new Uint8ClampedArray(HEAPU8.buffer, rgba, 4 * width * height), width));
  },
  page_has_webgl: function () {
    return Module.page.view.hasWebGl();
  },

  // ---- src/web/main.c ----

  page_may_store: function () {
    return Module.page.saves.isAllowed();
  },
  page_fail: function (message) {
    Module.page.fail(UTF8ToString(message));
  },
  page_run: function (state, frame, isLoading, suspend, describe) {
    Module.page.run({
      frame: () => wasmTable.get(frame)(state),
      isLoading: () => Boolean(wasmTable.get(isLoading)(state)),
      suspend: () => Boolean(wasmTable.get(suspend)(state)),
      describe: () => {
        const address = wasmTable.get(describe)(state);
        const text = UTF8ToString(address);
        _free(address);
        return JSON.parse(text);
      },
    });
  },
});
