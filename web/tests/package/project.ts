import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { root } from '../../scripts/paths.js';

// `npm test` passes its own settings down, and they would point a nested npm back at this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(package|lifecycle|command|config_local_prefix)|INIT_CWD|NODE_OPTIONS|FORCE_COLOR|GIT_)/.test(name),
  ),
);

/** Someone else's project, outside the checkout. */
export class Project {
  folder = mkdtempSync(join(tmpdir(), 'noughts-user-'));

  constructor() {
    this.write({ 'package.json': '{ "private": true, "type": "module" }' });
  }

  write(files) {
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(this.folder, name)), { recursive: true });
      writeFileSync(join(this.folder, name), text);
    }
  }

  run(program, args, { input = '', cwd = this.folder } = {}) {
    return execFileSync(program, args, { cwd, env, input, encoding: 'utf8', stdio: 'pipe' });
  }

  /** Runs a module, which has to let the process end. */
  node(source) {
    this.write({ 'example.js': source });
    return this.run(process.execPath, ['example.js']);
  }

  install(...specs) {
    this.run('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', ...specs]);
  }

  /** Packs what is built, which other tests are reading, without building it again. */
  pack() {
    this.run('npm', ['pack', '--ignore-scripts', '--pack-destination', this.folder], { cwd: root });
    // What `npm pack` prints differs from one version to the next.
    return join(
      this.folder,
      readdirSync(this.folder).find((name) => name.endsWith('.tgz')),
    );
  }

  /** A repository of the checkout's sources as they are now, with nothing built. */
  gitUrl() {
    const cwd = join(this.folder, 'repository');
    const listed = this.run('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], { cwd: root });
    for (const file of listed.split('\0')) {
      if (file && existsSync(join(root, file))) cpSync(join(root, file), join(cwd, file));
    }
    const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', '-c', 'commit.gpgsign=false'];
    for (const args of [['init'], ['add', '.'], [...identity, 'commit', '-m', 'Copy']]) this.run('git', args, { cwd });
    return `git+file://${cwd}`;
  }

  remove() {
    rmSync(this.folder, { recursive: true, force: true });
  }
}
