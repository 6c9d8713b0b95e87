import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pagesOf, pdfOf } from '@bolchal/documents/samples';
import { packageRoot } from '@bolchal/runtime';
import { COMMAND } from '@bolchal/server/running';
import { SAID, voice } from '@bolchal/speech/voices';
import { JUDGMENT } from '@bolchal/text/judgment';

const folder = mkdtempSync(join(tmpdir(), 'bolchal-cli-'));
const env = { ...process.env, DATABASE_URL: '', BOLCHAL_HOME: folder };
afterAll(() => rmSync(folder, { recursive: true }));

function bolchal(line, { files = {}, input = '' } = {}) {
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return spawnSync(process.execPath, [COMMAND, ...line.split(' ')], { cwd: folder, env, input, encoding: 'utf8' });
}
const rowsOf = ({ stdout }) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test('a text comes from the arguments or from standard input', () => {
  const [given] = rowsOf(bolchal('analyze --tasks sentiment ekdum ghatiya saman'));
  expect(given).toMatchObject({ text: 'ekdum ghatiya saman', sentiment: { label: 'negative' } });
  expect(rowsOf(bolchal('analyze --tasks sentiment', { input: 'ekdum ghatiya saman\n' }))).toEqual([given]);
});

test('rows come out in order with their other fields, and a bad row stays in its place', () => {
  const files = { 'reviews.csv': `id;Review Text\n1;bahut badhiya\n2;\n3;${'x'.repeat(50_001)}\n4;ekdum ghatiya\n` };
  const done = bolchal('analyze --tasks sentiment --input reviews.csv --format json', { files });
  expect(JSON.parse(done.stdout)).toMatchObject([
    { input: { id: '1' }, sentiment: { label: 'positive' } },
    { input: { id: '2' }, row: 3, error: { code: 'invalid_input' } },
    { input: { id: '3' }, row: 4, error: { code: 'too_large' } },
    { input: { id: '4' }, sentiment: { label: 'negative' } },
  ]);
  expect(done).toMatchObject({ status: 0, stderr: expect.stringContaining('2 of 4 rows') });
});

test("CSV keeps a user's column that is named like ours, and runs no formula", () => {
  const files = { 'rows.jsonl': '{"text":"=1+1","result":"mine"}\n' };
  expect(bolchal('normalize --input rows.jsonl --format csv', { files }).stdout).toMatch(
    /^input_result,text,result,error.*\nmine,"'=1\+1","'=1\+1"/,
  );
});

test('a table passes no control codes to the terminal', () => {
  expect(bolchal('normalize --format table', { input: 'a\u001b[2Jb\n' }).stdout).toBe('a [2Jb\n');
});

test('transliterates, and links names from a file', () => {
  expect(rowsOf(bolchal('transliterate --to Deva mera ghar'))).toEqual([{ text: 'mera ghar', result: 'मेरा घर' }]);
  const files = { 'names.csv': 'id,name\nINFY,इंफोसिस\nINFY,Infosys Ltd\nINFY,Infosys\n' };
  const [{ entities }] = rowsOf(
    bolchal('analyze --tasks entities --names names.csv Infosys opened an office.', { files }),
  );
  expect(entities).toMatchObject([{ text: 'Infosys', id: 'INFY' }]);
});

test('eval scores a labelled table and a CoNLL file', () => {
  const files = {
    'labelled.tsv': 'text\tlabel\nbahut badhiya\tPOS\nekdum ghatiya\tnegative\nekdum bekaar\tpositive\n',
    'names.conll': 'Infosys B-ORG\nopened O\nin O\nHyderabad B-LOC\n\nchai B-ORG\nthandi O\nthi O\n',
  };
  const [sentiment] = rowsOf(bolchal('eval sentiment --data labelled.tsv --format json', { files }));
  expect(sentiment).toMatchObject({ rows: 3, accuracy: 2 / 3, confusion: { positive: { positive: 1, negative: 1 } } });
  expect(rowsOf(bolchal('eval entities --data names.conll --format json'))).toMatchObject([
    { f1: 0.8, types: { LOC: { f1: 1 } } },
  ]);
});

