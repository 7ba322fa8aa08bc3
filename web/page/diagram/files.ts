import { nextTask } from '../next-task.js';
import { save } from '../save.js';
import { type Picture, standaloneSvg } from './standalone.js';

export const FORMATS = ['svg', 'png'] as const;
export type Format = (typeof FORMATS)[number];

/** About 300 dots to the inch, at the size that the picture has on screen. */
const PNG_SCALE = 3;
/** The least that browsers' canvases allow. */
const MOST_PIXELS = 4096 * 4096;
const LONGEST_SIDE = 16_384;
const PIXELS_PER_TASK = 1_000_000;

async function rasterise(file: Blob, { width, height }: Picture): Promise<Blob> {
  const scale = Math.min(PNG_SCALE, Math.sqrt(MOST_PIXELS / (width * height)), LONGEST_SIDE / Math.max(width, height));
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = document.createElement('canvas');
  [canvas.width, canvas.height] = [Math.floor(width * scale), Math.floor(height * scale)];
  const context = canvas.getContext('2d', { willReadFrequently: true });

  const stripWidth = Math.ceil(PIXELS_PER_TASK / canvas.height);
  for (let left = 0; context && left < canvas.width; left += stripWidth) {
    await nextTask();
    context.save();
    context.clip(new Path2D(`M${left} 0h${stripWidth}V${canvas.height}H${left}z`));
    context.drawImage(image, 0, 0, canvas.width, canvas.height);
    context.restore();
    // Reading a pixel makes the browser paint this strip now, and not all of them at the end.
    context.getImageData(left, 0, 1, 1);
  }
  await nextTask();
  const png = context && (await new Promise<Blob | null>((done) => canvas.toBlob(done)));
  if (!png) throw new Error('This browser could not make a PNG of that size. Download the SVG instead.');
  return png;
}

/** `name` has no extension. */
export async function downloadPicture(picture: Picture, name: string, format: Format): Promise<void> {
  const file = new Blob([await standaloneSvg(picture)], { type: 'image/svg+xml' });
  save(`${name.replace(':', '-')}.${format}`, format === 'svg' ? file : await rasterise(file, picture));
}
