// Many files as one run of bytes: the length of a list, the list of paths and sizes in JSON, and then the contents.
// Unlike a zip it can be compressed as a whole, and is unpacked without a copy.

/** @typedef {Map<string, Uint8Array<ArrayBuffer>>} Files */

/**
 * @param {Files} files
 * @returns {Blob}
 */
export function pack(files) {
  const list = new TextEncoder().encode(JSON.stringify([...files].map(([path, bytes]) => [path, bytes.length])));
  return new Blob([Uint32Array.of(list.length), list, ...files.values()]);
}

/**
 * @param {ArrayBuffer} archive
 * @returns {Files}
 */
export function unpack(archive) {
  let end = 0;
  const next = (/** @type {number} */ size) => new Uint8Array(archive, (end += size) - size, size);
  const [listSize] = new Uint32Array(next(4).buffer, 0, 1);
  /** @type {[string, number][]} */
  const list = JSON.parse(new TextDecoder().decode(next(listSize)));
  return new Map(list.map(([path, size]) => [path, next(size)]));
}
