import { findProgram } from '../shell.js';

export function chromiumOptions(): { executablePath?: string; args: string[] } {
  return { executablePath: findProgram('chromium'), args: ['--disable-background-networking'] };
}
