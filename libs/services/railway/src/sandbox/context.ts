import type { Rules } from './rules';
import type { Database } from './tables';

/** What one operation works with. `now` is India's local time, and `rules` are those that hold then. */
export type Context = { readonly db: Database; readonly now: string; readonly rules: Rules };
