import type { ReactNode } from 'react';
import type { PartialAnalysis } from '@bolchal/nlp';
import { routeUrl } from '../data/call';
import { useKey } from '../data/keys';
import { useStored } from '../data/stored';
import { Card, Tabs } from '../ui/page';
import { CopyButton, DownloadButton } from '../ui/take-away';
import type { Asked } from './use-analysis';

const FORMS = [
  ['typescript', 'TypeScript'],
  ['curl', 'curl'],
  ['json', 'Result'],
] as const;

const inShellQuotes = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;

function asTypeScript({ text, ...options }: Asked): string {
  const lists = Object.entries(options).map(
    ([name, list]) => `  ${name}: [${list.map((each) => JSON.stringify(each)).join(', ')}],\n`,
  );
  return `import { load } from 'bolchal';

const nlp = await load();
const text = ${JSON.stringify(text)};
const result = await nlp.analyze(text, {\n${lists.join('')}});`;
}

function asCurl(asked: Asked, needsKey: boolean): string {
  return [
    `curl ${inShellQuotes(new URL(routeUrl('POST /v1/analyze'), location.href).href)}`,
    ...(needsKey ? ['-H "Authorization: Bearer $BOLCHAL_API_KEY"'] : []),
    `-d ${inShellQuotes(JSON.stringify(asked))}`,
  ].join(' \\\n  ');
}

/** The page's own call as a program would make it, and its result as a program would get it. */
export function CallSamples({ asked, result }: { asked: Asked; result: PartialAnalysis }): ReactNode {
  const [form, setForm] = useStored<(typeof FORMS)[number][0]>('analyze.sample', 'typescript');
  const [{ key }] = useKey('api');
  const json = JSON.stringify(result, undefined, 2);
  const shown = { typescript: asTypeScript(asked), curl: asCurl(asked, !!key), json }[form];
  const tools = (
    <>
      <Tabs label="Form" options={FORMS} chosen={form} onChoose={setForm} />
      <CopyButton className="small" text={shown} />
      <DownloadButton className="small" fileName="analysis.json" content={() => json}>
        Download the result
      </DownloadButton>
    </>
  );
  return (
    <Card title="The same call in your program" tools={tools} className="wide">
      <pre tabIndex={0}>{shown}</pre>
    </Card>
  );
}
