import { html, nothing, type TemplateResult } from 'lit';

/** A message across the top of the page. */
export interface Notice {
  tone: 'good' | 'bad' | 'busy';
  title: string;
  text: string;
  onClose?: () => void;
}

/** The live region is always there, so that screen readers hear what is put in it. */
export function renderNotice(notice: Notice | null, close: () => void): TemplateResult {
  return html`<div class="notices" aria-live="polite">
    ${
      notice
        ? html`<div class="notice ${notice.tone}" role=${notice.tone === 'bad' ? 'alert' : nothing}>
            <p><b>${notice.title}</b> ${notice.text}</p>
            <button type="button" class="button" @click=${close}>
              ${notice.tone === 'busy' ? 'Cancel' : 'Dismiss'}
            </button>
          </div>`
        : nothing
    }
  </div>`;
}
