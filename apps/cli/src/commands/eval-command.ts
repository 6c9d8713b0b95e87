import type { Replayed } from '@bolchal/chatbot';
import type { ClassificationReport, ClassScores } from '@bolchal/metrics';
import { HARMS, type LoadOptions, type TaggerName } from '@bolchal/nlp';
import { Option, type Command } from 'commander';
import { taggerOption } from './analyze-command';
import type { LabelledFlags } from '../scoring/labelled-rows';
import { policyOption, readPolicy } from '../io/policy-file';
import { scoreModeration, type ModerationFlags } from '../scoring/score-moderation';
import { scoreSummaries, type SummaryFlags } from '../scoring/score-summaries';
import { holdsConversations, replayConversations, scoreChat } from '../scoring/score-chat';
import { scoreEntities } from '../scoring/score-entities';
import { scoreSentiment } from '../scoring/score-sentiment';
import { scoreSpeech, type ManifestFlags } from '../scoring/score-speech';
import { withChatOptions, type ChatFlags } from '../options/chat-options';
import { printable } from '../io/terminal';
import { withSpeechOptions } from '../options/speech-options';
import { commaList, withModelOptions, withTableFile, withModels, withTableOptions } from '../options/options';

type Flags = LoadOptions & { data: string; format: string };

const formatOption = (): Option => new Option('--format <format>').choices(['table', 'json', 'jsonl']).default('table');
const rounded = (score: number): number => Number(score.toFixed(3));

const allRounded = (scores: Record<string, number>): object =>
  Object.fromEntries(Object.entries(scores).map(([name, score]) => [name, rounded(score)]));

function printScores(rows: Record<string, ClassScores>): void {
  const cells = Object.entries(rows).map(([name, { precision, recall, f1, support }]) => [
    name,
    { precision: rounded(precision), recall: rounded(recall), F1: rounded(f1), support },
  ]);
  console.table(Object.fromEntries(cells));
}

function printReport({ rows, accuracy, macroF1, weightedF1, classes }: ClassificationReport): void {
  console.log(
    `${rows} rows: accuracy ${rounded(accuracy)}, macro F1 ${rounded(macroF1)}, weighted F1 ${rounded(weightedF1)}`,
  );
  printScores(classes);
}

function printReplay({ conversations, rightConversations, turns, rightTurns, wrong }: Replayed): void {
  for (const { conversation, turn, say, differences } of wrong) {
    console.log(printable(`Conversation ${conversation}, turn ${turn}, "${say}": ${differences.join('; ')}`));
  }
  console.log(
    `${rightTurns} of ${turns} turns are right, and ${rightConversations} of ${conversations} whole conversations.`,
  );
}

export function addEvalCommand(program: Command): void {
  const command = program.command('eval').description('score a model on your own labelled data');
  const onTable = (name: string, description: string): Command =>
    withModelOptions(withTableOptions(command.command(name)))
      .description(description)
      .requiredOption('--data <file>', 'a table: CSV, Excel, ODS or JSON')
      .option('--label-column <name>', "the label's column (default: found by its name)")
      .addOption(formatOption());

  onTable('sentiment', 'accuracy, F1 and confusion on a table of texts and labels').action(
    async (flags: Flags & LabelledFlags) => {
      const report = await withModels(flags, (nlp) => scoreSentiment(nlp, flags));
      if (flags.format !== 'table') return console.log(JSON.stringify(report));
      printReport(report);
      console.log('Confusion: your labels down, our answers across');
      console.table(report.confusion);
    },
  );

  const chat = onTable('chat', 'accuracy by intent on a table, or whole conversations of a YAML file replayed');
  withChatOptions(chat).action(async (flags: Flags & LabelledFlags & ChatFlags) => {
    if (await holdsConversations(flags.data)) {
      const report = await withModels(flags, (nlp) => replayConversations(nlp, flags));
      return flags.format === 'table' ? printReplay(report) : console.log(JSON.stringify(report));
    }
    const report = await withModels(flags, (nlp) => scoreChat(nlp, flags));
    if (flags.format !== 'table') return console.log(JSON.stringify(report));
    printReport(report);
    console.log('For each --least-confidence: the share that goes to a person, and the accuracy on the rest');
    console.table(Object.fromEntries(report.thresholds.map(({ threshold, ...own }) => [threshold, allRounded(own)])));
  });

  onTable('moderation', 'precision and recall at each threshold')
    .option('--harmless <a,b>', 'the labels of harmless rows (default: allow, ok, none, no, 0 and the like)', commaList)
    .addOption(new Option('--category <name>', 'try the thresholds on this score alone').choices(HARMS))
    .addOption(policyOption())
    .action(async (flags: Flags & ModerationFlags & { policy?: string }) => {
      const policy = await readPolicy(flags.policy);
      const report = await withModels(flags, (nlp) => scoreModeration(nlp, flags, policy));
      console.error(
        `Taken as harmless: ${report.harmless.join(', ')}. In a language that is not covered: ${report.uncovered} rows.`,
      );
      if (flags.format !== 'table') return console.log(JSON.stringify(report));
      printReport(report);
      console.log(
        `For each threshold on ${flags.category ?? 'the highest score'}: how harmful rows are found, and the share of all rows over it`,
      );
      console.table(Object.fromEntries(report.thresholds.map(({ threshold, ...own }) => [threshold, allRounded(own)])));
    });

  withModelOptions(withTableFile(command.command('summaries')))
    .description("ROUGE at your references' lengths, beside the baselines")
    .requiredOption('--data <file>', 'a table with a document and its summary in each row')
    .option('--document-column <name>', 'default: found by its name')
    .option('--summary-column <name>', 'default: found by its name')
    .addOption(formatOption())
    .action(async (flags: Flags & SummaryFlags) => {
      const report = await withModels(flags, (nlp) => scoreSummaries(nlp, flags));
      if (flags.format !== 'table') return console.log(JSON.stringify(report));
      console.log(`${report.rows} documents: F1 of each method`);
      console.table(
        Object.fromEntries(Object.entries(report.methods).map(([method, scores]) => [method, allRounded(scores)])),
      );
    });

  withSpeechOptions(withTableFile(command.command('speech')))
    .description('word and character error rates on recordings with their transcripts')
    .requiredOption('--data <file>', 'a table with a file and a transcript in each row; paths start from its folder')
    .option('--file-column <name>', 'default: found by its name')
    .option('--transcript-column <name>', 'default: found by its name')
    .option('--raw', 'count case, punctuation, nasals and nuktas too')
    .addOption(formatOption())
    .action(async (flags: Flags & ManifestFlags) => {
      const { rows, ...total } = await withModels(flags, (nlp) => scoreSpeech(nlp, flags));
      if (flags.format !== 'table') return console.log(JSON.stringify({ ...total, rows }));
      console.table({ ...total, wer: rounded(total.wer), cer: rounded(total.cer) });
    });

  withModelOptions(command.command('entities'))
    .description('entity F1 on a CoNLL file')
    .requiredOption('--data <file>', 'a word and its tag on each line, and an empty line after each sentence')
    .addOption(taggerOption())
    .addOption(formatOption())
    .action(async (flags: Flags & { tagger?: TaggerName }) => {
      const report = await withModels(flags, (nlp) => scoreEntities(nlp, flags.data, flags.tagger));
      if (flags.format !== 'table') return console.log(JSON.stringify(report));
      printScores({ ...report.types, all: report });
    });
}
