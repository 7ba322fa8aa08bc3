import type { Fault } from './bindings.js';
import type { InputFault } from './types.js';

/** Bad input. The message is the command line's. */
export class InputError extends Error implements InputFault {
  override name = 'InputError';

  constructor(
    message: string,
    /** From 1, where the fault has a place in a text. */
    readonly line: number | null = null,
  ) {
    super(message);
  }
}

export function isFault(value: object): value is Fault {
  return 'fault' in value;
}

export function unwrap<Answer extends object>(value: Answer | Fault): Answer {
  if (isFault(value)) throw new InputError(value.fault, value.line);
  return value;
}
