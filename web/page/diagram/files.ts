import { save } from '../save.js';
import { rasterise } from './png.js';
import { type Picture, standaloneSvg } from './standalone.js';

export const FORMATS = ['svg', 'png'] as const;
export type Format = (typeof FORMATS)[number];

/** `name` has no extension. */
export async function downloadPicture(picture: Picture, name: string, format: Format): Promise<void> {
  const file = new Blob([await standaloneSvg(picture)], { type: 'image/svg+xml' });
  save(`${name.replace(':', '-')}.${format}`, format === 'svg' ? file : await rasterise(file, picture));
}
