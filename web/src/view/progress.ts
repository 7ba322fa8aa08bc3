import { html, type TemplateResult } from 'lit';

interface Progress {
  label: string;
  done: number;
  total: number;
  busy: boolean;
  account: unknown;
  /** The button that stops the work or takes it further. */
  action: unknown;
}

export function renderProgress({ label, done, total, busy, account, action }: Progress): TemplateResult {
  return html`<div class="progress ${busy ? 'busy' : ''}">
    <div>
      <div class="meter" role="progressbar" aria-label=${label} aria-valuemax=${total} aria-valuenow=${done}>
        <div .style=${`width:${(100 * done) / total}%`}></div>
      </div>
      <span class="note">${account}</span>
    </div>
    ${action}
  </div>`;
}
