import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

export const root = resolve(import.meta.dirname, '../..');
export const web = join(root, 'web');
export const dist = join(web, 'dist');
export const buildFolder = (name: string): string => join(root, 'build', name);
/** Shared by every checkout, and with wasm/cmake/libraries.cmake. */
export const cache = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'noughts');
