/** WebKitGTK over WebDriver, on a display of its own. Playwright drives only its own build of WebKit. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';

const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

export async function launchWebKit({ driver, xvfb }) {
  const display = spawn(xvfb, ['-displayfd', '1', '-screen', '0', '1280x1024x24', '-nolisten', 'tcp']);
  const env = { ...process.env, DISPLAY: `:${parseInt(await once(display.stdout, 'data'))}`, GDK_BACKEND: 'x11' };
  const port = await freePort();
  // In a group of its own, so that the browser ends with it.
  const server = spawn(driver, [`--port=${port}`], { env, stdio: 'ignore', detached: true });
  const close = () => {
    process.kill(-server.pid);
    display.kill();
  };

  async function post(path, parameters = {}) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method: 'POST',
      body: JSON.stringify(parameters),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error}: ${value.message}`);
    return value;
  }

  try {
    await expect.poll(() => fetch(`http://127.0.0.1:${port}/status`).then(({ ok }) => ok, String)).toBe(true);
    const { sessionId } = await post('/session', { capabilities: { alwaysMatch: { timeouts: { script: 100_000 } } } });
    const command = (name, parameters) => post(`/session/${sessionId}/${name}`, parameters);
    const evaluate = (work, ...args) => command('execute/sync', { script: `return (${work})(...arguments)`, args });
    return {
      goto: (url) => command('url', { url }),
      reload: () => command('refresh'),
      evaluate,
      /** With the mouse, on the element that `find` returns in the page. */
      click: async (find, ...args) => command(`element/${(await evaluate(find, ...args))[ELEMENT]}/click`),
      close,
    };
  } catch (error) {
    close();
    throw error;
  }
}
