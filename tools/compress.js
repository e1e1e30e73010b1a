// Leaves a brotli and a gzip copy beside each of the named files, for a server to send in its place.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { promisify } from "node:util";
import { brotliCompress, gunzipSync, gzipSync } from "node:zlib";

/** @param {string} path */
async function compress(path) {
  const bytes = readFileSync(path);
  // Brotli is slow, so a file that has not changed keeps its copies.
  if (existsSync(`${path}.gz`) && gunzipSync(readFileSync(`${path}.gz`)).equals(bytes)) return;
  writeFileSync(`${path}.br`, await promisify(brotliCompress)(bytes));
  writeFileSync(`${path}.gz`, gzipSync(bytes, { level: 9 }));
}

await Promise.all(process.argv.slice(2).map(compress));
