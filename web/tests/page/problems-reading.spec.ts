/** Best move, and input in people's own forms. */
import { expect, test } from './problems-fixtures.js';

const POSITIONS = 'x../.o./..x\nxx./oo./...\nx../.../...\nxo./.x./...\n';

test('any move that keeps the result is right, and a wrong one is told why', async ({ page, app, view }) => {
  await view.input.fill(POSITIONS);
  await expect(view.status).toContainText('Read as Best move');
  await app.button('Copy input').click();
  await expect.poll(view.clipboard).toBe(POSITIONS);
  await view.yours.fill('3 2\n13\n(2, 2)\n31');
  await expect(view.status).toContainText('right in all 4 cases');
  await view.yours.fill('13\n23\n11\npass');
  await expect(view.cases).toHaveText([/gives up the draw/, /gives up the win/, /is taken/, /not one cell/]);
  await app.button(/Open case 2/).click();
  await expect(page.getByRole('group', { name: 'Opened case' })).toContainText('keeps the win with 13. Yours: 23');
});

test('an error names the option that mends it, and brings that into view', async ({ view }) => {
  await view.input.fill('o../.../...');
  await expect(view.alert).toContainText('Set First move to O');
  await view.root.getByLabel('First move').selectOption('o');
  await expect(view.output).toHaveValue('22\n');
});
