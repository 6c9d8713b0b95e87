import type { ReactNode } from 'react';
import { useAddressParam } from '../data/address';

// The server's, for both escalations and complaints.
const ROWS_IN_PAGE = 100;

/** How many rows to pass over, and the buttons that change it for a page of so many rows. */
export function usePaging(param: string): [number, (rows: number) => ReactNode] {
  const [asked, setSkip] = useAddressParam(param, '0');
  const skip = Math.max(0, parseInt(asked) || 0);
  const buttons = (rows: number): ReactNode =>
    (skip > 0 || rows >= ROWS_IN_PAGE) && (
      <div className="row apart">
        <button disabled={!skip} onClick={() => setSkip(String(Math.max(0, skip - ROWS_IN_PAGE)))}>
          Previous
        </button>
        <button disabled={rows < ROWS_IN_PAGE} onClick={() => setSkip(String(skip + ROWS_IN_PAGE))}>
          Next
        </button>
      </div>
    );
  return [skip, buttons];
}
