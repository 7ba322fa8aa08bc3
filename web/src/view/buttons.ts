import { html, nothing, type TemplateResult } from 'lit';
import { icon, type IconName } from './icons.js';

interface ButtonOptions {
  icon?: IconName;
  /** `icon` shows the icon alone. */
  look?: 'primary' | 'quiet' | 'icon' | 'quiet icon';
  disabled?: boolean;
  pressed?: boolean;
}

/** A disabled button stays focusable, so that the keyboard's place is not lost with the last undo. */
export function button(label: string, action: () => void, options: ButtonOptions = {}): TemplateResult {
  const { look = '', disabled, pressed } = options;
  const iconOnly = look.endsWith('icon');
  return html`<button
    type="button"
    class="button ${look}"
    part="button"
    title=${iconOnly ? label : nothing}
    aria-label=${iconOnly ? label : nothing}
    aria-disabled=${disabled ? 'true' : nothing}
    aria-pressed=${pressed ?? nothing}
    @click=${disabled ? nothing : action}
  >
    ${options.icon && icon(options.icon)}${iconOnly ? nothing : label}
  </button>`;
}

const ARROW_STEPS: Record<string, number | undefined> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** A key handler for a group of buttons, in which the arrows move the focus and do nothing else. */
export function moveAmongChoices(event: KeyboardEvent): void {
  const step = ARROW_STEPS[event.key];
  if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
  const choices = [...(event.currentTarget as Element).querySelectorAll('button')];
  choices.at((choices.indexOf(event.target as HTMLButtonElement) + step) % choices.length)?.focus();
  event.preventDefault();
}

export function segmented<T>(
  label: string,
  choices: readonly (readonly [T, unknown])[],
  current: T,
  choose: (value: T) => void,
): TemplateResult {
  return html`<div class="segmented" role="group" aria-label=${label} @keydown=${moveAmongChoices}>
    ${choices.map(
      ([value, text]) =>
        html`<button type="button" aria-pressed=${value === current} @click=${() => choose(value)}>${text}</button>`,
    )}
  </div>`;
}
