/** The engine's limit, kept here too so that a huge file is never read. */
const MOST_MEGABYTES = 32;

export interface TextFile {
  /** For the engine, which knows more encodings than the browser. */
  bytes: Uint8Array;
  /** For showing. */
  text: string;
}

function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xff || second === 0) return new TextDecoder('utf-16le').decode(bytes);
  if (first === 0xfe || first === 0) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

export async function readTextFile(file: File): Promise<TextFile> {
  if (file.size > MOST_MEGABYTES * 2 ** 20) {
    throw new Error(`It is larger than the limit of ${MOST_MEGABYTES} MB. The command line has no such limit.`);
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { bytes, text: decode(bytes) };
}
