import { Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { readDocument, type DocumentLimits } from '@bolchal/documents';
import { askedJob, jobSchema, type Handler, type Jobs, type Work } from '@bolchal/jobs';
import {
  ROLES,
  summaryToDocx,
  summaryToMarkdown,
  type Bolchal,
  type Summary,
  type SummaryOptions,
  type TitledSummary,
} from '@bolchal/nlp';
import { checkSummaryOptions, METHODS, spanSchema } from '@bolchal/nlp/apps';
import { endingRoutes, route, StreamedReply } from '@bolchal/server';
import { blankSecrets } from '@bolchal/store';
import { BolchalError, type Range } from '@bolchal/text';
import { findSecrets } from '@bolchal/values';
import { z } from 'zod';
import { inCodePoints } from './code-points';

export const KIND = 'summary';
const JOBS = '/v1/summarize/jobs';
// About a hundred pages, which take some ten seconds.
const MOST_CHARACTERS_AT_ONCE = 250_000;
const STRETCH_CHARACTERS = 20_000;
// Room for a secret and its label on either side of a stretch.
const MARGIN_CHARACTERS = 500;

const FILE_TYPES = {
  markdown: 'text/markdown',
  docx: 'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
};

const outputOptions = {
  format: z.enum(['json', 'markdown', 'docx']).default('json'),
  title: z.string().max(300).optional().describe('The heading of a Markdown or DOCX file.'),
};

const optionsWith = (number: () => z.ZodType<number>) => ({
  words: number().optional(),
  sentences: number().optional(),
  ratio: number().optional().describe("Of the text's words. Give at most one of words, sentences and ratio."),
  method: z.enum(METHODS).optional(),
});

const placedSpan = spanSchema.extend({ page: z.int().optional() });
const summarySchema = z.object({
  summary: z.string(),
  sentences: z.array(
    placedSpan.extend({
      score: z.number(),
      rank: z.int(),
      role: z.enum(ROLES).optional(),
      isHolding: z.literal(true).optional(),
    }),
  ),
  method: z.enum(METHODS),
  statutes: z.array(placedSpan),
  cases: z.array(placedSpan),
});
const summarizedDocument = summarySchema.extend({
  text: z.string(),
  pages: z.array(z.int()).optional().describe('The offset at which each page starts.'),
  ocrPages: z.array(z.int()).optional().describe('The numbers of the pages that were read by OCR.'),
});
type SummarizedDocument = z.infer<typeof summarizedDocument>;
const summaryJob = jobSchema(summarizedDocument);

async function fileReply(summary: TitledSummary, format: keyof typeof FILE_TYPES): Promise<StreamedReply> {
  const content = format === 'docx' ? await summaryToDocx(summary) : summaryToMarkdown(summary);
  return new StreamedReply(FILE_TYPES[format], () => Readable.from([content]));
}

export function summarizeAtOnce(
  nlp: Bolchal,
  text: string,
  options: SummaryOptions,
  signal: AbortSignal,
): Promise<Summary> {
  if (text.length <= MOST_CHARACTERS_AT_ONCE) return nlp.summarize(text, { ...options, signal });
  const problem = `The text is over the limit of ${MOST_CHARACTERS_AT_ONCE.toLocaleString('en')} characters for a request.`;
  throw new BolchalError('too_large', `${problem} Send it as a file, to ${JOBS}.`);
}

/** Searches a stretch at a time, so that requests are answered meanwhile. */
async function withoutSecrets(text: string): Promise<string> {
  const secrets: Range[] = [];
  for (let at = 0; at < text.length; at += STRETCH_CHARACTERS) {
    const from = Math.max(0, at - MARGIN_CHARACTERS);
    const found = findSecrets(text.slice(from, at + STRETCH_CHARACTERS + MARGIN_CHARACTERS));
    const placed = found.map(({ start, end }) => ({ start: from + start, end: from + end }));
    secrets.push(...placed.filter(({ start }) => start >= at && start < at + STRETCH_CHARACTERS));
    await setImmediate();
  }
  // A bullet would start a new sentence.
  return blankSecrets(text, secrets, 'X');
}

export function summaryHandler(nlp: Bolchal, limits: DocumentLimits): Handler {
  return async ({ input, path, signal, report }: Work<SummaryOptions, never>): Promise<SummarizedDocument> => {
    const read = await readDocument(path, { ...limits, signal });
    const document = { ...read, text: await withoutSecrets(read.text) };
    const how = { signal, background: true, onProgress: report };
    return { ...document, ...(await nlp.summarize(document.text, { ...input, pages: document.pages, ...how })) };
  };
}

export function summaryRoutes(nlp: Bolchal, jobs: Jobs, { maxDocumentBytes: maxBytes }: DocumentLimits) {
  return [
    route({
      method: 'post',
      path: '/v1/summarize',
      summary: 'The sentences of a text that matter most',
      schema: z.object({
        text: z.string(),
        ...optionsWith(z.number),
        ...outputOptions,
        offsets: z.enum(['utf16', 'codePoints']).default('utf16'),
      }),
      reply: summarySchema,
      otherReplies: Object.values(FILE_TYPES),
      async handle({ body: { text, offsets, format, title, ...options }, signal }) {
        const summary = await summarizeAtOnce(nlp, text, options, signal);
        if (format !== 'json') return fileReply({ ...summary, title }, format);
        return offsets === 'utf16' ? summary : inCodePoints(summary, text);
      },
    }),
    route({
      method: 'post',
      path: JOBS,
      summary: 'Starts the summary of a TXT, PDF or DOCX file',
      upload: { as: 'form', maxBytes, folder: jobs.uploads.path, remedy: 'Split the document.' },
      schema: z.object(optionsWith(z.coerce.number)),
      reply: summaryJob,
      handle({ body, request, owner }) {
        checkSummaryOptions(body);
        return jobs.add(owner, KIND, body, request.file!.filename);
      },
    }),
    route({
      method: 'get',
      path: `${JOBS}/:id`,
      summary: "A job's progress, and then the document's text with its summary",
      schema: z.object({
        ...outputOptions,
        ranks: z.coerce.number().int().positive().optional().describe('Keeps only the first so many ranks in a file.'),
      }),
      reply: summaryJob,
      otherReplies: Object.values(FILE_TYPES),
      async handle(call) {
        const job = await askedJob<SummarizedDocument>(jobs, KIND, call);
        const { format, title, ranks = Infinity } = call.body;
        if (format === 'json') return job;
        if (!job.result)
          throw new BolchalError('invalid_input', `The job is ${job.status}. Ask for a file once it is done.`);
        const sentences = job.result.sentences.filter(({ rank }) => rank <= ranks);
        return fileReply({ ...job.result, sentences, title }, format);
      },
    }),
    ...endingRoutes(jobs, KIND, `${JOBS}/:id`, summaryJob),
  ];
}
