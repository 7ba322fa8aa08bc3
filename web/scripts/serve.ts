import { preview } from 'vite';
import { dist } from './paths.js';

export interface Server {
  url: string;
  close(): Promise<void>;
}

/** Serves the built files on localhost. Without a port, it takes the first free one from 4173. */
export async function serve(port?: number): Promise<Server> {
  const server = await preview({
    configFile: false,
    appType: 'mpa',
    build: { outDir: dist },
    preview: { port, strictPort: port !== undefined },
    logLevel: 'warn',
  });
  return { url: server.resolvedUrls?.local[0] ?? '', close: () => server.close() };
}
