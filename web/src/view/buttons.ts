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

export function segmented<T>(
  label: string,
  choices: readonly (readonly [T, unknown])[],
  current: T,
  choose: (value: T) => void,
): TemplateResult {
  return html`<div class="segmented" role="group" aria-label=${label}>
    ${choices.map(
      ([value, text]) =>
        html`<button type="button" aria-pressed=${value === current} @click=${() => choose(value)}>${text}</button>`,
    )}
  </div>`;
}
