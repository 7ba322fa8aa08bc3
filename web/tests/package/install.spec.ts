import { CUBE, expect, expectSolvesInWorker, test } from '../embedding/fixtures.js';
import { serveFolder } from '../support/files.js';
import { Project } from './project.js';

const USE = `
  import { loadEngine } from 'noughts';
  const engine = await loadEngine();
  console.log(engine.judge([[0, 0], [2, 0], [1, 1], [2, 1], [2, 2]]).verdict);
  console.log((await engine.solve({ board: '3x3x3' })).plies);`;

const EMPTY_CUBE = `1\n\n${'...\n'.repeat(9)}`;

for (const [source, argumentsFor] of [
  ['npm pack', (project) => [project.pack()]],
  ['a local git URL', (project) => ['--allow-git=root', project.gitUrl()]],
]) {
  test(`installed from ${source}, it judges, solves, runs its command and shows the widget`, async ({ page }) => {
    // From git, npm builds everything that is not in the cache.
    test.setTimeout(30 * 60_000);
    const project = new Project();
    const server = await serveFolder(project.folder);
    try {
      project.install(...argumentsFor(project));
      expect(project.node(USE)).toBe('A\n7\n');
      expect(project.run('npx', ['--no', 'noughts', 'ada'], { input: EMPTY_CUBE })).toBe('Ada\n');

      await page.goto(
        server.publish(`<!doctype html><script src="node_modules/noughts/web/dist/noughts.js"></script>${CUBE}`),
      );
      await expectSolvesInWorker(page);
    } finally {
      server.close();
      project.remove();
    }
  });
}
