import { readFileSync } from 'node:fs';

/** The bytes of the file that a click on the button saves. */
export async function download(button) {
  const [file] = await Promise.all([button.page().waitForEvent('download'), button.click()]);
  return readFileSync(await file.path());
}
