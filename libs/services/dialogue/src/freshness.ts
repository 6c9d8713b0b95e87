const MINUTE = 60_000;
const PROPOSAL_MINUTES = 10;
const FLOW_MINUTES = 60;
const MOST_DETOURS_OF_TASK = 4;
const MOST_DETOURS_OF_ENQUIRY = 1;

const minutesSince = (at: string, now: Date): number => (now.getTime() - Date.parse(at)) / MINUTE;

export const isFresh = ({ at }: { at: string }, now: Date): boolean => minutesSince(at, now) <= PROPOSAL_MINUTES;

/** To go on asking about a flow that has been left this long would be to nag. */
export const isAbandoned = ({ at, detours }: { at: string; detours: number }, kind: string, now: Date): boolean =>
  minutesSince(at, now) > FLOW_MINUTES || detours >= (kind === 'task' ? MOST_DETOURS_OF_TASK : MOST_DETOURS_OF_ENQUIRY);
