import { useState, type ReactNode } from 'react';
import { Dashboard } from './dashboard';
import { Upload } from './upload';
import { SET, useApi, useLoaded } from './use-api';

const NEW = 'new';

export function ReviewsPage(): ReactNode {
  const api = useApi();
  const [chosen, setChosen] = useState<string>();
  const { result: sets, error } = useLoaded('GET /v1/review-sets', {}, chosen);
  const current = chosen ?? sets?.[0]?.id ?? NEW;

  async function start(form: FormData): Promise<void> {
    const name = (form.get('file') as File).name.replace(/(?<=.)\.\w+$/, '').slice(0, 200);
    const { id } = await api.call('POST /v1/review-sets', { body: { name } });
    const params = { set: id };
    await api.call(`POST ${SET}/imports`, { params, body: form }).catch(async (refusal: Error) => {
      await api.call(`DELETE ${SET}`, { params });
      throw refusal;
    });
    setChosen(id);
  }

  if (!sets) return error ? <p role="alert">{error}</p> : <progress aria-label="Loading" />;
  return (
    <>
      {sets.length > 0 && (
        <label className="setting">
          Data set
          <select value={current} onChange={(event) => setChosen(event.target.value)}>
            {sets.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
            <option value={NEW}>A new one…</option>
          </select>
        </label>
      )}
      {current === NEW ? (
        <Upload label="Drop an export of reviews: CSV, Excel, ODS or JSON." send={start} />
      ) : (
        <Dashboard key={current} id={current} onDelete={() => setChosen(NEW)} />
      )}
    </>
  );
}
