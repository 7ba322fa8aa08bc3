import { html, nothing, type TemplateResult } from 'lit';
import type { Session } from '../game/session.js';
import { describeValue, nameResult } from '../game/wording.js';
import { moveChip } from './line-stepper.js';
import { inlineBadge } from './pieces.js';

/** The moves played. Once values may be shown, also the value after each, and the mistakes. */
export function renderMoveList(session: Session): unknown {
  const { game, analyst, reviewing } = session;
  if (session.settings.mode === 'puzzle') return nothing;

  const chips = game.moves.map((cell, before) => {
    const flag = reviewing && analyst.mistakeAt(game, before + 1) ? html`<span class="flag">mistake</span>` : nothing;
    const side = game.states[before].turn ?? 'x';
    return moveChip(side, game.board.cellNames[cell], before + 1 === game.ply, () => session.goTo(before + 1), flag);
  });
  const rounds = Array.from({ length: Math.ceil(chips.length / 2) }, (_, i) => chips.slice(2 * i, 2 * i + 2));

  return html`<div class="card moves" part="moves" role="group" aria-label="Moves">
    <div class="heading">
      <span class="label">Moves</span>
      ${
        chips.length > 0
          ? html`<button
              type="button"
              class="chip"
              aria-current=${game.ply === 0 ? 'step' : nothing}
              @click=${() => session.goTo(0)}
            >
              Start
            </button>`
          : nothing
      }
    </div>
    ${
      chips.length === 0
        ? html`<p class="note">None yet. Cells are named by ${game.board.depth > 1 ? 'layer, ' : ''}row and column.</p>`
        : html`${reviewing ? renderStrip(session) : nothing}
            <ol>
              ${rounds.map((round) => html`<li>${round}</li>`)}
            </ol>`
    }
    ${reviewing ? renderMistake(session) : nothing}
  </div>`;
}

/** A bar above the middle for X, below it for O. */
function renderStrip(session: Session): TemplateResult {
  const { game, analyst } = session;
  const bars = game.states.map((_, ply) => {
    const result = analyst.resultAt(game, ply);
    return {
      ply,
      result,
      title: `${ply ? `After ${game.board.cellNames[game.moves[ply - 1]]}` : 'Start'}: ${describeValue({ result })}`,
    };
  });
  return html`<div class="strip" part="strip" role="img" aria-label=${bars.map(({ title }) => title).join('. ')}>
    <span class="axis"><b class="x">X</b><b class="o">O</b></span>
    ${bars.map(
      ({ ply, result, title }) =>
        html`<span
          class="bar ${result} ${ply === game.ply ? 'current' : ''}"
          title=${title}
          @click=${() => session.goTo(ply)}
        ></span>`,
    )}
  </div>`;
}

function renderMistake(session: Session): unknown {
  const { game, analyst } = session;
  const mistake = analyst.mistakeAt(game, game.ply);
  if (!mistake || game.lastMove === null) {
    const any = game.states.some((_, ply) => analyst.mistakeAt(game, ply));
    return any ? html`<p class="note">Choose a mistake to see the move that was needed.</p>` : nothing;
  }
  const names = game.board.cellNames;
  const { before, after, better } = mistake;
  return html`<p class="mistake" role="status">
    <b>${names[game.lastMove]} was a mistake:</b> it turned ${nameResult(before)} into ${nameResult(after)}.
    ${better === null ? nothing : html`<b class="better">${inlineBadge('suggested')} ${names[better]}</b> would have kept the ${before === 'draw' ? 'draw' : 'win'}.`}
  </p>`;
}

const revealed = new WeakMap<Element, Element>();

/** Scrolls each list of moves, and never the page, to its current move when that has changed. */
export function revealCurrentMoves(root: ParentNode): void {
  for (const list of root.querySelectorAll('.moves ol, .chips')) {
    const chip = list.querySelector<HTMLElement>('[aria-current]');
    if (!chip || revealed.get(list) === chip) continue;
    revealed.set(list, chip);
    // Measuring now would add the layout of a whole new board to the task that built it.
    requestAnimationFrame(() => (list.scrollTop = chip.offsetTop - (list.clientHeight - chip.offsetHeight) / 2));
  }
}
