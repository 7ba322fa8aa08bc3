/** The oldest that work: Chrome for `color-mix()`, Safari for WebAssembly SIMD, Firefox for `DecompressionStream`. */
export const OLDEST_BROWSERS = { Chrome: '111', Firefox: '113', Safari: '16.4' };

const { Chrome, Firefox, Safari } = OLDEST_BROWSERS;
export const BROWSER_NEEDED = `Noughts needs Chrome ${Chrome}, Firefox ${Firefox} or Safari ${Safari}, or a later one.`;
