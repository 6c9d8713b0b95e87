import { languageName } from '@bolchal/review-views';
import { useEffect, useRef, type ReactNode } from 'react';
import { useFilter } from './address';
import { usePart } from './findings-tab';
import type { ReviewSet } from './routes';

type ChoiceProps = {
  name: string;
  value?: string;
  values?: string[];
  displayName?: (value: string) => string;
  onChange: (value?: string) => void;
};

const NO_FILTER = Object.fromEntries(
  ['from', 'to', 'product', 'language', 'rating', 'fields'].map((name) => [name, undefined]),
);
// A year that is still being typed is 0002, 0020 and 0202 in turn.
const FIRST_DAY = '1900-01-01';

// So that 9 comes before 10, and version 5.9 before 5.10.
const naturalOrder = new Intl.Collator('en', { numeric: true }).compare;
const inOrder = (left: string, right: string): number =>
  [left, right].every((value) => /^-?\d+$/.test(value)) ? Number(left) - Number(right) : naturalOrder(left, right);

export function DayField(props: { label: string; day?: string; onChange: (day?: string) => void }): ReactNode {
  const { label, day = '', onChange } = props;
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (input.current!.value !== day) input.current!.value = day;
  }, [day]);
  return (
    <label className="field">
      {label}
      <input
        ref={input}
        type="date"
        min={FIRST_DAY}
        max="2999-12-31"
        onChange={({ target }) => target.validity.valid && onChange(target.value || undefined)}
      />
    </label>
  );
}

/** A list where the values are known, and otherwise a box. */
function Choice({ name, value = '', values, displayName = String, onChange }: ChoiceProps): ReactNode {
  if (values && values.length < 2 && !value) return null;
  return (
    <label className="field">
      {name}
      {values ? (
        <select value={value} onChange={({ target }) => onChange(target.value || undefined)}>
          <option value="">All</option>
          {[...new Set([...values, value])].filter(Boolean).map((each) => (
            <option key={each} value={each}>
              {displayName(each)}
            </option>
          ))}
        </select>
      ) : (
        <input
          key={value}
          size={10}
          placeholder="All"
          defaultValue={value}
          onBlur={({ target }) => onChange(target.value || undefined)}
          onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
        />
      )}
    </label>
  );
}

export function Filters({ set, hasDates }: { set: ReviewSet; hasDates: boolean }): ReactNode {
  const [filter, change] = useFilter();
  const all = usePart(set.id, 'overview').data;
  return (
    <div className="review-fields" role="group" aria-label="Filters">
      {hasDates && !!all?.trend?.length && (
        <>
          <DayField label="From" day={filter.from} onChange={(from) => change({ from })} />
          <DayField label="To" day={filter.to} onChange={(to) => change({ to })} />
        </>
      )}
      <Choice
        name="Product"
        value={filter.product}
        values={all?.products?.map(({ product }) => product) ?? []}
        onChange={(product) => change({ product })}
      />
      <Choice
        name="Language"
        value={filter.language}
        values={all?.languages?.map(({ language }) => language) ?? []}
        displayName={(code) => (all?.languages?.some(({ language }) => language === code) ? languageName(code) : code)}
        onChange={(language) => change({ language })}
      />
      <Choice
        name="Stars"
        value={filter.rating?.toString()}
        values={all?.summary?.rating ? [...'12345'] : []}
        onChange={(stars) => change({ rating: Number(stars) || undefined })}
      />
      {set.columns.map(({ name, values }) => (
        <Choice
          key={name}
          name={name}
          value={filter.fields?.[name]}
          values={values?.toSorted(inOrder)}
          onChange={(value) => change({ fields: { ...filter.fields, [name]: value! } })}
        />
      ))}
      {Object.values(filter).some(Boolean) && (
        <button type="button" className="ghost" onClick={() => change(NO_FILTER)}>
          Clear filters
        </button>
      )}
    </div>
  );
}
