import { BolchalError, load } from 'bolchal';
import express, { type ErrorRequestHandler } from 'express';
import type { AddressInfo } from 'node:net';

// One instance serves every request, and concurrent requests share its batches.
const nlp = await load();

const app = express();

app.post('/analyze', express.json(), async (request, response) => {
  // A string is asked for, since `analyze` would also take an array of any length.
  const text: unknown = request.body?.text;
  if (typeof text !== 'string') throw new BolchalError('invalid_input', 'Send JSON with a "text".');
  response.json(await nlp.analyze(text, { tasks: ['sentiment', 'entities'] }));
});

const explainBadText: ErrorRequestHandler = (error, _request, response, next) => {
  if (!(error instanceof BolchalError) || !['invalid_input', 'too_large'].includes(error.code)) return next(error);
  response.status(400).json({ error: error.message });
};
app.use(explainBadText);

const server = app.listen(Number(process.env.PORT ?? 3000), '127.0.0.1', (error) => {
  if (error) throw error;
  console.log(`Listening on http://127.0.0.1:${(server.address() as AddressInfo).port}`);
});
