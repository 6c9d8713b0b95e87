// The bank's side of the assistant's calls. It keeps everything in memory, and gives each customer the cards 4321 and 8765.
import { createServer } from 'node:http';
import { env, stdout } from 'node:process';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';

const signature = new Webhook(env.BOLCHAL_BACKEND_SECRET);
const blocked = new Set();
const answers = new Map();
let references = 1000;

const actions = {
  '/cards/find': ({ user, values: { card } }) => ({
    status: blocked.has(`${user} ${card}`) ? 'blocked' : ['4321', '8765'].includes(card) ? 'active' : 'unknown',
  }),
  '/cards/block': ({ user, values: { card } }) => {
    blocked.add(`${user} ${card}`);
    return { reference: `B-${++references}` };
  },
  '/payments/report': () => ({ reference: `U-${++references}` }),
};

const server = createServer(async (request, response) => {
  if (!Object.hasOwn(actions, request.url)) return response.writeHead(404).end();
  let call;
  try {
    call = signature.verify(await text(request), request.headers);
  } catch {
    return response.writeHead(401).end();
  }
  // A call that is repeated has the same key, and must get the first answer.
  const key = request.headers['idempotency-key'];
  if (!answers.has(key)) answers.set(key, actions[request.url](call));
  response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(answers.get(key)));
});
server.listen(env.PORT ?? 9000, '127.0.0.1', () => stdout.write(`http://127.0.0.1:${server.address().port}\n`));
