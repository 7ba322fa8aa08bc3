import { html, render, type TemplateResult } from 'lit';
import tokens from '../../src/view/styles/tokens.css?inline';
import { nextTask } from '../next-task.js';
import paper from './paper.css?inline';

/** An SVG drawing, with the style sheets that it has on screen. */
export interface Picture {
  title: string;
  width: number;
  height: number;
  drawing: TemplateResult;
  styles: string[];
}

const SVG = 'http://www.w3.org/2000/svg';
const FONT = 'Helvetica, Arial, sans-serif';

const INHERITED = [
  ...['fill', 'fill-opacity', 'font-size', 'font-weight', 'text-anchor'],
  ...['stroke', 'stroke-opacity', 'stroke-width', 'stroke-linecap', 'stroke-linejoin', 'stroke-dasharray'],
];
const GEOMETRY = new Set(['d', 'x', 'y', 'width', 'height', 'r', 'rx', 'cx', 'cy', 'transform']);
const ELEMENTS_PER_TASK = 80;

type Paint = Record<string, string>;

/** `#rrggbb` and an opacity, from the `rgb()` or `color(srgb)` that a browser computes. */
function splitColour(colour: string): [string, string] {
  const [red, green, blue, alpha = 1] = colour.match(/[\d.]+(e-?\d+)?/g)?.map(Number) ?? [];
  if (red === undefined) return [colour, '1'];
  const scale = colour.startsWith('color(') ? 255 : 1;
  const digits = [red, green, blue].map((part) => (0x100 + Math.round(part * scale)).toString(16).slice(1));
  return [`#${digits.join('')}`, String(alpha)];
}

function paintOf(element: Element): Paint {
  const style = getComputedStyle(element);
  const paint = Object.fromEntries(
    [...INHERITED, 'opacity'].map((name) => [name, style.getPropertyValue(name).replaceAll('px', '')]),
  );
  for (const name of ['fill', 'stroke']) [paint[name], paint[`${name}-opacity`]] = splitColour(paint[name]);
  return paint;
}

/** Copies the children with their computed looks as plain attributes, which every program reads. */
async function copyChildren(source: Element, target: Element, around: Paint, pace: () => unknown): Promise<void> {
  for (const child of source.children) {
    await pace();
    const copy = target.appendChild(document.createElementNS(SVG, child.localName));
    for (const { name, value } of child.attributes) if (GEOMETRY.has(name)) copy.setAttribute(name, value);
    const paint = paintOf(child);
    for (const name of INHERITED) if (paint[name] !== around[name]) copy.setAttribute(name, paint[name]);
    if (paint.opacity !== '1') copy.setAttribute('opacity', paint.opacity);
    if (child.localName === 'text') copy.setAttribute('dy', '0.35em');
    if (child.children.length === 0) copy.textContent = child.textContent.trim();
    await copyChildren(child, copy, paint, pace);
    if (copy.localName === 'g' && copy.children.length === 0) copy.remove();
  }
}

/** The text of an SVG file that needs no style sheet, font file or script. */
export async function standaloneSvg({ title, width, height, drawing, styles }: Picture): Promise<string> {
  await nextTask();
  const host = document.body.appendChild(Object.assign(document.createElement('div'), { hidden: true }));
  const root = host.attachShadow({ mode: 'open' });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync([tokens, ...styles, paper].join('\n'));
  root.adoptedStyleSheets = [sheet];
  render(html`<div class="frame"><svg>${drawing}</svg></div>`, root);

  const [across, down] = [Math.ceil(width), Math.ceil(height)];
  const file = new DOMParser().parseFromString(
    `<svg xmlns="${SVG}" width="${across}" height="${down}" viewBox="0 0 ${across} ${down}" font-family="${FONT}">` +
      `<title/><rect width="${across}" height="${down}" fill="#fff"/></svg>`,
    'image/svg+xml',
  ).documentElement;
  file.children[0].textContent = title;

  let copied = 0;
  const pace = () => copied++ % ELEMENTS_PER_TASK === 0 && nextTask();
  try {
    const source = root.querySelector('svg')!;
    await copyChildren(source, file, { ...paintOf(source), 'font-size': '', 'font-weight': '' }, pace);
  } finally {
    host.remove();
  }
  return `${new XMLSerializer().serializeToString(file)}\n`;
}
