import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Brush, Editor } from '../game/editor.js';
import type { Session } from '../game/session.js';
import { button, segmented } from './buttons.js';

const BRUSHES: [Brush, string][] = [
  ['x', 'X'],
  ['o', 'O'],
  ['#', 'Block'],
  ['.', 'Erase'],
];

export function renderEditor(session: Session, { brush, draft: { text }, fault }: Editor): TemplateResult {
  return html`<div class="card editor" part="editor" role="group" aria-label="Position editor">
    ${segmented('Mark to place', BRUSHES, brush, (brush) => session.edit((editor) => (editor.brush = brush)))}
    <label>
      <span class="label">Position</span>
      <textarea
        class="field mono"
        rows="3"
        spellcheck="false"
        autocapitalize="off"
        aria-invalid=${fault !== null}
        .value=${live(text)}
        @input=${({ target }: Event) => session.edit((editor) => editor.revise({ text: (target as HTMLTextAreaElement).value }))}
      ></textarea>
    </label>
    <div class="controls">
      ${button('Clear', () => session.edit((editor) => editor.clear()))}
      ${button('Cancel', () => session.setEditing(false))}
      ${button('Done', () => session.finishEditing(), { look: 'primary', disabled: fault !== null })}
    </div>
    ${fault ? html`<p class="alert" role="alert">${fault}</p>` : nothing}
  </div>`;
}
