import { Question, type Turn } from '../turn';

export async function answer(turn: Turn): Promise<void> {
  if (!turn.heard.text) throw new Question('details', [], 'ask.question');
  const entry = await turn.world.faq(turn.heard.text);
  if (!entry?.isSure) {
    turn.say(entry ? 'closest_answer' : 'no_answer');
    turn.offer(['human']);
  }
  if (entry) turn.sayAsIs(entry.answer[turn.state.form!]);
}
