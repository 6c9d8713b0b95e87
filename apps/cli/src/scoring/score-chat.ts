import type { Replayed } from '@bolchal/chatbot';
import { classificationReport, type ClassificationReport } from '@bolchal/metrics';
import type { Bolchal } from '@bolchal/nlp';
import { readSettings } from '@bolchal/tables';
import { foldLabel, oneOf } from '@bolchal/text';
import { z } from 'zod';
import { chatSettings, type ChatFlags } from '../options/chat-options';
import { withStore } from '../options/stored-at';
import { judgeRows, type LabelledFlags } from './labelled-rows';

/** At a least confidence: the share of messages that go to a person as unclear, and the accuracy on the others. */
export type Threshold = { threshold: number; escalated: number; accuracy: number };

const THRESHOLDS = [0.5, 0.6, 0.7, 0.75, 0.8, 0.9, 0.95];

export async function scoreChat(
  nlp: Bolchal,
  flags: LabelledFlags & ChatFlags,
): Promise<ClassificationReport & { skipped: number; thresholds: Threshold[] }> {
  const { openRecognizer } = await import('@bolchal/chatbot');
  const recognizer = await openRecognizer(nlp, flags);
  const { judged, skipped } = await judgeRows(
    flags,
    (given, row) => oneOf(`intent in row ${row},`, foldLabel(given).replace(/[ -]+/g, '_'), recognizer.intents),
    (text) => recognizer.recognize(text).then(({ label, score }) => ({ predicted: label, score })),
  );
  const thresholds = THRESHOLDS.map((threshold) => {
    const kept = judged.filter(({ score }) => score >= threshold);
    return { threshold, escalated: 1 - kept.length / judged.length, accuracy: classificationReport(kept).accuracy };
  });
  return { ...classificationReport(judged), skipped, thresholds };
}

/** A YAML file may also be Rasa's training data, which is no list. */
export const holdsConversations = async (path: string): Promise<boolean> =>
  /\.ya?ml$/i.test(path) && Array.isArray(await readSettings(path, z.unknown()));

/** All is kept in memory, so a replay books nothing in the stored sandbox and troubles no staff. */
export async function replayConversations(nlp: Bolchal, flags: ChatFlags & { data: string }): Promise<Replayed> {
  const { openAssistant, openRailway, readConversations, replay } = await import('@bolchal/chatbot');
  const settings = chatSettings(flags);
  const conversations = await readConversations(flags.data);
  return withStore(async (memory) => {
    const assistant = await openAssistant(nlp, await openRailway(memory, settings), memory, settings);
    return replay(assistant, conversations);
  }, {});
}
