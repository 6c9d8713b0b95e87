import type { ReactNode } from 'react';
import { languageName, type Filter } from '@bolchal/review-views';
import type { Reply } from '../routes';
import type { ReviewSet } from './use-api';

type Props = {
  filter: Filter;
  onChange: (filter: Filter) => void;
  columns: ReviewSet['columns'];
  all?: Reply<'GET /v1/review-sets/:set/findings'>;
};
type ChoiceProps = {
  name: string;
  value?: string;
  values?: string[];
  displayName?: (value: string) => string;
  onChange: (value?: string) => void;
};

/** A list where the values are known, and otherwise a box. */
function Choice({ name, value = '', values, displayName = String, onChange }: ChoiceProps): ReactNode {
  if (values && values.length < 2) return null;
  return (
    <label>
      {name}
      {values ? (
        <select value={value} onChange={(event) => onChange(event.target.value || undefined)}>
          <option value="">All</option>
          {values.map((each) => (
            <option key={each} value={each}>
              {displayName(each)}
            </option>
          ))}
        </select>
      ) : (
        <input
          size={10}
          placeholder="All"
          onBlur={(event) => onChange(event.target.value || undefined)}
          onKeyDown={(event) => event.key === 'Enter' && event.currentTarget.blur()}
        />
      )}
    </label>
  );
}

export function Filters({ filter, onChange, columns, all }: Props): ReactNode {
  const change = (changes: Filter): void => onChange({ ...filter, ...changes });
  return (
    <div className="toolbar" role="group" aria-label="Filters">
      {(all?.trend?.length ? (['from', 'to'] as const) : []).map((end) => (
        <label key={end}>
          {end === 'from' ? 'From' : 'To'}
          <input
            type="date"
            max="9999-12-31"
            onChange={(event) => change({ [end]: event.target.value || undefined })}
          />
        </label>
      ))}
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
        displayName={languageName}
        onChange={(language) => change({ language })}
      />
      <Choice
        name="Stars"
        value={filter.rating?.toString()}
        values={all?.summary?.rating ? [...'12345'] : []}
        onChange={(stars) => change({ rating: stars ? Number(stars) : undefined })}
      />
      {columns.map(({ name, values }) => (
        <Choice
          key={name}
          name={name}
          value={filter.fields?.[name]}
          values={values}
          onChange={(value) => change({ fields: { ...filter.fields, [name]: value! } })}
        />
      ))}
    </div>
  );
}
