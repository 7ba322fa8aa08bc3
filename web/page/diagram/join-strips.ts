/** An `ImageData` would be copied on its way to a worker, and this is handed over. */
export type Strip = Pick<ImageData, 'data' | 'width' | 'height'>;

/** One PNG from upright strips of equal height, left to right. */
export async function joinStrips(strips: Strip[]): Promise<Blob> {
  const across = strips.reduce((sum, { width }) => sum + width, 0);
  const canvas = new OffscreenCanvas(across, strips[0].height);
  const context = canvas.getContext('2d')!;
  strips.forEach(({ data, width }, index) =>
    context.putImageData(new ImageData(data, width), index * strips[0].width, 0),
  );
  return canvas.convertToBlob();
}
