/**
 * What keeps the element from working on a page, and the stand-in that then says so. This module must run before Lit,
 * which in these cases would throw as it loads.
 */
import { BROWSER_NEEDED } from '../engine/browsers.js';

const LIT_POLICY = 'lit-html';
const TOO_OLD = `This browser is too old to show the board. ${BROWSER_NEEDED}`;
const NO_POLICY =
  `This site's Trusted Types rules keep the board from being drawn. Add ${LIT_POLICY} to trusted-types in its ` +
  "Content-Security-Policy, and 'allow-duplicates' if the site uses Lit too.";

interface PolicyFactory {
  createPolicy?: (name: string, rules: object) => object;
}

const inBrowser = typeof document !== 'undefined';
const factory = inBrowser ? (window as { trustedTypes?: PolicyFactory }).trustedTypes : undefined;
const isTooOld =
  inBrowser &&
  !(
    typeof DecompressionStream === 'function' &&
    typeof CSS === 'object' &&
    CSS.supports('color', 'color-mix(in srgb, red, blue)') &&
    CSS.supports('container-type', 'inline-size')
  );
let isPolicyRefused = false;

/** Lets Lit go on with plain strings if it is refused its policy. The site's rules still apply to those strings. */
function tolerateRefusal(policies: PolicyFactory): () => void {
  const own = Object.getOwnPropertyDescriptor(policies, 'createPolicy');
  const create = policies.createPolicy!.bind(policies);
  Reflect.set(policies, 'createPolicy', (name: string, rules: object) => {
    try {
      return create(name, rules);
    } catch (error) {
      if (name !== LIT_POLICY) throw error;
      isPolicyRefused = true;
      return rules;
    }
  });
  return () => (own ? Reflect.defineProperty(policies, 'createPolicy', own) : delete policies.createPolicy);
}

/** False where the site demands a policy, or passes all markup through a sanitiser that would strip Lit's markers. */
function acceptsPlainTemplates(): boolean {
  const sample = '<slot @a$lit$=""><!--?lit$1$--></slot><svg><path d$lit$="lit$1$"></path></svg>';
  const template = document.createElement('template');
  try {
    template.innerHTML = sample;
  } catch {
    return false;
  }
  return template.innerHTML === sample;
}

function defineStandIn(message: string): void {
  if (typeof customElements === 'undefined' || customElements.get('noughts-board')) return;
  class StandIn extends HTMLElement {
    static observedAttributes = [];
    readonly ready = Promise.resolve();

    connectedCallback(): void {
      if (this.shadowRoot) return;
      const alert = document.createElement('p');
      alert.setAttribute('role', 'alert');
      alert.setAttribute('part', 'error');
      alert.style.cssText = 'padding: 1em; border: 1px solid; border-radius: 8px';
      alert.textContent = message;
      this.attachShadow({ mode: 'open' }).appendChild(alert);
      // Later, as the real element's is, so that a script further down the page hears it.
      const announce = () => {
        const detail = { message, attribute: null };
        this.dispatchEvent(new CustomEvent('noughts-error', { detail, bubbles: true, composed: true }));
      };
      if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', announce);
      else setTimeout(announce);
    }
  }
  customElements.define('noughts-board', StandIn);
}

const stopTolerating = factory && tolerateRefusal(factory);
if (isTooOld) defineStandIn(TOO_OLD);

/** To be called once Lit has loaded. Gives the reason why boards cannot work here, if there is one. */
export function closeGate(): string | undefined {
  stopTolerating?.();
  const obstacle = isTooOld ? TOO_OLD : isPolicyRefused && !acceptsPlainTemplates() ? NO_POLICY : undefined;
  if (obstacle) defineStandIn(obstacle);
  return obstacle;
}
