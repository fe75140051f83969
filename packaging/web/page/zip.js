// Writes a zip archive, as PKWARE's APPNOTE.TXT describes it.

// Each field is a pair of its width in bytes and its value.
function littleEndian(...fields) {
  const bytesOf = ([width, value]) => Array.from({ length: width }, (_, index) => (value >>> (8 * index)) & 0xff);
  return Uint8Array.from(fields.flatMap(bytesOf));
}

// `files` are pairs of a name and the bytes. Returns a Blob.
function makeZip(files, date) {
  const VERSION = 20, NAMES_ARE_UTF8 = 0x800, DEFLATED = 8, GZIP_HEADER = 10, GZIP_TRAILER = 8;
  const time = (date.getHours() << 11) | (date.getMinutes() << 5) | (date.getSeconds() >> 1);
  const day = ((date.getFullYear() - 1980) << 9) | ((date.getMonth() + 1) << 5) | date.getDate();
  const entries = [], directory = [];
  const sizeOf = (parts) => parts.reduce((size, part) => size + part.length, 0);
  for (const [text, bytes] of files) {
    // A gzip file wraps the same stream, and ends with the same checksum.
    const gzip = pako.gzip(bytes), name = new TextEncoder().encode(text);
    const deflated = gzip.subarray(GZIP_HEADER, -GZIP_TRAILER);
    const checksum = new DataView(gzip.slice(-GZIP_TRAILER).buffer).getUint32(0, true);
    const shared = littleEndian([2, VERSION], [2, NAMES_ARE_UTF8], [2, DEFLATED], [2, time], [2, day], [4, checksum],
                                [4, deflated.length], [4, bytes.length], [2, name.length], [2, 0]);
    directory.push(littleEndian([4, 0x02014b50], [2, VERSION]), shared,
                   littleEndian([2, 0], [2, 0], [2, 0], [4, 0], [4, sizeOf(entries)]), name);
    entries.push(littleEndian([4, 0x04034b50]), shared, name, deflated);
  }
  const end = littleEndian([4, 0x06054b50], [2, 0], [2, 0], [2, files.length], [2, files.length],
                           [4, sizeOf(directory)], [4, sizeOf(entries)], [2, 0]);
  return new Blob([...entries, ...directory, end], { type: "application/zip" });
}
