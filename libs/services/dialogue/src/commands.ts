import type { Form } from './declared/texts';

/** What a message asks of the dialogue. */
export type Command =
  | { readonly type: 'start'; readonly flow: string; readonly isAskedFor: boolean }
  | { readonly type: 'set'; readonly slot: string; readonly value: unknown }
  | { readonly type: 'clear'; readonly slot: string }
  | { readonly type: 'rule_out'; readonly slot: string; readonly value: unknown }
  /** An item of the last list: the first is 0, and the last -1. */
  | { readonly type: 'choose'; readonly item: number }
  /** A plain yes to the proposal with this id. It `isFirm` if it could not be a mere "ok" to some other answer. */
  | { readonly type: 'confirm'; readonly proposal: string; readonly isFirm: boolean }
  /** Asks for the open flow's change, or takes that back. */
  | { readonly type: 'request'; readonly isAskedFor: boolean }
  | { readonly type: 'decline' }
  | { readonly type: 'wait' }
  | { readonly type: 'person' }
  | { readonly type: 'language'; readonly language: Form };

/** A message with no command lets the open flow go on. */
export type Heard = { readonly text: string; readonly commands: readonly Command[] };

export function commandsOfType<Type extends Command['type']>(
  commands: readonly Command[],
  type: Type,
): Extract<Command, { type: Type }>[] {
  return commands.filter((command): command is Extract<Command, { type: Type }> => command.type === type);
}
