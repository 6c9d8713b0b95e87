import { httpRailway, openSandbox, type Railway, type Sandbox } from '@bolchal/railway';
import { log } from '@bolchal/server';
import type { Store } from '@bolchal/store';
import { configFile } from './config';

export type RailwaySettings = {
  /** A folder whose files replace the shipped ones of the same names. */
  readonly config?: string;
  /** An operator's own system; without it, the sandbox. */
  readonly railwayUrl?: string;
  readonly railwayKey?: string;
  readonly railwayTimeoutSeconds: number;
  readonly realtimeUrl?: string;
  readonly clock: () => Date;
};

export async function openRailway(store: Store, settings: RailwaySettings): Promise<Railway | Sandbox> {
  const {
    config,
    railwayUrl: url,
    railwayKey: key,
    railwayTimeoutSeconds: timeoutSeconds,
    realtimeUrl,
    clock,
  } = settings;
  if (url) return httpRailway({ url, key, timeoutSeconds });
  // The message may hold the feed's address, and that its key.
  const onFailure = ({ name }: Error): void =>
    log.warn({ cause: name }, 'The realtime feed is unreadable or out of date');
  return openSandbox(store, {
    rulesFile: configFile('rules.yml', config),
    sampleFile: configFile('timetable.yml', config),
    clock,
    realtime: realtimeUrl ? { url: realtimeUrl, onFailure } : undefined,
  });
}
