/** `noughts check` in the package's command line, where Node starts the processes. Needs `npm run build`. */
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dist } from '../../scripts/paths.js';

const bin = join(dist, 'bin/noughts.cjs');

function check(...args) {
  const { status, stdout } = spawnSync(bin, ['check', '--json', '--for', ...args], { encoding: 'utf8' });
  return { status, ...(stdout && JSON.parse(stdout)) };
}

test.each([
  [['judge', '--count', '9', '--', bin, 'judge'], { status: 0, passed: true }],
  [['move', '--', 'sed', 's/.*/22/'], { status: 1, failure: 'illegal-move', game: [4] }],
  [['judge', '--', 'sh', '-c', 'echo oops >&2; kill -KILL $$'], { failure: 'crash', stderr: 'oops' }],
  [['judge', '--', 'yes'], { failure: 'flood' }],
  [['judge', '--time', '50', '--', 'sleep', '600'], { failure: 'hang' }],
  [['judge', '--', 'printf', '<%s>', '[a,b]', '', 'é $HOME'], { got: '<[a,b]><><é $HOME>' }],
  [['judge', '--', './absent'], { status: 2 }],
])('check --for %j', (args, expected) => expect(check(...args)).toMatchObject(expected));

test('an interrupted check takes with it all that the program started', async () => {
  // The program's child holds a connection open for as long as it lives.
  const folder = mkdtempSync(join(tmpdir(), 'noughts-'));
  const path = join(folder, 'alive');
  const server = createServer().listen(path);
  const program = ['sh', '-c', '"$0" -e "net.connect(process.argv[1])" "$1"; :', process.execPath, path];
  const checking = spawn(bin, ['check', '--for', 'judge', '--time', '600000', '--', ...program]);
  const [connection] = await once(server, 'connection');
  checking.kill('SIGINT');
  expect(await once(connection.resume(), 'close')).toEqual([false]);
  server.close();
  rmSync(folder, { recursive: true });
});
