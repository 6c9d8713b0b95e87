import { findNames, withValues, type Linker, type Name } from '@bolchal/entities';
import { lemmaOf } from '@bolchal/language';
import { unknownSentiment } from '@bolchal/sentiment';
import { sentences } from '@bolchal/text';
import { findPii, maskPii } from '@bolchal/values';
import type { PartialAnalysis, Word } from './analysis';
import type { Models } from './models';
import type { Plan } from './plan';

/** Those that the embeddings have been aligned with English for. */
const EMBEDDED_LANGUAGES = ['hi', 'en', 'mr', 'gu', 'ur'];

function linked(name: Name, linker?: Linker): Name {
  const match = linker?.(name.text);
  return match ? { ...name, id: match.id } : name;
}

async function wordsOf(text: string, models: Models): Promise<Word[]> {
  const words = (await models.identifier()).words(text);
  return Promise.all(words.map(async (word) => ({ ...word, lemma: await lemmaOf(word, models.frequency) })));
}

/** Runs a plan's tasks on one text. However many of them need the trunk, a short text passes through it once. */
export async function analyzeText(text: string, plan: Plan, models: Models): Promise<PartialAnalysis> {
  const { tasks, labels } = plan;
  const sentimentModel = tasks.has('sentiment') ? await models.sentiment() : undefined;
  const sentiment = sentimentModel?.covers(text) ? sentimentModel : undefined;
  const aspectModel = tasks.has('aspects') ? await models.aspects() : undefined;
  const aspects = aspectModel?.covers(text) ? aspectModel : undefined;
  const tagger = tasks.has('entities') ? await models.taggers[plan.tagger]() : undefined;
  const moderator = tasks.has('moderation') ? await models.moderator() : undefined;
  const embedder =
    labels && (await models.identifier()).mayBeIn(text, EMBEDDED_LANGUAGES) ? await models.embedder() : undefined;
  const branches = [
    sentiment?.branch,
    aspects?.branch,
    await tagger?.branchFor?.(text),
    moderator?.branch,
    embedder?.branch,
  ].filter((branch) => branch !== undefined);
  const reading = branches.length ? await (await models.encoder()).read(text, branches) : undefined;

  const result: PartialAnalysis = { text };
  if (tasks.has('sentences')) result.sentences = sentences(text);
  if (tasks.has('words')) result.words = await wordsOf(text, models);
  if (tasks.has('language')) result.language = (await models.identifier()).identify(text);
  if (tasks.has('sentiment')) result.sentiment = sentiment ? sentiment.decide(reading!) : unknownSentiment();
  if (aspectModel) {
    const categorizer = models.categorizer(plan.categories);
    const opinions = (await aspects?.opinions(text, reading!)) ?? [];
    result.aspects = await Promise.all(
      opinions.map(async (opinion) => ({ ...opinion, category: await categorizer.categoryOf(opinion.text) })),
    );
  }
  if (tagger) {
    const names = (await findNames(text, tagger, reading)).map((name) => linked(name, plan.linker));
    result.entities = withValues(text, names, plan.now);
  }
  if (tasks.has('pii')) {
    result.pii = findPii(text);
    result.masked = maskPii(text, result.pii);
  }
  if (moderator) result.moderation = await moderator.judge(text, reading!, plan.policy);
  if (labels) {
    result.intent =
      embedder && reading!.words.length
        ? await models.zeroShot.decide(text, embedder.of(reading!), labels)
        : { label: 'unknown', score: 0, scores: {} };
  }
  return result;
}
