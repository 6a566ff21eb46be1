// A folder's files, held in memory by path.

import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join, relative } from "node:path";

/** @typedef {Map<string, Buffer>} Files */

/**
 * @param {string} folder
 * @returns {Promise<Files>} In the order of their paths, without hidden files.
 */
export async function readFolder(folder) {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const paths = entries
    .filter((entry) => entry.isFile() && !entry.name.startsWith("."))
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)))
    .sort();
  const files = new Map();
  for (const path of paths) files.set(path, await readFile(join(folder, path)));
  return files;
}

/**
 * Replaces the folder.
 * @param {string} folder
 * @param {Files} files
 */
export async function writeFolder(folder, files) {
  await rm(folder, { recursive: true, force: true });
  for (const [path, bytes] of files) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), bytes);
  }
}

/**
 * @param {Files} files
 * @param {(path: string) => boolean} wanted
 * @returns {Files}
 */
export const only = (files, wanted) => new Map([...files].filter(([path]) => wanted(path)));
