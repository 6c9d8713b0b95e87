import { counted, DrillContext, Opener } from '@bolchal/review-views';
import { Pencil, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { call } from '../data/call';
import { useAction } from '../data/queries';
import { useStored } from '../data/stored';
import { ActionButton, ConfirmButton, UndoNote } from '../ui/actions';
import { ErrorNote } from '../ui/feedback';
import { Card } from '../ui/page';
import { usePart, type TabProps } from './findings-tab';
import { SET, SETS, type ReviewSet } from './routes';

const NO_DRAFT = { name: '', description: '', examples: '' };
const FEWEST_EXAMPLES = 2;

const filledLines = (text: string): string[] => text.split('\n').filter((line) => line.trim());

/** A second line for a category adds to its examples. */
function parseCategories(text: string): Record<string, string> | null {
  const categories = new Map<string, [name: string, examples: string]>();
  for (const line of filledLines(text)) {
    const [written = '', examples = ''] = /^([^:]*):?(.*)/.exec(line)!.slice(1);
    const key = written.trim().toLowerCase();
    const [name = written.trim(), earlier] = categories.get(key) ?? [];
    categories.set(key, [name, [earlier, examples.trim()].filter(Boolean).join(', ')]);
  }
  return categories.size ? Object.fromEntries(categories.values()) : null;
}

function OwnTypes({ set }: { set: ReviewSet }): ReactNode {
  const params = { set: set.id };
  const found = usePart(set.id, 'problems').data?.problems;
  const [draft, setDraft] = useStored(`reviews.type.${set.id}`, NO_DRAFT);
  const save = useAction(async () => {
    const examples = filledLines(draft.examples);
    if (examples.length < FEWEST_EXAMPLES) throw new Error('Give at least two examples, each on a line of its own.');
    await call(`POST ${SET}/problem-types`, { params, body: { ...draft, examples } });
    setDraft(NO_DRAFT);
  }, SETS);
  const box = (name: keyof typeof draft) => ({
    required: true,
    value: draft[name],
    onChange: ({ target }: { target: { value: string } }) => setDraft({ ...draft, [name]: target.value }),
  });
  return (
    <Card title="Your own problems">
      <p className="hint">
        Describe a problem, and it is found in all the reviews. Then open its reviews: each one that you confirm or
        remove teaches it.
      </p>
      {set.problemTypes.map(({ name, description, examples }) => (
        <div key={name} className="notice">
          <span>
            <strong>{name}</strong>:{' '}
            <Opener filter={{ problem: name }} title={name}>
              {counted(found?.find(({ type }) => type === name)?.reviews ?? 0, 'review')}
            </Opener>
          </span>
          <button
            type="button"
            className="small"
            onClick={() => setDraft({ name, description, examples: examples.join('\n') })}
          >
            <Pencil /> Edit
          </button>
          <ConfirmButton
            className="small"
            icon={Trash2}
            question={`Delete “${name}”?`}
            consequence="Its examples and its corrections go for good. The reviews stay."
            yes="Delete"
            action={() => call(`DELETE ${SET}/problem-types/:name`, { params: { ...params, name } })}
            refreshes={SETS}
          >
            Delete
          </ConfirmButton>
        </div>
      ))}
      <form className="column" onSubmit={(event) => (event.preventDefault(), save.run())}>
        <label className="field">
          Name
          <input maxLength={60} placeholder="Cold food" {...box('name')} />
        </label>
        <label className="field">
          What goes wrong, in a sentence
          <input maxLength={300} placeholder="The food arrived cold" {...box('description')} />
        </label>
        <label className="field">
          How customers say it, one example a line
          <textarea rows={4} placeholder={'khana thanda aaya\npizza was not even warm'} {...box('examples')} />
        </label>
        <div className="row">
          <button className="primary" aria-busy={save.isPending}>
            Save and find
          </button>
          <ErrorNote error={save.error} />
        </div>
      </form>
    </Card>
  );
}

function Categories({ set }: { set: ReviewSet }): ReactNode {
  const [draft, setDraft] = useStored<string | undefined>(`reviews.categories.${set.id}`, undefined);
  const [earlier, setEarlier] = useState<ReviewSet['categories']>();
  const lines = Object.entries(set.categories).map(([name, examples]) => `${name}: ${examples.join(', ')}`);
  const text = draft ?? lines.join('\n');
  async function save(categories: object | null, replaced?: ReviewSet['categories']): Promise<void> {
    await call(`POST ${SET}/categories`, { params: { set: set.id }, body: { categories } });
    setDraft(undefined);
    setEarlier(replaced);
  }
  return (
    <Card title="Categories of aspects">
      <label className="field">
        One a line, as “name: example, example”. Leave it empty for the default ones.
        <textarea rows={14} wrap="off" value={text} onChange={({ target }) => setDraft(target.value)} />
      </label>
      <div className="row">
        <ActionButton action={() => save(parseCategories(text), set.categories)} refreshes={SETS}>
          Apply
        </ActionButton>
      </div>
      {earlier && (
        <UndoNote undo={() => save(earlier)} refreshes={SETS}>
          The categories are changed.
        </UndoNote>
      )}
    </Card>
  );
}

export function LabelsTab({ set, open }: { set: ReviewSet; open: TabProps['open'] }): ReactNode {
  return (
    <DrillContext value={{ open }}>
      <div className="grid review-halves">
        <OwnTypes set={set} />
        <Categories set={set} />
      </div>
    </DrillContext>
  );
}
