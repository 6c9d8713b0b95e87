import { Question, type Turn } from '../turn';

export async function answer(turn: Turn): Promise<void> {
  const { text, reply, world } = turn;
  if (!text) throw new Question('details', [], 'ask.question');
  const entry = await world.faq(text);
  if (entry) return reply.sayAsIs(entry.answer[turn.wording.form]);
  turn.say('no_answer');
  reply.offer(world.config.hasRailway ? ['human'] : [...world.config.menu, 'human']);
}
