// Each file's zoom. It suits one screen, so it stays on this device.

import { readStored, writeStored } from "../head.js/10-storage.js";
import { sourceKey } from "../reading.js/20-positions.js";

const mostZooms = 100;

/** @returns {Record<string, unknown>} The latest last. */
const storedZooms = () => Object(readStored("zooms"));

/**
 * @param {ReadingSource} source
 * @returns {number} 0 if there is none.
 */
export function rememberedZoom(source) {
  return Math.max(Number(storedZooms()[sourceKey(source)]) || 0, 0);
}

/**
 * @param {ReadingSource} source
 * @param {number} zoom
 */
export function rememberZoom(source, zoom) {
  const others = Object.entries(storedZooms()).filter(([key]) => key !== sourceKey(source));
  writeStored("zooms", Object.fromEntries([...others, [sourceKey(source), zoom]].slice(-mostZooms)));
}
