import { destination, pino, type Logger } from 'pino';

// With the disk full, lines are dropped and requests go on.
const output = destination({ fd: process.stderr.fd, maxLength: 1 << 20 }).on('error', () => {});

/** JSON lines on standard error. Never give it a user's text, or an error's message that may quote one. */
export const log: Logger = pino({ level: 'warn' }, output);

/** The code that the system, the database or Redis gave an error, such as ENOSPC or CROSSSLOT. */
export function systemCode(error: unknown): string | undefined {
  const { code = '', name, message = '' } = (error ?? {}) as NodeJS.ErrnoException;
  // Redis puts its code first in the message, the rest of which may quote a command's arguments.
  return (name === 'ReplyError' ? /^[A-Z]+/.exec(message) : /^\w{1,40}$/.exec(String(code)))?.[0];
}
