import type { Scene, State } from '../dialogue/state';
import type { Understood } from '../understanding/understood';
import type { Directory } from './directory';
import { isTrainNumber, type WorkingSlots } from './slots';

/** The place of an open emergency. Its own messages and bare values correct it; other topics only fill its gaps. */
export function nextScene(state: State, heard: Understood, { trains }: Directory, isNew: boolean): Scene {
  // While a person answers, the message's values do not reach the slots.
  const said: WorkingSlots = Object.fromEntries(
    heard.commands.flatMap((each) => (each.type === 'set' ? [[each.slot, each.value]] : [])),
  );
  const { train, coach }: WorkingSlots = { ...state.dialogue.memory, ...said };
  const named = train && !isTrainNumber(train) ? trains.named(train).map(({ number }) => number) : [train];
  const known = isNew ? undefined : state.scene;
  const corrects = ['emergency', 'inform'].includes(heard.intent.label);
  const now = { train: named.length === 1 ? named[0] : undefined, coach };
  const pick = (slot: keyof typeof now): string | undefined =>
    corrects && said[slot] ? (now[slot] ?? known?.[slot]) : (known?.[slot] ?? now[slot]);
  return { train: pick('train'), coach: pick('coach') };
}
