import { html, nothing, type TemplateResult } from 'lit';
import { hasMarks } from '../game/game.js';
import type { Session } from '../game/session.js';
import { button } from './buttons.js';

/** What the buttons ask of the element. */
export interface Actions {
  setHints: (hints: boolean) => void;
  /** Carries the edit over to another board. */
  editOn: (board: string) => void;
  /** Null for somebody's own puzzle, which has no next. */
  nextPuzzle: (() => void) | null;
}

/** The buttons that each mode needs. */
export function renderControls(session: Session, actions: Actions): TemplateResult | typeof nothing {
  const { settings, editor } = session;
  if (editor) return nothing;
  const buttons = settings.mode === 'puzzle' ? puzzleButtons(session, actions) : gameButtons(session, actions);
  return html`<div class="controls" part="controls">${buttons}</div>`;
}

function gameButtons(session: Session, { setHints }: Actions): unknown[] {
  const { game, hints } = session;
  const { mode } = session.settings;
  const steps = [
    button('Undo', () => session.undo(), { icon: 'undo', look: 'icon', disabled: !session.canUndo }),
    button('Redo', () => session.redo(), { icon: 'redo', look: 'icon', disabled: !session.canRedo }),
  ];
  if (mode === 'view') return steps;
  return [
    steps,
    mode === 'play'
      ? button('Hints', () => setHints(!hints), { icon: 'hint', pressed: hints })
      : button('Edit', () => session.setEditing(true), { icon: 'edit' }),
    button(hasMarks(game.start) ? 'Restart' : 'New game', () => session.restart(), {
      look: game.state.turn ? undefined : 'primary',
    }),
    session.computerToMove && !game.atEnd
      ? button('Play on from here', () => session.playOn(), { look: 'primary' })
      : nothing,
  ];
}

function puzzleButtons(session: Session, { nextPuzzle }: Actions): unknown[] {
  const { is: stage } = session.trainer.stage;
  const stuck = stage === 'wrong' || stage === 'unproven';
  return [
    stage === 'solved'
      ? button('Replay', () => session.restart(), { icon: 'undo' })
      : button(stuck ? 'Try again' : 'Undo', () => session.undo(), {
          icon: 'undo',
          look: stuck ? 'primary' : 'icon',
          disabled: !session.canUndo,
        }),
    stage === 'unproven' ? button('Think longer', () => session.thinkLonger()) : nothing,
    session.trainer.thinkingMs ? button('Stop', () => session.stopThinking()) : nothing,
    stuck || stage === 'solved'
      ? nothing
      : button('Hint', () => session.askForHint(), { icon: 'hint', disabled: stage !== 'solving' }),
    nextPuzzle ? button('Next puzzle', nextPuzzle, { look: stage === 'solved' ? 'primary' : undefined }) : nothing,
  ];
}
