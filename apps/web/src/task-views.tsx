import type { ReactNode } from 'react';
import type { Entity, PartialAnalysis, Task } from '@bolchal/nlp';
import { languageName, scriptName } from '@bolchal/review-views';
import { Bars } from './bars';
import { HighlightedText } from './highlighted-text';
import { Evidence, listReasons } from './moderation/verdict';

type View = { readonly isNarrow?: boolean; draw(result: Required<PartialAnalysis>): ReactNode };

const VIEWS: Partial<Record<Task, View>> = {
  sentiment: {
    isNarrow: true,
    draw: ({ sentiment }) => (
      <>
        <p className={`verdict ${sentiment.label}`}>{sentiment.label}</p>
        {sentiment.label === 'unknown' && <p>The sentiment model does not cover this language.</p>}
        <Bars shares={sentiment.scores} />
      </>
    ),
  },
  language: {
    isNarrow: true,
    draw: ({ language }) => (
      <>
        <p className="verdict">
          {languageName(language.code)}{' '}
          {language.code !== 'und' && <small>in {scriptName(language.script)} script</small>}
        </p>
        <Bars shares={language.shares} displayName={languageName} />
      </>
    ),
  },
  intent: { draw: ({ intent }) => <Bars shares={intent.scores} /> },
  problems: {
    draw: ({ problems }) =>
      problems.length ? (
        problems.map(({ type, evidence }) => (
          <HighlightedText
            key={type}
            text={evidence.text}
            spans={[
              {
                text: evidence.text,
                start: 0,
                end: evidence.text.length,
                tone: 'negative',
                note: type.replace('_', ' '),
              },
            ]}
          />
        ))
      ) : (
        <p>None found.</p>
      ),
  },
  aspects: {
    draw: ({ text, aspects }) => (
      <HighlightedText
        text={text}
        spans={aspects.map((aspect) => ({
          ...aspect,
          tone: aspect.label,
          note: `${aspect.category}, ${aspect.label}`,
        }))}
      />
    ),
  },
  entities: {
    draw: ({ text, entities }) => (
      <HighlightedText
        text={text}
        spans={entities.map((entity) => ({ ...entity, tone: entity.type, note: describe(entity) }))}
      />
    ),
  },
  pii: {
    draw: ({ text, pii }) => (
      <HighlightedText text={text} spans={pii.map((span) => ({ ...span, tone: 'pii', note: span.type }))} />
    ),
  },
  moderation: {
    draw: ({ text, moderation }) => (
      <>
        <p className={`verdict ${moderation.action}`}>
          {moderation.action} <small>{listReasons(moderation)}</small>
        </p>
        {moderation.evidence.length > 0 && <Evidence text={text} evidence={moderation.evidence} />}
      </>
    ),
  },
};

const NAME_TYPES = { PER: 'person', ORG: 'organization', LOC: 'place' };

function describe(entity: Entity): string {
  if (entity.type === 'DATE') return entity.value?.date ?? 'date';
  if (entity.type !== 'CUR') return NAME_TYPES[entity.type];
  const { amount, amountMax, currency } = entity.value;
  const amounts = [amount, amountMax].flatMap((number) => number?.toLocaleString('en-IN') ?? []);
  return `${amounts.join('–')} ${currency}`;
}

export const taskTitle = (task: Task): string =>
  task === 'pii' ? 'Personal data' : task[0]!.toUpperCase() + task.slice(1);

/** One task's part of a result. A task with no view of its own is shown as JSON. */
export function TaskView({ task, result }: { task: Task; result: PartialAnalysis }): ReactNode {
  if (!(task in result)) return undefined;
  const view = VIEWS[task];
  return (
    <section aria-label={taskTitle(task)} className={view?.isNarrow ? undefined : 'wide'}>
      <h2>{taskTitle(task)}</h2>
      {view ? view.draw(result as Required<PartialAnalysis>) : <pre>{JSON.stringify(result[task], undefined, 2)}</pre>}
    </section>
  );
}
