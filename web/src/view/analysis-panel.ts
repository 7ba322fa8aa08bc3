import { html, nothing, type TemplateResult } from 'lit';
import type { Analysis } from '../engine/types.js';
import type { Game } from '../game/game.js';
import type { Session } from '../game/session.js';
import { count, describeValue, nameCells, roughly, sideName } from '../game/wording.js';
import { button } from './buttons.js';
import { renderLineStepper } from './line-stepper.js';
import { inlineBadge } from './pieces.js';
import type { Scene, Tactic } from './scene.js';

const MOST_CELLS_NAMED = 6;

const isThinking = ({ analyst, game, failure }: Session): boolean =>
  analyst.thinkingMs > 0 || (!analyst.analysisOf(game) && !failure);

/** Who wins with best play. */
export function renderVerdict(session: Session): TemplateResult {
  const analysis = session.analyst.analysisOf(session.game);
  const result = analysis?.result ?? 'unknown';
  const open = analysis?.cannotWin
    ? `${sideName(analysis.cannotWin)} cannot win`
    : isThinking(session)
      ? 'Solving…'
      : 'Not proven yet';
  return html`<span class="verdict ${result}"
    >${analysis && result !== 'unknown' ? describeValue(analysis) : open}</span
  >`;
}

/** The verdict, how sure it is, and the reasons for it. */
export function renderAnalysis(session: Session, { tactics }: Scene): unknown {
  const { game, analyst, preview } = session;
  if (!session.analysing || !game.state.turn) return nothing;
  const analysis = analyst.analysisOf(game);
  const thinking = isThinking(session);

  return html`<div class="card analysis" part="analysis" role="group" aria-label="Analysis">
    <div class="when-wide" aria-live="polite">
      <div class="label">With best play</div>
      ${renderVerdict(session)}
    </div>
    ${renderLineStepper(session, 'Best line', analysis?.line ?? [])}
    ${
      tactics.length > 0
        ? html`<ul class="tactics">
            ${tactics.map((tactic) => renderTactic(preview ?? game, tactic))}
          </ul>`
        : nothing
    }
    ${analysis?.complete ? nothing : renderProgress(session, analysis, thinking)}
    <p class="note">Each cell shows how playing there ends for ${sideName(game.state.turn)}, and in how many moves.</p>
  </div>`;
}

function renderProgress(session: Session, analysis: Analysis | null, thinking: boolean): TemplateResult {
  const total = session.game.state.legal.length;
  const proven = analysis?.moves.filter(({ result }) => result !== 'unknown').length ?? 0;
  const nodes = roughly(analysis?.nodes ?? 0);
  return html`<div class="progress ${thinking ? 'busy' : ''}">
    <div>
      <div class="meter" role="progressbar" aria-label="Moves proven" aria-valuemax=${total} aria-valuenow=${proven}>
        <div .style=${`width:${(100 * proven) / total}%`}></div>
      </div>
      <span class="note"
        >${proven < total ? `${proven} of ${count(total, 'move')} proven` : 'Lengths not all proven'}<br />${nodes}
        positions searched</span
      >
    </div>
    ${button('Think longer', () => session.thinkLonger())}
  </div>`;
}

function renderTactic({ board, misere, state }: Game, { kind, side, cells }: Tactic): TemplateResult {
  const toMove = side === state.turn;
  const verbs = { threat: toMove ? 'can win at' : 'threatens', fork: toMove ? 'can fork at' : 'threatens a fork at' };
  const places = cells.length > MOST_CELLS_NAMED ? count(cells.length, 'cell') : nameCells(board, cells, ', ');
  return html`<li title=${kind === 'fork' ? 'A fork makes two threats at once' : nothing}>
    ${inlineBadge(kind, side)} ${sideName(side)} ${misere ? 'must avoid' : verbs[kind]} ${places}
  </li>`;
}
