import { destination, pino, type Logger } from 'pino';

// With the disk full, lines are dropped and requests go on.
const output = destination({ fd: process.stderr.fd, maxLength: 1 << 20 }).on('error', () => {});

/** JSON lines on standard error. Never give it a user's text, or an error's message that may quote one. */
export const log: Logger = pino({ level: 'warn' }, output);

/** The code that the system or the database gave an error, such as ENOSPC. */
export const causeOf = (error: unknown): string | undefined =>
  /^\w{1,40}$/.exec(String((error as { code?: unknown })?.code ?? ''))?.[0];
