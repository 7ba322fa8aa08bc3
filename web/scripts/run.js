// The way in for every npm script: installs the npm packages if need be, then runs a task from tasks.ts.
// This one file is plain JavaScript, because it runs before anything that reads TypeScript is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = new URL('../../', import.meta.url);

function packagesIn(lockFile) {
  const path = new URL(lockFile, root);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

function packagesAreCurrent() {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, wanted]) => path === '' || wanted.optional || installed[path]?.version === wanted.version,
  );
}

function fail(message) {
  console.error(message);
  process.exit(1);
}

const [task, ...args] = process.argv.slice(2);

// npm runs `prepare` to pack, or to install this package elsewhere, but also after every install in the checkout.
const isRunFromCheckout = `${process.env.INIT_CWD}${sep}`.startsWith(fileURLToPath(root));
if (task === 'prepare' && isRunFromCheckout && ['ci', 'install'].includes(process.env.npm_command)) process.exit(0);

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19))
  fail(`Noughts needs Node.js 20.19 or later; this is ${process.version}.`);

if (!packagesAreCurrent()) {
  console.error('» Installing the npm packages');
  const flags = ['--include=dev', '--ignore-scripts', '--no-dry-run'];
  const { status } = spawnSync('npm', ['ci', ...flags], { cwd: root, stdio: ['inherit', 2, 2] });
  if (status !== 0) fail('The npm packages could not be installed. Check that `npm ci` can reach your registry.');
}

const { register } = await import('tsx/esm/api');
register();
const { runTask } = await import('./tasks.ts');
await runTask(task, args);
