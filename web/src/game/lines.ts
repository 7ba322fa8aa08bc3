import type { BoardInfo, Cell } from '../engine/types.js';

export type Line = readonly Cell[];

/**
 * A tree of moves, as its lines from the start to each leaf. None begins with another. The first is the main line, and
 * at any fork the move of the earlier line comes first.
 */
export type Lines = readonly Line[];

export const startsWith = (line: Line, path: Line): boolean => path.every((cell, ply) => line[ply] === cell);

export const isSameLine = (a: Line = [], b: Line = []): boolean => a.length === b.length && startsWith(a, b);

/** The foremost line that begins with `path`. */
export const lineThrough = (lines: Lines, path: Line): Line | undefined => lines.find((line) => startsWith(line, path));

/** Lengthens the line that `added` continues, or else files it as the last variation. */
export function withLine(lines: Lines, added: Line): Lines {
  if (added.length === 0 || lineThrough(lines, added)) return lines;
  const continued = lines.findIndex((line) => startsWith(added, line));
  return continued < 0 ? [...lines, added] : lines.map((line, i) => (i === continued ? added : line));
}

/** Makes the foremost line through `path` the main line. */
export function promoted(lines: Lines, path: Line): Lines {
  const main = lineThrough(lines, path);
  return main ? [main, ...lines.filter((line) => line !== main)] : lines;
}

/** Without the last move of `path` and all that follows it. */
export function pruned(lines: Lines, path: Line): Lines {
  const kept = lines.filter((line) => !startsWith(line, path));
  const stump = path.slice(0, -1);
  if (stump.length === 0 || lineThrough(kept, stump)) return kept;
  const first = lineThrough(lines, path);
  return lines.flatMap((line) => (line === first ? [stump] : kept.includes(line) ? [line] : []));
}

/** The path to the move by which the foremost line through `path` last leaves a line that comes before it. */
export function forkOf(lines: Lines, path: Line): Line {
  const line = lineThrough(lines, path) ?? [];
  const fork = line.findIndex((_, ply) => lineThrough(lines, line.slice(0, ply + 1)) === line);
  return line.slice(0, fork + 1);
}

/** The moves that were tried after `path`, foremost first. */
export function movesAfter(lines: Lines, path: Line): Cell[] {
  const onward = lines.filter((line) => line.length > path.length && startsWith(line, path));
  return [...new Set(onward.map((line) => line[path.length]))];
}

/** `22 11 33, 22 12`, as the `variations` attribute has them. */
export const writeLines = ({ cellNames }: BoardInfo, lines: Lines): string =>
  lines.map((line) => line.map((cell) => cellNames[cell]).join(' ')).join(', ');
