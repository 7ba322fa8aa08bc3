import type { ErrorDetail, NoughtsBoard } from '../src/element.js';
import { type Attributes, LINK_ATTRIBUTES, type LinkAttribute } from './link.js';

const MOST_MOVES = 64;

/** Puts a link's game on a ready board, keeping as much as is sound. Returns what was wrong with the rest. */
export function restore(board: NoughtsBoard, linked: Attributes): string[] {
  const attributes = { ...linked };
  const damage = new Map<string | null, string>();
  for (;;) {
    const [fault] = apply(board, attributes);
    const name = LINK_ATTRIBUTES.find((name) => name === fault?.attribute);
    if (!name || attributes[name] === undefined) return [...damage.values()];
    if (!damage.has(name)) damage.set(name, fault.message.replace(/^Bad (\S+) attribute/, 'In its $1'));

    // A bad move costs only itself and those after it; a bad board or position, all that was played on it.
    const earlierMoves =
      name === 'moves' &&
      attributes.moves
        ?.split(' ')
        .slice(0, MOST_MOVES + 1)
        .slice(0, -1)
        .join(' ');
    for (const lost of DEPENDENTS[name] ?? []) delete attributes[lost];
    attributes[name] = earlierMoves || undefined;
  }
}

const DEPENDENTS: Partial<Record<LinkAttribute, LinkAttribute[]>> = {
  board: ['position', 'moves', 'ply'],
  position: ['moves', 'ply'],
  moves: ['ply'],
};

function apply(board: NoughtsBoard, attributes: Attributes): ErrorDetail[] {
  const faults: ErrorDetail[] = [];
  const note = ({ detail }: CustomEvent<ErrorDetail>) => faults.push(detail);
  board.addEventListener('noughts-error', note);

  // The chosen opponent outlasts a visit to the other modes, whose links do not name it.
  const playing = (attributes.mode ?? 'play') === 'play';
  const lasting =
    playing && attributes.computer ? {} : { level: board.level, computer: playing ? 'none' : board.computer };
  for (const name of LINK_ATTRIBUTES) {
    const value = attributes[name] ?? (lasting as Attributes)[name];
    // Setting an attribute before removing it makes even an absent one count as given.
    board.setAttribute(name, '');
    if (value === undefined) board.removeAttribute(name);
    else board.setAttribute(name, value);
  }
  // Reading the position applies the changes at once.
  void board.position;

  board.removeEventListener('noughts-error', note);
  return faults;
}
