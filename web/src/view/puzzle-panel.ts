import { html, nothing } from 'lit';
import type { Session } from '../game/session.js';
import { movesIn } from '../game/wording.js';
import { renderLineStepper } from './line-stepper.js';

/** The refutation of a wrong try, or else how far the solver has come. */
export function renderPuzzlePanel(session: Session): unknown {
  const { game, trainer } = session;
  const { stage } = trainer;
  if (stage.is === 'wrong' && stage.line.length > 0) {
    return html`<div class="card" part="puzzle">${renderLineStepper(session, 'Refutation', stage.line)}</div>`;
  }
  if (trainer.goal === 'draw') return nothing;
  if (stage.is !== 'solving' && stage.is !== 'checking' && stage.is !== 'solved') return nothing;

  const found = stage.is === 'solved' ? movesIn(game.ply) : Math.floor(game.ply / 2);
  const left = stage.is === 'solved' ? 0 : movesIn(trainer.remainingAt(game, 2 * found) ?? 1);
  const advice = game.misere
    ? 'Leave the other side nothing but moves that make a line.'
    : 'A threat forces a block, and two threats at once cannot both be blocked.';
  return html`<div class="card" part="puzzle">
    <span class="label">Moves found: ${found}</span>
    <div class="pips">
      ${Array.from({ length: found + left }, (_, i) => html`<span class=${i < found ? 'found' : ''}></span>`)}
    </div>
    <p class="note">Any winning move counts. ${advice}</p>
  </div>`;
}
