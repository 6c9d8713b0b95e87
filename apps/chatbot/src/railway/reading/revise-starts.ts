import { CONFIRMATION, type Command } from '@bolchal/dialogue';
import type { Listening } from '../../dialogue/skill';
import { readStance } from '../../understanding/consent';

type Context = Pick<Listening, 'world' | 'dialogue' | 'means' | 'message'> & { readonly commands: readonly Command[] };

/** The reader sees only the last question. These are the cases in which the open flow changes what a request means. */
export function reviseStarts(starts: string[], context: Context): { starts: string[]; callsOff?: boolean } {
  const { world, dialogue, commands, means, message } = context;
  const gives = (...slots: string[]): boolean =>
    commands.some((each) => each.type === 'set' && slots.includes(each.slot));
  const without = (intent: string): string[] => starts.filter((each) => each !== intent);
  const open = dialogue.stack.at(-1);
  const change = world.skills.get(open?.flow ?? '')?.consent?.change;

  if (
    (change === 'book' || change === 'orderFood') &&
    starts.includes('ticket_cancel') &&
    !gives('pnr', 'own', 'origin', 'destination')
  ) {
    // Before anything is booked, "cancel karo" means "stop", and "Sita ka cancel karo" takes her off the list.
    return {
      starts: without('ticket_cancel'),
      callsOff: !gives('travellers') && (dialogue.asked === CONFIRMATION || !commands.length),
    };
  }
  if (change === 'cancel' && means('remove_traveller')) return { starts: without('ticket_booking') };
  // "Sabse tez kaun si hai", under a list of trains to book, asks about that list.
  const isUnderList = dialogue.asked === 'train' && (open ?? dialogue.last)?.slots.page !== undefined;
  if (isUnderList && gives('rank', 'window', 'page') && !gives('origin', 'destination')) {
    return { starts: without('train_schedule') };
  }
  const last = world.skills.get(dialogue.last?.flow ?? '');
  // Whatever someone in distress says next is never beside the point.
  if (!open && last?.kind === 'urgent' && dialogue.asked) return { starts: without('out_of_scope') };
  // What may be a detail of the complaint just filed is kept with it, and not spent on a doubtful enquiry.
  if (!open && dialogue.asked === 'details' && means('inform')) {
    return { starts: starts.filter((flow) => world.skills.get(flow)?.kind !== 'enquiry') };
  }
  // "Book it" after an enquiry sounds like a yes. A traveller's name there, or "wapsi ka bhi" after a booking, sounds like a detail.
  const isAboutJourney = !starts.length && !open && last?.carries.includes('destination');
  const namesTraveller = ['name', 'age'].every((role) => message.tagged.some((span) => span.role === role));
  const isForBooking =
    last?.change === 'book'
      ? means('return')
      : namesTraveller ||
        (readStance(message.typed, 'book', world.config.vocabulary.consent) === 'asks' && means('affirm'));
  if (isAboutJourney && isForBooking && world.skills.has('ticket_booking')) return { starts: ['ticket_booking'] };
  const isFollowUp = open || (last?.isRepeatable && (last.carries.includes('destination') || dialogue.asked));
  if (starts.length || isFollowUp) return { starts };

  // Values with no request, and no flow to take them, ask what can be told of them.
  const hasRoute = ['origin', 'destination'].every((end) => gives(end) || dialogue.memory[end]);
  const implied = gives('pnr') ? 'pnr_status' : hasRoute && gives('origin', 'destination') ? 'train_schedule' : '';
  return { starts: world.skills.has(implied) ? [implied] : [] };
}
