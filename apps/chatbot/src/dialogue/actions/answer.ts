import { Question, type Turn } from '../turn';

export async function answer(turn: Turn): Promise<void> {
  if (!turn.heard.text) throw new Question('details', [], 'ask.question');
  const entry = await turn.world.faq(turn.heard.text);
  if (entry) return turn.sayAsIs(entry.answer[turn.state.form!]);
  turn.say('no_answer');
  turn.offer(['human']);
}
