import { BolchalError, load, type Bolchal } from 'bolchal';

export const runtime = 'nodejs';

// `next dev` runs this file again after each edit. The global object keeps one instance through that.
const shared = globalThis as { bolchal?: Promise<Bolchal> };

export async function POST(request: Request): Promise<Response> {
  const nlp = await (shared.bolchal ??= load());
  try {
    return Response.json(await nlp.analyze(await request.text(), { tasks: ['sentiment', 'entities'] }));
  } catch (error) {
    if (!(error instanceof BolchalError) || !['invalid_input', 'too_large'].includes(error.code)) throw error;
    return Response.json({ error: error.message }, { status: 400 });
  }
}
