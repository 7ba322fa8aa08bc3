import { html, LitElement, nothing, type TemplateResult, unsafeCSS } from 'lit';
import type { BoardState, NoughtsBoard } from '../../src/element.js';
import { controlStyles } from '../../src/view/styles/index.js';
import { attributesOf } from '../link.js';
import styles from './dialog.css?inline';
import { addressOf, type Attributes, frameSnippet, scriptSnippet } from './snippets.js';

const MODES = { play: 'Play', analyze: 'Analyse', puzzle: 'Puzzle', view: 'View' };
const THEMES = { auto: 'Auto', light: 'Light', dark: 'Dark' };
const DEFAULTS: Attributes = { mode: 'play', theme: 'auto' };

/** Shows a board as another site would get it, with the HTML to paste there. */
export class EmbedDialog extends LitElement {
  static override styles = [controlStyles, unsafeCSS(styles)];

  #attributes: Attributes = {};
  /** Exists only while the dialog is open, so that nothing searches behind the page. */
  #preview?: NoughtsBoard;
  #copied?: { name: string; message: string };
  readonly #resizes = new ResizeObserver(() => this.requestUpdate());

  open(state: BoardState): void {
    this.#show(attributesOf(state));
    void this.updateComplete.then(() => this.#dialog.showModal());
  }

  protected override render(): TemplateResult {
    return html`
      <dialog aria-labelledby="title" @close=${() => this.#show(undefined)} @pointerdown=${this.#closeOnBackdrop}>
        ${this.#preview ? this.#renderContent(this.#preview) : nothing}
      </dialog>
    `;
  }

  get #dialog(): HTMLDialogElement {
    return this.renderRoot.querySelector('dialog')!;
  }

  #show(attributes: Attributes | undefined): void {
    this.#resizes.disconnect();
    this.#attributes = Object.fromEntries(
      Object.entries(attributes ?? {}).filter(([name, value]) => value !== DEFAULTS[name]),
    );
    this.#preview = attributes && document.createElement('noughts-board');
    this.#copied = undefined;
    if (this.#preview) {
      for (const [name, value] of Object.entries(this.#attributes)) this.#preview.setAttribute(name, value);
      // The page must not take the preview's moves for its own board's.
      for (const event of ['move', 'end', 'analysis', 'change', 'error']) {
        this.#preview.addEventListener(`noughts-${event}`, (heard) => heard.stopPropagation());
      }
      this.#resizes.observe(this.#preview);
    }
    this.requestUpdate();
  }

  #closeOnBackdrop = (event: Event): void => {
    if (event.target === this.#dialog) this.#dialog.close();
  };

  async #copy(name: string): Promise<void> {
    const field = this.renderRoot.querySelector<HTMLTextAreaElement>(`#${name}`)!;
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
      this.#copied = { name, message: 'Copied' };
    } catch {
      this.#copied = { name, message: 'Selected: copy it with your keyboard' };
    }
    this.requestUpdate();
  }

  #renderContent(preview: NoughtsBoard): TemplateResult {
    const frame = frameSnippet(this.#attributes, preview.offsetWidth, preview.offsetHeight + 1);
    const isLocal = location.protocol === 'file:' || /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
    return html`
      <div class="sheet">
        <header>
          <h2 id="title">Embed this board</h2>
          <button class="button quiet" @click=${() => this.#dialog.close()}>Close</button>
        </header>
        <div class="preview" role="group" aria-label="Live preview">${preview}</div>
        <div class="recipe">
          ${this.#renderChoice('mode', 'Mode', MODES)} ${this.#renderChoice('theme', 'Theme', THEMES)}
          ${this.#renderSnippet('script', 'Script', 'Paste these two lines into your page.', scriptSnippet(this.#attributes))}
          ${this.#renderSnippet('iframe', 'Iframe', 'For sites that strip scripts.', frame)}
          <section class="hosting">
            <p class="note">
              ${isLocal ? 'These addresses work only on this computer. To publish the board, put' : 'To host it yourself, put'}
              noughts.js on your own site and point the script at it. It is the only file you need.
            </p>
            <a class="button" href=${addressOf('noughts.js')} download target="_blank">Download noughts.js</a>
          </section>
        </div>
      </div>
    `;
  }

  #renderChoice(attribute: string, label: string, choices: Record<string, string>): TemplateResult {
    const chosen = this.#attributes[attribute] ?? DEFAULTS[attribute];
    const button = ([value, text]: [string, string]) => html`
      <button aria-pressed=${value === chosen} @click=${() => this.#show({ ...this.#attributes, [attribute]: value })}>
        ${text}
      </button>
    `;
    return html`
      <div class="choice">
        <span class="label" id=${attribute}>${label}</span>
        <div class="segmented" role="group" aria-labelledby=${attribute}>${Object.entries(choices).map(button)}</div>
      </div>
    `;
  }

  #renderSnippet(name: string, label: string, advice: string, code: string): TemplateResult {
    return html`
      <section class="snippet">
        <label class="label" for=${name}>${label}</label>
        <p class="note" aria-live="polite">${this.#copied?.name === name ? this.#copied.message : advice}</p>
        <button
          class="button ${name === 'script' ? 'primary' : ''}"
          aria-label="Copy ${name} snippet"
          @click=${() => this.#copy(name)}
        >
          Copy
        </button>
        <textarea id=${name} class="field mono" rows="4" readonly spellcheck="false" .value=${code}></textarea>
      </section>
    `;
  }
}

customElements.define('noughts-embed-dialog', EmbedDialog);

declare global {
  interface HTMLElementTagNameMap {
    'noughts-embed-dialog': EmbedDialog;
  }
}
