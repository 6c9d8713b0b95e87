import { KeyRound, LockKeyhole, LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { useKey } from '../data/keys';
import { queryClient } from '../data/queries';
import { ErrorNote } from '../ui/feedback';
import { Page } from '../ui/page';

// A header cannot carry anything else.
const KEY_PATTERN = '\\s*[ -~]+\\s*';

const readField = (form: FormData, name: string): string => String(form.get(name)).trim();

/** Appears above any page once the server has asked for its API key. Nothing is sent until the key is whole. */
export function ApiKeyForm(): ReactNode {
  const [{ key, refusal }, setKey] = useKey('api');
  if (!refusal) return undefined;
  function submit(form: FormData): void {
    setKey(readField(form, 'key'));
    void queryClient.invalidateQueries();
  }
  return (
    <form className="banner review" action={submit}>
      <KeyRound />
      <span role="status">{key ? 'That key does not open this page.' : 'This server asks for its API key.'}</span>
      <input name="key" type="password" aria-label="API key" placeholder="API key" pattern={KEY_PATTERN} required />
      <button className="primary">Use this key</button>
    </form>
  );
}

function explainRefusal({ message }: Error): string {
  return message.includes('is off')
    ? 'This server has no staff key yet. Ask whoever runs it to set one.'
    : 'That is not the staff key. Check it, and try again.';
}

type StaffOnlyProps = {
  title: string;
  /** Asks for a name too. */
  name?: readonly [name: string, setName: (name: string) => void];
  children: ReactNode;
};

/** Shows its page to those who have given the staff key, and a form to the others. */
export function StaffOnly({ title, name, children }: StaffOnlyProps): ReactNode {
  const [{ key, refusal }, setKey] = useKey('staff');
  const hasKey = key && !refusal;
  if (hasKey && name?.[0] !== '') return children;
  function submit(form: FormData): void {
    name?.[1](readField(form, 'name'));
    if (!hasKey) setKey(readField(form, 'key'));
  }
  return (
    <Page title={title} about="This page is for staff.">
      <form className="card sign-in" action={submit}>
        <LockKeyhole />
        <h2>Sign in</h2>
        {name && (
          <label className="field">
            Your name
            <input
              name="name"
              defaultValue={name[0]}
              autoComplete="name"
              pattern=".*\S.*"
              maxLength={100}
              required
              autoFocus
            />
          </label>
        )}
        {!hasKey && (
          <label className="field">
            Staff key
            <input name="key" type="password" pattern={KEY_PATTERN} required autoFocus={!name} />
          </label>
        )}
        <ErrorNote error={refusal ? new Error(refusal) : null} explain={explainRefusal} />
        <button className="primary">Sign in</button>
        <p className="hint">You stay signed in until you close this tab.</p>
      </form>
    </Page>
  );
}

/** Forgets the keys and drafts of this tab, and with the reload all that it has read. */
export function SignOutButton(): ReactNode {
  function signOut(): void {
    sessionStorage.clear();
    location.reload();
  }
  return (
    <button className="ghost sign-out" aria-label="Sign out" onClick={signOut}>
      <LogOut /> <span>Sign out</span>
    </button>
  );
}
