import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';

const LEAST_BYTES_A_SECOND = 1024;

function watch(request: IncomingMessage, response: ServerResponse, patienceSeconds: number): void {
  const { socket } = request;
  if (!response.writableFinished)
    response.setTimeout(patienceSeconds * 1000, () => socket.writableLength && socket.destroy());
  if (request.complete) return;
  let read = socket.bytesRead;
  const timer = setInterval(() => {
    const isSlow = socket.bytesRead - read < LEAST_BYTES_A_SECOND * patienceSeconds;
    if (!request.complete && isSlow) socket.destroy();
    if (request.complete || socket.destroyed) clearInterval(timer);
    read = socket.bytesRead;
  }, patienceSeconds * 1000).unref();
  request.once('close', () => clearInterval(timer));
}

/** Drops a caller whose body trickles in, or who has stopped reading the reply. Slow work is not the caller's fault. */
export function dropSlowClient(patienceSeconds: number): RequestListener {
  // By the next turn a short body has arrived and a refusal has gone out, and neither needs a timer.
  return (request, response) => void setImmediate(watch, request, response, patienceSeconds);
}
