import { BolchalError } from '@bolchal/text';

// Tasks differ widely in speed, so each call is timed on its own texts.
const TRIAL_SECONDS = 2;

/**
 * Gives a function that takes the characters of each finished text. After a short trial it throws, if the rest would
 * take longer than the deadline. The trial starts with the first result, since opening a model is no sign of speed.
 */
export function watchForOverrun(
  characters: number,
  deadlineSeconds: number,
  now = (): number => performance.now(),
): (finished: number) => void {
  let left = characters;
  let trial: { startedAt: number; left: number } | undefined;
  let isJudged = false;
  return (finished) => {
    left -= finished;
    trial ??= { startedAt: now(), left };
    const seconds = (now() - trial.startedAt) / 1000;
    if (isJudged || seconds < TRIAL_SECONDS) return;
    isJudged = true;
    const speed = (trial.left - left) / seconds;
    if (left / speed <= deadlineSeconds) return;
    const problem = `These texts would take about ${Math.ceil(characters / speed)} seconds, and the deadline is ${deadlineSeconds}.`;
    const parts = Math.ceil(characters / speed / deadlineSeconds);
    throw new BolchalError('too_large', `${problem} Send them in ${parts} or more parts, or raise the deadline.`);
  };
}
