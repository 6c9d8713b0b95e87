import { IncomingMessage, ServerResponse, type RequestListener, type Server } from 'node:http';
import type { Socket } from 'node:net';
import { BolchalError } from '@bolchal/text';
import { WebSocketServer, type WebSocket } from 'ws';

const sockets = new WebSocketServer({ noServer: true, clientTracking: false, maxPayload: 1 << 20 });
const wantsSocket = ({ method, headers }: IncomingMessage): boolean =>
  method === 'GET' && headers.upgrade?.toLowerCase() === 'websocket';

/** Java's client offers an upgrade to HTTP/2 on every call, and Node would then leave its body unread. */
export class SocketAwareRequest extends IncomingMessage {
  get upgrade(): boolean {
    return wantsSocket(this);
  }

  set upgrade(_offered: boolean) {}
}

/** Sends requests for a WebSocket through the app like any other, so that they pass the same guards. */
export function routeUpgrades(server: Server, app: RequestListener): void {
  server.on('upgrade', (request: IncomingMessage, socket: Socket, head: Buffer) => {
    socket.on('error', () => {}).unshift(head);
    const response = new ServerResponse(request).on('finish', () => socket.destroySoon());
    response.assignSocket(socket);
    app(request, response);
  });
}

export function acceptSocket(request: IncomingMessage, response: ServerResponse): Promise<WebSocket> {
  if (!wantsSocket(request))
    throw new BolchalError('invalid_input', 'This address takes a WebSocket. Connect to ws://.');
  response.detachSocket(request.socket);
  return new Promise((resolve) => sockets.handleUpgrade(request, request.socket, Buffer.alloc(0), resolve));
}
