import type { ReactNode } from 'react';
import type { Entity, PartialAnalysis, Task } from '@bolchal/nlp';
import { languageName, scriptName } from '@bolchal/review-views';
import { ACTIONS, Evidence, listReasons } from '../moderation/verdict';
import { Bars } from '../ui/bars';
import { HighlightedText, type Highlight } from '../ui/highlighted-text';
import { Card } from '../ui/page';
import { titled } from '../ui/wording';

type Analysis = Required<PartialAnalysis>;
type View = {
  readonly isWide?: boolean;
  /** What each colour means, by its tone. */
  readonly legend?: Record<string, string>;
  draw(result: Analysis): ReactNode;
};

const ENTITY_TYPES = {
  PER: { name: 'person', tone: 'violet' },
  ORG: { name: 'organization', tone: 'blue' },
  LOC: { name: 'place', tone: 'green' },
  DATE: { name: 'date', tone: 'teal' },
  CUR: { name: 'money', tone: 'amber' },
};
const NUMBERS_SHOWN = 8;
const NONE = <p className="hint">None found.</p>;

const highlights = (text: string, spans: readonly Highlight[]): ReactNode =>
  spans.length ? <HighlightedText text={text} spans={spans} /> : NONE;

function describeEntity(entity: Entity): string {
  if (entity.type === 'DATE' && entity.value?.date) return entity.value.date;
  if (entity.type !== 'CUR') return ENTITY_TYPES[entity.type].name;
  const { amount, amountMax, currency } = entity.value;
  const amounts = [amount, amountMax].flatMap((number) => number?.toLocaleString('en-IN') ?? []);
  return `${amounts.join('–')} ${currency}`;
}

export const aspectHighlights = ({ aspects }: Pick<Analysis, 'aspects'>): Highlight[] =>
  aspects.map((aspect) => ({ ...aspect, tone: aspect.label, note: `${aspect.category}, ${aspect.label}` }));

/** In the order in which the page shows them. */
const VIEWS: Partial<Record<Task, View>> = {
  aspects: {
    legend: { positive: 'Praised', neutral: 'Mentioned', negative: 'Criticized' },
    draw: (result) => highlights(result.text, aspectHighlights(result)),
  },
  problems: {
    draw: ({ problems }) =>
      problems.length
        ? problems.map(({ type, evidence }) => (
            <p key={type} className="row">
              <span className="badge negative">{titled(type)}</span> <q dir="auto">{evidence.text}</q>
            </p>
          ))
        : NONE,
  },
  sentiment: {
    draw: ({ sentiment }) => (
      <>
        <p className={`verdict ${sentiment.label}`}>{titled(sentiment.label)}</p>
        {sentiment.label === 'unknown' && <p className="hint">The sentiment model does not cover this language.</p>}
        <Bars shares={sentiment.scores} displayName={titled} tone={String} />
      </>
    ),
  },
  language: {
    draw: ({ language: { code, script, codeMixed, shares } }) => (
      <>
        <p className="verdict">
          {languageName(code)}{' '}
          {code !== 'und' && <small>{`in ${scriptName(script)} script${codeMixed ? ', mixed' : ''}`}</small>}
        </p>
        <Bars shares={shares} displayName={languageName} />
      </>
    ),
  },
  entities: {
    isWide: true,
    legend: Object.fromEntries(
      Object.entries(ENTITY_TYPES).map(([type, { name, tone }]) => [tone, `${titled(name)} (${type})`]),
    ),
    draw: ({ text, entities }) =>
      highlights(
        text,
        entities.map((entity) => ({ ...entity, tone: ENTITY_TYPES[entity.type].tone, note: describeEntity(entity) })),
      ),
  },
  pii: {
    draw: ({ text, pii, masked }) => (
      <>
        {highlights(
          text,
          pii.map((span) => ({ ...span, tone: 'red', note: span.type.replace('_', ' ') })),
        )}
        {pii.length > 0 && <p className="hint">Masked: {masked}</p>}
      </>
    ),
  },
  moderation: {
    draw: ({ text, moderation }) => (
      <>
        <p className={`verdict ${moderation.action}`}>
          {ACTIONS[moderation.action]} <small>{listReasons(moderation)}</small>
        </p>
        {moderation.evidence.length > 0 && <Evidence text={text} evidence={moderation.evidence} />}
      </>
    ),
  },
  intent: { draw: ({ intent }) => <Bars shares={intent.scores} /> },
  sentences: {
    draw: ({ sentences }) => (
      <ol>
        {sentences.map(({ start, text }) => (
          <li key={start}>{text}</li>
        ))}
      </ol>
    ),
  },
  words: {
    isWide: true,
    draw: ({ words }) => (
      <div className="words">
        {words.map(({ start, text, language, pos, lemma }) => (
          <span key={start}>
            <strong>{text}</strong>
            <small>{[language !== 'und' && languageName(language), pos, lemma].filter(Boolean).join(' · ')}</small>
          </span>
        ))}
      </div>
    ),
  },
  embedding: {
    isWide: true,
    draw: ({ embedding }) => (
      <p className="hint">
        {embedding.length} numbers:{' '}
        {embedding
          .slice(0, NUMBERS_SHOWN)
          .map((number) => number.toFixed(3))
          .join(', ')}
        , …
      </p>
    ),
  },
};

export const taskTitle = (task: Task): string => (task === 'pii' ? 'Personal data' : titled(task));

export const inViewOrder = (tasks: readonly Task[]): Task[] =>
  [...new Set([...(Object.keys(VIEWS) as Task[]), ...tasks])].filter((task) => tasks.includes(task));

type Props = { task: Task; about?: string; result: PartialAnalysis };

/** One task's part of a result. A task with no view of its own is shown as JSON. */
export function TaskView({ task, about, result }: Props): ReactNode {
  if (!(task in result)) return undefined;
  const { isWide, legend = {}, draw } = VIEWS[task] ?? {};
  const tools = Object.entries(legend).map(([tone, meaning]) => (
    <span key={tone} className={`badge ${tone}`}>
      {meaning}
    </span>
  ));
  return (
    <Card title={taskTitle(task)} tools={tools} className={isWide ? 'wide' : ''}>
      {about && <p className="hint about">{about}.</p>}
      {draw ? draw(result as Analysis) : <pre tabIndex={0}>{JSON.stringify(result[task], undefined, 2)}</pre>}
    </Card>
  );
}
