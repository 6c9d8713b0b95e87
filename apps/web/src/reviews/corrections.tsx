import { LABELS, PROBLEM_NAMES, problemName, type Review, type ReviewAspect } from '@bolchal/review-views';
import { Check, Plus, Trash2 } from 'lucide-react';
import { useState, type FormEvent, type ReactNode } from 'react';
import { call } from '../data/call';
import { useAction } from '../data/queries';
import { UndoNote } from '../ui/actions';
import { ErrorNote } from '../ui/feedback';
import { Tabs } from '../ui/page';
import { SET, SETS, type ReviewSet } from './routes';

/** `undo` is the correction that takes it back. */
type Change = { readonly said: string; readonly body: object; readonly undo?: object };
/** The change is made inside the action, so that a mistake in a box is shown like any other failure. */
type Editing = { set: ReviewSet; review: Review; apply: (change: () => Change) => Promise<boolean> };

const SENTIMENTS = LABELS.map((label) => [label, label] as const);

function findWords({ text }: Review, words: string, taken: readonly { start: number }[] = []) {
  const pattern = new RegExp(words.trim().replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'), 'gi');
  const match = [...text.matchAll(pattern)].find(({ index }) => !taken.some(({ start }) => start === index));
  if (!match?.[0]) throw new Error(`“${words}” is not in this review, or is listed already. Copy the words from it.`);
  return { start: match.index, end: match.index + match[0].length };
}

/** A list changes nothing until its form is sent, so a stray arrow key does no harm. */
function onSubmit(work: (fields: Record<string, string>) => Promise<boolean>) {
  return async (event: FormEvent<HTMLFormElement>): Promise<void> => {
    event.preventDefault();
    const form = event.currentTarget;
    if (await work(Object.fromEntries(new FormData(form)) as Record<string, string>)) form.reset();
  };
}

function RemoveButton({ name, onClick }: { name: string; onClick: () => unknown }): ReactNode {
  return (
    <button
      type="button"
      className="ghost small"
      aria-label={`Remove ${name}`}
      onClick={({ detail }) => detail < 2 && onClick()}
    >
      <Trash2 /> Remove
    </button>
  );
}

function Problems({ set, review, apply }: Editing): ReactNode {
  const ownTypes = set.problemTypes.map(({ name }) => name);
  const absent = [...ownTypes, ...PROBLEM_NAMES.keys()].filter(
    (type) => !review.problems.some((it) => it.type === type),
  );
  const add = onSubmit(({ type, words }) =>
    apply(() => ({
      said: `Added “${problemName(type!)}”.`,
      body: { problem: { type, evidence: words?.trim() ? findWords(review, words) : undefined } },
      undo: { problem: { type, remove: true } },
    })),
  );
  return (
    <>
      {review.problems.map(({ type, score }) => {
        const name = problemName(type);
        const confirmed = { problem: { type } };
        const removal = { said: `Removed “${name}”.`, body: { problem: { type, remove: true } }, undo: confirmed };
        return (
          <div key={type} className="row">
            <strong>{name}</strong>
            {ownTypes.includes(type) && score < 1 && (
              <button
                type="button"
                className="ghost small"
                onClick={() => apply(() => ({ said: `Confirmed “${name}”.`, body: confirmed }))}
              >
                <Check /> Confirm
              </button>
            )}
            <RemoveButton name={name} onClick={() => apply(() => removal)} />
          </div>
        );
      })}
      <form className="row" onSubmit={add}>
        <select name="type" aria-label="Problem to add" required defaultValue="">
          <option value="">Another problem…</option>
          {absent.map((type) => (
            <option key={type} value={type}>
              {problemName(type)}
            </option>
          ))}
        </select>
        <input name="words" aria-label="Words that state the problem" placeholder="Its words (optional)" />
        <button className="small">
          <Plus /> Add problem
        </button>
      </form>
    </>
  );
}

function AspectLists({ set, term, aspect }: { set: ReviewSet; term: string; aspect?: ReviewAspect }): ReactNode {
  const categories = new Set([...Object.keys(set.categories), 'other', aspect?.category ?? 'other']);
  const lists = [
    { name: 'category', label: `Category of ${term}`, values: [...categories], value: aspect?.category ?? 'other' },
    { name: 'label', label: `Opinion of ${term}`, values: LABELS, value: aspect?.label },
  ];
  return lists.map(({ name, label, values, value }) => (
    <select key={name + value} name={name} aria-label={label} defaultValue={value}>
      {values.map((each) => (
        <option key={each}>{each}</option>
      ))}
    </select>
  ));
}

function Aspects({ set, review, apply }: Editing): ReactNode {
  const add = onSubmit(({ term, category, label }) =>
    apply(() => {
      const place = findWords(review, term!, review.aspects);
      const undo = { aspect: { start: place.start, remove: true } };
      return { said: `Added “${term}”.`, body: { aspect: { ...place, category, label } }, undo };
    }),
  );
  return (
    <>
      {review.aspects.map((aspect) => {
        const { start, end } = aspect;
        const term = review.text.slice(start, end);
        const change = (said: string, changes: object): Promise<boolean> =>
          apply(() => ({ said: `${said} “${term}”.`, body: { aspect: { start, ...changes } }, undo: { aspect } }));
        const save = onSubmit(({ category, label }) =>
          change('Changed', { label, category: category === aspect.category ? undefined : category }),
        );
        return (
          <form key={start} className="row" onSubmit={save}>
            <strong>{term}</strong>
            <AspectLists set={set} term={term} aspect={aspect} />
            <button className="small" aria-label={`Save ${term}`}>
              Save
            </button>
            <RemoveButton name={term} onClick={() => change('Removed', { remove: true })} />
          </form>
        );
      })}
      <form className="row" onSubmit={add}>
        <input name="term" required aria-label="Aspect to add" placeholder="A thing that it names" />
        <AspectLists set={set} term="the new aspect" />
        <button className="small">
          <Plus /> Add aspect
        </button>
      </form>
    </>
  );
}

export function Corrections(props: { set: ReviewSet; review: Review; onChange: (review: Review) => void }): ReactNode {
  const { set, review, onChange } = props;
  const [last, setLast] = useState<Change>();
  async function send(change: Change): Promise<void> {
    onChange(await call(`POST ${SET}/reviews/:id`, { params: { set: set.id, id: review.id }, body: change.body }));
    setLast(change);
  }
  const { run: apply, error } = useAction((make: () => Change) => send(make()), SETS);
  const editing = { set, review, apply };
  const choose = (sentiment: string): unknown =>
    apply(() => ({ said: `Marked as ${sentiment}.`, body: { sentiment }, undo: { sentiment: review.sentiment } }));
  return (
    <div className="review-corrections">
      <h3>Problems</h3>
      <Problems {...editing} />
      <h3>Aspects</h3>
      <Aspects {...editing} />
      <h3>Sentiment</h3>
      <Tabs<string> label="Sentiment" options={SENTIMENTS} chosen={review.sentiment} onChoose={choose} />
      <ErrorNote error={error} />
      {last?.undo ? (
        <UndoNote undo={() => send({ said: 'Undone.', body: last.undo! })} refreshes={SETS}>
          {last.said}
        </UndoNote>
      ) : (
        <p role="status" className="hint">
          {last?.said}
        </p>
      )}
    </div>
  );
}
