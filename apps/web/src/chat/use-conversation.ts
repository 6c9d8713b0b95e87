import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '../data/call';
import { hasCode } from '../data/errors';
import { queryClient } from '../data/queries';
import type { Reply } from '../routes';
import { GREETING, POLL_MILLISECONDS, readOn } from './messages';

export const MESSAGES = 'GET /v1/chat/messages';
type Conversation = Reply<typeof MESSAGES>;

// The session is also the only key to its bookings, so it is kept when the conversation is deleted.
const STORED_AS = 'bolchal.conversation';
let opening: Promise<string> | undefined;

async function openSession(): Promise<string> {
  const { conversation } = await call('POST /v1/chat', { body: { text: GREETING } });
  // Another tab may have opened one meanwhile, and may have booked with it.
  const session = localStorage.getItem(STORED_AS) ?? conversation;
  localStorage.setItem(STORED_AS, session);
  return session;
}

/** Read anew for every call, so that all the tabs of a browser use one. */
export async function findSession(): Promise<string> {
  return localStorage.getItem(STORED_AS) ?? (opening ??= openSession().finally(() => (opening = undefined)));
}

async function readConversation(signal: AbortSignal): Promise<Conversation> {
  const known = queryClient.getQueryData<Conversation>([MESSAGES])?.messages ?? [];
  const read = (conversation: string): Promise<Conversation> =>
    readOn(known, (after) => call(MESSAGES, { query: { conversation, after }, signal }));
  const session = await findSession();
  return read(session).catch(async (error: Error) => {
    if (!hasCode(error, 'unauthorized')) throw error;
    // The server no longer knows it, as after a change of its database.
    if (localStorage.getItem(STORED_AS) === session) localStorage.removeItem(STORED_AS);
    return read(await findSession());
  });
}

/** The passenger's conversation. While it is with the staff, their answers are looked for every few seconds. */
export function useConversation(): UseQueryResult<Conversation> {
  return useQuery({
    queryKey: [MESSAGES],
    queryFn: ({ signal }) => readConversation(signal),
    refetchInterval: ({ state }) => !!state.data?.reference && POLL_MILLISECONDS,
    // Another tab's proposal must not slip under a finger that is about to press Yes.
    refetchOnWindowFocus: false,
    refetchOnReconnect: false,
  });
}
