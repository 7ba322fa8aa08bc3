import { homedir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';

// The XDG specification counts an empty or relative value as unset.
const { XDG_CACHE_HOME = '' } = process.env;

export const root = resolve(import.meta.dirname, '../..');
export const web = join(root, 'web');
export const dist = join(web, 'dist');
export const buildFolder = (name: string): string => join(root, 'build', name);
/** Shared by every checkout, and with wasm/cmake/libraries.cmake. */
export const cache = join(isAbsolute(XDG_CACHE_HOME) ? XDG_CACHE_HOME : join(homedir(), '.cache'), 'noughts');
