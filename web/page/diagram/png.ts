import { nextTask } from '../next-task.js';
import { joinStrips, type Strip } from './join-strips.js';
import PngWorker from './png-worker.js?worker&inline';
import type { Picture } from './standalone.js';

/** About 300 dots to the inch, at the size that the picture has on screen. */
const PNG_SCALE = 3;
/** The least that browsers' canvases allow. */
const MOST_PIXELS = 4096 * 4096;
const LONGEST_SIDE = 16_384;
const PIXELS_PER_TASK = 250_000;

/** Only the main thread can draw an SVG, so it does that a little at a time. */
async function drawStrips(image: HTMLImageElement, picture: Picture): Promise<Strip[]> {
  const { width, height } = picture;
  const scale = Math.min(PNG_SCALE, Math.sqrt(MOST_PIXELS / (width * height)), LONGEST_SIDE / Math.max(width, height));
  const [across, down] = [Math.floor(width * scale), Math.floor(height * scale)];
  const canvas = document.createElement('canvas');
  [canvas.width, canvas.height] = [Math.ceil(PIXELS_PER_TASK / down), down];
  const context = canvas.getContext('2d', { willReadFrequently: true })!;

  const strips: Strip[] = [];
  for (let left = 0; left < across; left += canvas.width) {
    await nextTask();
    context.clearRect(0, 0, canvas.width, down);
    context.drawImage(image, -left, 0, across, down);
    const strip = context.getImageData(0, 0, Math.min(canvas.width, across - left), down);
    strips.push({ data: strip.data, width: strip.width, height: down });
  }
  return strips;
}

/** Clearing a canvas of 64 MB would hold up the page. Null where a worker is forbidden, or fails. */
async function joinInWorker(strips: Strip[]): Promise<Blob | null> {
  let worker: Worker | undefined;
  return new Promise<Blob | null>((done) => {
    worker = new PngWorker();
    worker.onmessage = ({ data }: MessageEvent<Blob | null>) => done(data);
    worker.onerror = () => done(null);
    worker.postMessage(
      strips,
      strips.map(({ data }) => data.buffer),
    );
  })
    .catch(() => null)
    .finally(() => worker?.terminate());
}

export async function rasterise(file: Blob, picture: Picture): Promise<Blob> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  try {
    return (
      (await joinInWorker(await drawStrips(image, picture))) ?? (await joinStrips(await drawStrips(image, picture)))
    );
  } catch (cause) {
    throw new Error('This browser could not make a PNG of that size. Download the SVG instead.', { cause });
  }
}
