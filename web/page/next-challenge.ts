import { html, nothing } from 'lit';
import type { NoughtsBoard } from '../src/element.js';
import type { Engine } from '../src/engine/types.js';
import { opponentOf } from '../src/game/game.js';
import { LEVELS } from '../src/game/settings.js';
import type { Change } from './options.js';

/** Once a game against the computer is over, offers the next step up, or down. */
export function renderNextChallenge(engine: Engine, board: NoughtsBoard, change: Change): unknown {
  const { computer, level, misere, position } = board;
  if (board.mode !== 'play' || computer === 'none') return nothing;
  const { status, turn } = engine.state({ board: board.board, misere, position });
  if (turn) return nothing;

  const lost = status === `${computer}-won`;
  const nextLevel = LEVELS[LEVELS.indexOf(level) + (lost ? -1 : 1)];
  const nextBoard = !lost && { '3x3': '3x3x3', '3x3x3': '4x4x4' }[board.board];
  const offer = (label: string, properties: Partial<NoughtsBoard>) =>
    html`<button type="button" class="button" @click=${() => change({ moves: '', ...properties })}>${label}</button>`;
  return html`<div class="card challenge" slot="panel">
    <h2 class="label">${lost ? 'Try again' : 'Ready for more?'}</h2>
    <div class="row">
      ${nextLevel ? offer(`Play ${nextLevel}`, { level: nextLevel }) : nothing}
      ${
        nextBoard
          ? offer(`Try ${nextBoard.replaceAll('x', '×')}`, { board: nextBoard })
          : offer('Swap sides', { computer: opponentOf(computer) })
      }
    </div>
  </div>`;
}
