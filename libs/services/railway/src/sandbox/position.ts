import type { Position } from '../model';
import { Refusal, type Input } from '../railway';
import type { Context } from './context';
import { currentRun, locateRun } from './progress';
import type { LiveFeed } from './realtime';
import { runsAround, runsOn } from './runs';
import { loadTrain } from './timetable';

export async function position({ db, now }: Context, asked: Input<'position'>, live: LiveFeed): Promise<Position> {
  const { trips } = await loadTrain(db, asked.train);
  const day = asked.startDate ?? now.slice(0, 10);
  const reports = live.reports(trips, now);
  const positions = (asked.startDate ? runsOn(trips, day) : runsAround(trips, day))
    .filter((run) => reports(run)?.withdrawn !== 'deleted')
    .map((run) => locateRun(run, now, reports(run)));
  const found = positions[currentRun(positions, day)];
  if (!found) throw new Refusal('not_running');
  return found;
}
