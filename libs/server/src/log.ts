import { destination, pino, type Logger } from 'pino';

/** JSON lines on standard error. Never give it a user's text, or an error's message that may quote one. */
export const log: Logger = pino(destination(process.stderr.fd));
