import { html, nothing, type TemplateResult } from 'lit';
import type { Analysis } from '../engine/types.js';
import type { Game } from '../game/game.js';
import type { Session } from '../game/session.js';
import { count, describeValue, nameCells, sideName } from '../game/wording.js';
import { button } from './buttons.js';
import { renderLineStepper } from './line-stepper.js';
import { badge } from './pieces.js';
import type { Scene, Tactic } from './scene.js';

const MOST_CELLS_NAMED = 6;

/** Who wins with best play, how sure that is, and why. */
export function renderAnalysis(session: Session, { tactics }: Scene): unknown {
  const { game, analyst, preview } = session;
  if (!session.analysing || !game.state.turn) return nothing;
  const analysis = analyst.analysisOf(game);
  const thinking = analyst.thinkingMs > 0 || (!analysis && !session.failure);
  const result = analysis?.result ?? 'unknown';
  const verdict = analysis && result !== 'unknown' ? describeValue(analysis) : thinking ? 'Solving…' : 'Not proven yet';

  return html`<div class="card analysis" part="analysis" role="group" aria-label="Analysis" aria-busy=${thinking}>
    <div>
      <div class="label">With best play</div>
      <div class="verdict ${result}" aria-live="polite">${verdict}</div>
      ${result === 'unknown' && analysis?.cannotWin ? html`<div>${sideName(analysis.cannotWin)} is proven to have no win.</div>` : nothing}
      <div class="note">Cells show how each move ends for ${sideName(game.state.turn)}, and in how many moves.</div>
    </div>
    ${analysis?.complete ? nothing : renderProgress(session, analysis, thinking)}
    ${renderLineStepper(session, 'Best line', analysis?.line ?? [])}
    ${
      tactics.length > 0
        ? html`<ul class="tactics">
            ${tactics.map((tactic) => renderTactic(preview ?? game, tactic))}
          </ul>`
        : nothing
    }
  </div>`;
}

function renderProgress(session: Session, analysis: Analysis | null, thinking: boolean): TemplateResult {
  const total = session.game.state.legal.length;
  const proven = analysis?.moves.filter(({ result }) => result !== 'unknown').length ?? 0;
  const nodes = (analysis?.nodes ?? 0).toLocaleString('en', { notation: 'compact' });
  return html`<div class="progress ${thinking ? 'busy' : ''}">
    <div>
      <div class="meter" role="progressbar" aria-label="Moves proven" aria-valuemax=${total} aria-valuenow=${proven}>
        <div .style=${`width:${(100 * proven) / total}%`}></div>
      </div>
      <span class="note">${proven} of ${count(total, 'move')} proven<br />${nodes} positions searched</span>
    </div>
    ${button('Think longer', () => session.thinkLonger())}
  </div>`;
}

function renderTactic({ board, misere, state }: Game, { kind, side, cells }: Tactic): TemplateResult {
  const toMove = side === state.turn;
  const verbs = { threat: toMove ? 'can win at' : 'threatens', fork: toMove ? 'can fork at' : 'threatens a fork at' };
  const places = cells.length > MOST_CELLS_NAMED ? count(cells.length, 'cell') : nameCells(board, cells, ', ');
  return html`<li title=${kind === 'fork' ? 'A fork makes two threats at once' : nothing}>
    <svg viewBox="-11 -11 22 22" aria-hidden="true">${badge(kind, side)}</svg>
    ${sideName(side)} ${misere ? 'must avoid' : verbs[kind]} ${places}
  </li>`;
}
