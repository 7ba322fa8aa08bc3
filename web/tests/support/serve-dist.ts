import { serve } from '../../scripts/serve.js';

/** Playwright's global set-up: `page.goto('/')` opens the built page. */
export default async function serveDist() {
  const server = await serve(0);
  process.env.PLAYWRIGHT_TEST_BASE_URL = server.url;
  return () => server.close();
}
