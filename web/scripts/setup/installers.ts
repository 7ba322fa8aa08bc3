import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cache } from '../paths.js';
import { announce, findProgram, succeeds } from '../shell.js';

/** Installs a conda-forge package (`name` or `name=version`) into the cache, once, and gives its folder. */
export function installWithConda(spec: string): string | undefined {
  const prefix = join(cache, spec.replace('=', '-'));
  // Written last, so that an interrupted install is begun again.
  const receipt = join(prefix, 'installed');
  if (existsSync(receipt)) return prefix;

  const conda = findProgram('micromamba', 'mamba', 'conda');
  if (!conda) return undefined;
  announce(`Installing ${spec} from conda-forge into ${prefix}`);
  rmSync(prefix, { recursive: true, force: true });
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  if (!succeeds(conda, ['create', '--yes', '--prefix', prefix, ...channel, spec])) return undefined;
  writeFileSync(receipt, '');
  return prefix;
}

/** Installs a Debian package, but only for root: set-up never asks for a password. */
export function installWithApt(name: string): boolean {
  if (process.getuid?.() !== 0 || !findProgram('apt-get')) return false;
  announce(`Installing ${name} with apt-get`);
  const options = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  succeeds('apt-get', ['update', '-qq'], options);
  return succeeds('apt-get', ['install', '-qq', '--yes', '--no-install-recommends', name], options);
}

/** A program from PATH, else from the conda-forge package of the same name. */
export function findOrInstall(program: string): string | undefined {
  const found = findProgram(program);
  if (found) return found;
  const prefix = installWithConda(program);
  return prefix && join(prefix, 'bin', program);
}
