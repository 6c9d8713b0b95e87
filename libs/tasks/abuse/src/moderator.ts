import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { encoderWords, type Branch, type Encoder, type Reading } from '@bolchal/encoder';
import type { LanguageIdentifier, TextLanguage } from '@bolchal/language';
import { packageRoot } from '@bolchal/runtime';
import { normalizeMapped, overlapping, sentences, type MappedText, type Range } from '@bolchal/text';
import type { PiiType } from '@bolchal/values';
import { parse } from 'yaml';
import { undisguised } from './disguises';
import { HarmModel, type Finding } from './harm-model';
import { Lexicon } from './lexicon';
import { verdict, type Ground, type Moderation } from './moderation';
import { HARMS, type Policy } from './policy';
import { compilePolicy, type Rules } from './rules';

type Post = {
  readonly text: string;
  readonly personalData: readonly (Range & { type: PiiType })[];
  readonly language: TextLanguage;
};

type Lists = Record<'obscene' | 'ambiguous', string[]>;

/** Finds a stretch in a script that none of the languages uses. One such word may be a name or an ornament. */
function foreignWordsPattern(languages: readonly string[]): RegExp {
  const scripts = ['Zyyy', 'Latn', ...languages.map((code) => new Intl.Locale(code).maximize().script)];
  const known = scripts.map((script) => String.raw`\p{sc=${script}}`).join('');
  return new RegExp(String.raw`(?:[^\P{L}${known}]\p{M}*\s*){8}`, 'u');
}

async function readLexicon(): Promise<Lists> {
  const languages = Object.values<Record<keyof Lists, string>>(
    parse(await readFile(join(packageRoot, 'config', 'lexicon.yml'), 'utf8')),
  );
  const listed = (kind: keyof Lists): string[] => languages.flatMap((lists) => lists[kind].split(', '));
  return { obscene: listed('obscene'), ambiguous: listed('ambiguous') };
}

const placesIn = (text: MappedText, lexicon: Lexicon): Range[] =>
  lexicon.find(text.text).map((place) => text.original(place));

function withoutAllowed(text: MappedText, { allowed }: Rules): MappedText {
  const places = allowed.find(text.text);
  if (!places.length) return text;
  const isAllowed = new Uint8Array(text.text.length);
  for (const { start, end } of places) isAllowed.fill(1, start, end);
  return text.replace(/\S/gu, (match) => (isAllowed[match.index] ? '' : match[0]));
}

export class Moderator {
  readonly branch: Branch;
  readonly id: string;
  private readonly obscene: Lexicon;
  private readonly foreignWords: RegExp;
  private readonly rules = new WeakMap<Policy, Rules>();

  private constructor(
    private readonly harms: HarmModel,
    private readonly lists: Lists,
    private readonly encoder: Encoder,
    private readonly identifier: LanguageIdentifier,
  ) {
    [this.branch, this.id] = [harms.branch, harms.id];
    this.foreignWords = foreignWordsPattern(harms.settings.languages);
    this.obscene = new Lexicon(lists.obscene);
  }

  static async open(path: string, encoder: Encoder, identifier: LanguageIdentifier): Promise<Moderator> {
    return new Moderator(await HarmModel.open(path, encoder), await readLexicon(), encoder, identifier);
  }

  /** `reading` is of the text as it is. The trunk runs again only if a disguise or an allowed word changes it. */
  async judge({ text, personalData, language }: Post, reading: Reading, policy: Policy): Promise<Moderation> {
    const rules = this.compiled(policy);
    const normal = normalizeMapped(text);
    const revealed = undisguised(normal, rules.listed);
    const plain = withoutAllowed(revealed, rules);
    const grounds: Ground[] = [
      ...placesIn(plain, rules.blocked).map((at): Ground => ({ action: 'block', reason: 'block_list', places: [at] })),
      ...personalData.map((at): Ground => ({
        action: rules.forPersonalData(at.type),
        reason: 'personal_data',
        places: [at],
      })),
    ];
    const obscenities = rules.forScore('abuse', 1) === 'allow' ? [] : placesIn(plain, this.obscene);
    if (obscenities.length) grounds.push({ action: 'review', reason: 'obscenity', places: obscenities });

    const findings = plain === revealed ? this.harms.findings(reading) : [];
    if (plain !== normal) {
      const again = this.harms.findings(await this.encoder.read(encoderWords(plain.text), [this.branch]));
      findings.push(...again.map((finding) => ({ ...finding, at: plain.original(finding.at) })));
    }
    if (!this.covers(revealed.text, revealed === normal ? language : this.identifier.read(revealed.text))) {
      return verdict(text, {}, [{ action: 'review', reason: 'language', places: [] }, ...grounds]);
    }
    const highestScore = (harm: string): number =>
      Math.max(0, ...findings.flatMap((own) => (own.harm === harm ? own.score : [])));
    const scores = Object.fromEntries(HARMS.map((harm) => [harm, highestScore(harm)]));
    return verdict(text, scores, [...harmGrounds(findings, text, plain, rules), ...grounds]);
  }

  private compiled(policy: Policy): Rules {
    if (!this.rules.has(policy))
      this.rules.set(policy, compilePolicy(policy, Object.values(this.lists).flat(), this.harms.settings.thresholds));
    return this.rules.get(policy)!;
  }

  private covers(text: string, language: TextLanguage): boolean {
    return !this.foreignWords.test(text) && language.mayBeIn(this.harms.settings.languages);
  }
}

/** The evidence for a finding is its sentence; for abuse, the listed words in that sentence if it has any. */
function harmGrounds(findings: readonly Finding[], text: string, plain: MappedText, rules: Rules): Ground[] {
  const flagged = findings.filter(({ harm, score }) => rules.forScore(harm, score) !== 'allow');
  if (!flagged.length) return [];
  const [all, listed] = [sentences(text), placesIn(plain, rules.listed)];
  const grounds = new Map<string, Ground>();
  for (const { harm, score, at } of flagged.sort((left, right) => right.score - left.score)) {
    const sentence = overlapping(all, at)[0] ?? at;
    const key = `${harm} ${sentence.start}`;
    if (grounds.has(key)) continue;
    const words = harm === 'abuse' ? overlapping(listed, sentence) : [];
    grounds.set(key, { action: rules.forScore(harm, score), reason: harm, places: words.length ? words : [sentence] });
  }
  return [...grounds.values()];
}
