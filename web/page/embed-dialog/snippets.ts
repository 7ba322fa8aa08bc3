export type Attributes = Record<string, string>;

const escape = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('<', '&lt;');

/** A file that is served beside the page. */
export const addressOf = (file: string): string => new URL(file, document.baseURI).href;

export function scriptSnippet(attributes: Attributes): string {
  const written = Object.entries(attributes).map(([name, value]) =>
    value ? ` ${name}="${escape(value)}"` : ` ${name}`,
  );
  return `<script src="${escape(addressOf('noughts.js'))}"></script>\n<noughts-board${written.join('')}></noughts-board>`;
}

export function frameSnippet(attributes: Attributes, width: number, height: number): string {
  // Slashes and colons are allowed in a query, and keep a position readable.
  const query = new URLSearchParams(attributes).toString().replaceAll('%2F', '/').replaceAll('%3A', ':');
  const source = escape(addressOf('embed.html') + (query && `?${query}`));
  return (
    `<iframe src="${source}" title="Tic-tac-toe board" sandbox="allow-scripts" ` +
    `width="${width}" height="${height}" style="border:0;max-width:100%"></iframe>`
  );
}
