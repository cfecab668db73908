import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { pathToFileURL } from 'node:url';

/** The screens that the files in `tests/screens` describe, each with its file's name as `page`. */
export async function allScreens() {
  const folder = path.join(import.meta.dirname, '..');
  const all = [];
  for (const file of (await readdir(folder)).filter((name) => name.endsWith('.js'))) {
    const { default: screens } = await import(pathToFileURL(path.join(folder, file)));
    all.push(...screens.map((screen) => ({ ...screen, page: path.basename(file, '.js') })));
  }
  return all;
}