test.each([
  { line: 'analyze', message: 'The input is empty' },
  { line: 'analyze ', message: 'The text is empty' },
  { line: 'analyze --tasks mood ok', message: 'Unknown task "mood"' },
  { line: 'analyze --input absent.csv', message: 'no file "absent.csv"' },
  { line: 'analyze --input stars.csv --column body', message: '"label"' },
  { line: 'eval sentiment --data stars.csv', message: 'Row 2 has the label "5"' },
  { line: 'transliterate --to Cyrl ghar', message: 'Deva' },
  { line: 'serve --port eighty', message: 'whole number' },
])('"$line" exits with 2 and names the cause', ({ line, message }) => {
  const done = bolchal(line, { files: { 'stars.csv': 'text,label\nbadhiya,5\n' } });
  expect(done).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});

test('a line is answered before the input ends', async () => {
  const child = spawn(process.execPath, [COMMAND, 'normalize']);
  child.stdin.write('namaste\n');
  expect(String(await once(child.stdout, 'data'))).toContain('namaste');
  child.stdin.end();
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test('score reads pairs from a table, and totals them', () => {
  const files = { 'pairs.csv': 'Results\n\nID;Reference;Hypothesis\n1;एक दो तीन;एक तीन\n2;चार;\n' };
  const done = bolchal('score wer --input pairs.csv', { files });
  expect(rowsOf(done)).toMatchObject([{ deletions: 1, input: { ID: '1' } }, { wer: 1 }]);
  expect(done.stderr).toContain('In all: wer 0.5,');
});

test("chat replays each sender's messages as one conversation", () => {
  const files = { 'log.csv': 'Sender,Text\na,Agra ka ticket book karo\nb,Patna ka kiraya batao\na,Bhopal\n' };
  const rows = rowsOf(bolchal('chat --input log.csv', { files }));
  expect(rows.map(({ slots }) => slots)).toEqual([
    { destination: 'AGC' },
    { destination: 'PNBE' },
    { destination: 'AGC', origin: 'BPL' },
  ]);
});

test('eval chat gives accuracy by intent and by threshold, and names an unknown intent', () => {
  const files = {
    'intents.csv': 'text,intent\nmera pnr dekho,PNR Status\nkhana chahiye seat pe,complaint\n',
    'odd.csv': 'text,intent\nhi,hello\n',
  };
  const [report] = rowsOf(bolchal('eval chat --data intents.csv --format json', { files }));
  expect(report).toMatchObject({ accuracy: 0.5, classes: { pnr_status: { recall: 1 } } });
  expect(report.thresholds[0]).toEqual({ threshold: 0.5, escalated: 0, accuracy: 0.5 });
  expect(bolchal('eval chat --data odd.csv')).toMatchObject({ status: 2, stderr: expect.stringContaining('row 2') });
});

test('eval chat knows the intents of your own flows', () => {
  const files = { 'bank.csv': 'text,intent\nmera card block kar do,block_card\nkisi insaan se baat karao,human\n' };
  cpSync(join(packageRoot, 'examples/bank-assistant/config'), join(folder, 'bank'), { recursive: true });
  const [report] = rowsOf(bolchal('eval chat --data bank.csv --config bank --format json', { files }));
  expect(report).toMatchObject({ rows: 2, classes: { block_card: { recall: 1 } } });
});

describe('speech', () => {
  mkdirSync(join(folder, 'calls'));
  const files = {
    'calls/a.opus': readFileSync(voice('ticket')),
    'calls/b.wav': '',
    'calls/c.OPUS': readFileSync(voice('rain')),
  };

  test('a folder is transcribed past a bad file, and a second run does only what is left', () => {
    expect(rowsOf(bolchal('transcribe calls', { files }))).toMatchObject([
      { file: 'calls/a.opus', text: SAID.ticket, model: 'speech-hi' },
      { input: { file: 'calls/b.wav' }, error: { code: 'invalid_input' } },
      { text: SAID.rain },
    ]);
    expect(bolchal('transcribe calls --format srt --out subtitles').stderr).toMatch(/b.wav: The audio file is empty/);
    expect(readdirSync(join(folder, 'subtitles'))).toEqual(['.sources', 'a.opus.srt', 'c.OPUS.srt']);
    const again = bolchal('transcribe calls --format srt --out subtitles');
    expect(again).toMatchObject({ status: 2, stderr: expect.stringContaining('Already in "subtitles": 2.') });
  });

  test('a manifest is scored', () => {
    const manifest = { ...files, 'calls/list.csv': `Path;Sentence\na.opus;${SAID.ticket} जी।\nlost.wav;नहीं\n` };
    const [report] = rowsOf(bolchal('eval speech --data calls/list.csv --format json', { files: manifest }));
    expect(report).toMatchObject({ clips: 1, skipped: 1, words: 9, deletions: 1, substitutions: 0 });
  });

  test('models are listed and verified, and an unknown one is named', () => {
    expect(bolchal('models list').stdout).toMatch(/^speech-hi\tbuilt-in\thi[^]*indicwav2vec-hindi\tnot installed/);
    expect(bolchal('models verify').status).toBe(0);
    expect(bolchal('models pull other')).toMatchObject({ status: 2, stderr: expect.stringContaining('whisper-large') });
  });
});

test('a review report is one page, whose quotes stay text and hide personal data', () => {
  const files = {
    'shop.csv':
      'review,rating\n"<script>x</script> battery bahut kharab hai, call 98765 43210",1\ncamera badhiya hai,5\n',
    'own.yml': 'power: battery, charger\n',
  };
  expect(bolchal('reviews shop.csv --out report.html --categories own.yml', { files }).status).toBe(0);
  const report = readFileSync(join(folder, 'report.html'), 'utf8');
  expect(report).toMatch(/<mark class="negative" data-note="power">[^<]*kharab hai/);
  expect(report).not.toMatch(/<script|98765|(?:src|href)=|url\((?!data:)/);
});

test('summarize takes a folder, standard input or a table, and names a file that it cannot read', () => {
  mkdirSync(join(folder, 'cases'));
  const files = {
    'cases/a.pdf': pdfOf(pagesOf(JUDGMENT)),
    'cases/b.pdf': '%PDF-1.4',
    'cases.jsonl': JSON.stringify({ id: 1, text: JUDGMENT, summary: JUDGMENT.slice(-80) }),
  };
  const summary = JUDGMENT.split('\n').at(-1);
  expect(rowsOf(bolchal('summarize cases --sentences 1', { files }))).toMatchObject([
    { file: 'cases/a.pdf', summary, sentences: [{ page: 3, role: 'ruling' }] },
    { input: { file: 'cases/b.pdf' }, error: { message: expect.stringContaining('damaged') } },
  ]);
  expect(bolchal('summarize --sentences 1 --format table', { input: JUDGMENT }).stdout).toContain(
    `RULING\n- ${summary}\n\nSTATUTES CITED`,
  );
  expect(rowsOf(bolchal('summarize --input cases.jsonl --sentences 1'))).toMatchObject([{ input: { id: 1 }, summary }]);
  expect(bolchal('summarize cases --sentences 1 --out cases.docx').stderr).toContain('Left out: cases/b.pdf');
  expect(bolchal('summarize cases.docx --out cases.docx')).toMatchObject({ status: 2 });
  expect(bolchal('summarize cases.docx --method lead --format markdown').stdout).toMatch(
    /^# cases.docx\n.*partly allowed/s,
  );
  expect(bolchal('summarize missing.pdf')).toMatchObject({ status: 2, stderr: expect.stringContaining('no file') });
  expect(rowsOf(bolchal('eval summaries --data cases.jsonl --format json'))[0].methods.default.rouge1).toBeGreaterThan(
    0.9,
  );
});

test("a Rasa file's intents are learned, applied, and answered by the assistant", () => {
  mkdirSync(join(folder, 'own'));
  const files = {
    'nlu.yml': `nlu:
- intent: lounge
  examples: |
    - [Patna](station) mein lounge hai kya
    - executive lounge kahan hai
    - lounge mein aaram karna hai
- intent: taxi
  examples:
  - text: taxi kahan milegi
  - text: '[auto]{"entity": "vehicle"} ya cab chahiye'
- synonym: Delhi
  examples: |
    - dilli
`,
    'own/flows.yml': 'lounge: { say: lounge }\ntaxi: { say: lounge }\n',
    'own/replies.yml': 'lounge: { english: Upstairs., hindi: ऊपर है।, hinglish: Upar hai. }\n',
  };
  expect(bolchal('train nlu.yml --out intents', { files }).stdout).toMatch(
    /5 examples of 2 labels[^]*bayes[^]*Kept "encoder"/,
  );
  expect(rowsOf(bolchal('classify --model intents where can I get a cab'))).toMatchObject([{ label: 'taxi' }]);
  expect(
    rowsOf(bolchal('chat --intents intents --config own --format jsonl executive lounge kidhar hai')),
  ).toMatchObject([{ intent: 'lounge', reply: 'Upar hai.' }]);
  const lonely = { 'one.yml': files['nlu.yml'].replace(/ {2}- text: taxi.*\n/, '') };
  expect(bolchal('train one.yml --out intents', { files: lonely })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"taxi" has only one example'),
  });
});

test('search ranks rows with their other fields, and answers from a folder', () => {
  mkdirSync(join(folder, 'help'));
  const files = {
    'faq.csv': 'question,answer\nIs food served?,Yes\nकिराया कितना है?,₹90\n',
    'help/pets.md': 'We open at nine. Dogs are allowed in the garden.',
  };
  expect(rowsOf(bolchal('search kiraya --in faq.csv --top 1', { files }))).toMatchObject([
    { row: 3, input: { answer: '₹90' } },
  ]);
  expect(bolchal('search --in help --save saved').status).toBe(0);
  expect(rowsOf(bolchal('search are dogs allowed --in saved --answer'))).toMatchObject([
    { text: 'Dogs are allowed in the garden.', passage: { file: 'help/pets.md' } },
  ]);
});

test('a saved index takes rows in place of others, loses some, and is filtered by a column', () => {
  const files = {
    'fares.csv': 'code,text,city\nA,The fare is 90,Patna\nB,The fare is 40,Gaya\nC,Pets pay half,Gaya\n',
    'more.csv': 'code,text,city\nB,The fare is 55,Gaya\n',
  };
  bolchal('search --in fares.csv --save fares', { files });
  expect(bolchal('index add fares more.csv --key code').stdout).toContain('Added 1 passages, and removed 1.');
  expect(bolchal('index remove fares --where code=C').stdout).toContain('now holds 2');
  expect(rowsOf(bolchal('search kiraya --in fares --where city=Gaya'))).toMatchObject([{ text: 'The fare is 55' }]);
});

test('eval moderation shows each threshold, and asks which label is harmless', () => {
  const files = { 'posts.csv': 'text,label\nshubh prabhat dosto,A\nsab theek hai,a.\nchup kar saale kamine,B\n' };
  expect(bolchal('eval moderation --data posts.csv', { files })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--harmless'),
  });
  const [{ accuracy, thresholds }] = rowsOf(bolchal('eval moderation --data posts.csv --harmless a --format json'));
  expect([accuracy, thresholds[4]]).toEqual([1, { threshold: 0.5, precision: 1, recall: 1, f1: 1, flagged: 1 / 3 }]);
});

test("a user's n-gram model has a perplexity, and the speech decoder takes its spellings", () => {
  const own = SAID.rain.replace('बारिश', 'बारिश़');
  expect(bolchal('ngrams train --out own.ngrams', { input: own }).status).toBe(0);
  expect(rowsOf(bolchal('ngrams perplexity --model own.ngrams', { input: own }))).toMatchObject([
    { words: 11, unknown: 0 },
  ]);
  expect(rowsOf(bolchal(`transcribe --language-model own.ngrams ${voice('rain')}`))[0].text).toBe(own);
});
