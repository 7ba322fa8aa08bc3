import { html, svg, type TemplateResult } from 'lit';

/** The place of a line's nth cell on a 3x3x3 cube: layer, row and column. */
type Line = (n: number) => [number, number, number];

const EXAMPLES: [string, Line][] = [
  ['On one layer', (n) => [1, 1, n]],
  ['Straight down', (n) => [n, 1, 1]],
  ['On a slant', (n) => [n, n, n]],
];

const project = (layer: number, row: number, column: number): string =>
  `${18 + column * 19 - row * 7} ${4 + layer * 31 + row * 7.5 + column * 2.6}`;

/** Shows a newcomer the three ways that a line can lie in a cube. */
export function renderPrimer(): TemplateResult {
  const three = [0, 1, 2];
  const plate = (layer: number) =>
    svg`<path class="plate" d="M${project(layer, 0, 0)}L${project(layer, 0, 3)} ${project(layer, 3, 3)} ${project(layer, 3, 0)}z" />
      <path class="rules" d=${[1, 2].map((n) => `M${project(layer, n, 0)}L${project(layer, n, 3)}M${project(layer, 0, n)}L${project(layer, 3, n)}`).join('')} />`;
  const example = ([name, line]: [string, Line]) => {
    const points = three.map(line).map(([layer, row, column]) => project(layer, row + 0.5, column + 0.5));
    return html`<div class="note">
      <svg viewBox="-5 0 82 100" aria-hidden="true">
        ${three.map(plate)}
        <path class="thread" d="M${points.join('L')}" />
        <path class="beads" d=${points.map((point) => `M${point}h.01`).join('')} />
      </svg>
      ${name}
    </div>`;
  };
  return html`<div class="card primer" part="primer">
    <span class="label">Three kinds of line</span>
    <div>${EXAMPLES.map(example)}</div>
  </div>`;
}
