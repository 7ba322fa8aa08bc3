import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { dist, web } from '../paths.js';
import { announce } from '../shell.js';
import { bundle, bundleScript } from './bundle.js';

/** Browsers refuse module scripts, and anything marked crossorigin, on a page opened from file://. */
const classicTags: Plugin = {
  name: 'classic-tags',
  transformIndexHtml: {
    order: 'post',
    handler: (html) => html.replaceAll('<script type="module"', '<script defer').replaceAll(' crossorigin', ''),
  },
};

async function buildPage(): Promise<void> {
  await bundle({
    root: join(web, 'page'),
    base: './',
    plugins: [classicTags],
    build: {
      modulePreload: false,
      cssCodeSplit: false,
      assetsInlineLimit: Infinity,
      rolldownOptions: { output: { format: 'iife', entryFileNames: 'page.js', assetFileNames: 'page[extname]' } },
    },
  });
}

export async function buildSite(): Promise<void> {
  announce('Bundling the page and the widget');
  await buildPage();
  writeFileSync(join(dist, 'noughts.js'), await bundleScript(join(web, 'src/widget.ts')));
}
