import type { RequestListener } from 'node:http';

const LEAST_BYTES_A_SECOND = 1024;

/** Drops a caller whose body trickles in, or who has stopped reading the reply. Slow work is not the caller's fault. */
export function dropSlowClient(patienceSeconds: number): RequestListener {
  return (request, response) => {
    const { socket } = request;
    response.setTimeout(patienceSeconds * 1000, () => socket.writableLength && socket.destroy());
    if (!request.headers['content-length'] && !request.headers['transfer-encoding']) return;
    let read = socket.bytesRead;
    const watch = setInterval(() => {
      const isSlow = socket.bytesRead - read < LEAST_BYTES_A_SECOND * patienceSeconds;
      if (!request.complete && isSlow) socket.destroy();
      if (request.complete || socket.destroyed) clearInterval(watch);
      read = socket.bytesRead;
    }, patienceSeconds * 1000).unref();
    request.once('close', () => clearInterval(watch));
  };
}
