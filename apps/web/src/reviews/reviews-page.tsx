import { Plus } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { Link, Navigate, useNavigate, useParams } from 'react-router';
import { call } from '../data/call';
import { isPassing, refresh, useCall } from '../data/queries';
import { ErrorNote, Loading } from '../ui/feedback';
import { Page } from '../ui/page';
import { withoutExtension } from '../ui/wording';
import { Dashboard } from './dashboard';
import { SET, SETS } from './routes';
import { Upload } from './upload';

const NEW = 'new';
const LONGEST_NAME = 200;

function NewSet(): ReactNode {
  const navigate = useNavigate();
  // Kept while the network is cut, so that trying again makes no second set.
  const made = useRef<string>(undefined);
  async function start(form: FormData): Promise<void> {
    const name = withoutExtension((form.get('file') as File).name).slice(0, LONGEST_NAME);
    const params = { set: (made.current ??= (await call(`POST ${SETS}`, { body: { name } })).id) };
    try {
      await call(`POST ${SET}/imports`, { params, body: form });
    } catch (error) {
      if (!isPassing(error)) await call(`DELETE ${SET}`, { params }).then(() => (made.current = undefined));
      throw error;
    }
    await refresh(SETS);
    await navigate(`/reviews/${params.set}`);
  }
  return <Upload title="Drop an export of reviews" send={start} />;
}

export function ReviewsPage(): ReactNode {
  const navigate = useNavigate();
  const chosen = useParams()['*'];
  const { data: sets, error, refetch } = useCall(`GET ${SETS}`);
  if (sets && !chosen) return <Navigate to={`/reviews/${sets[0]?.id ?? NEW}`} replace />;

  const tools = !!sets?.length && (
    <>
      <select aria-label="Data set" value={chosen} onChange={({ target }) => navigate(`/reviews/${target.value}`)}>
        {!sets.some(({ id }) => id === chosen) && <option value={chosen}>Choose a data set</option>}
        {sets.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
      <Link className="button" to={`/reviews/${NEW}`}>
        <Plus /> New data set
      </Link>
    </>
  );
  return (
    <Page
      title="Reviews"
      about="What is wrong, since when, and in the customers' own words."
      tools={tools}
      width="wide"
    >
      <ErrorNote error={error} onRetry={refetch} />
      {!sets && !error && <Loading />}
      {sets && (chosen === NEW ? <NewSet /> : <Dashboard key={chosen} id={chosen!} />)}
    </Page>
  );
}
