import { DEGREE_KILOMETRES, straightKilometres } from '../geography';
import type { NearbyStation } from '../model';
import type { Input } from '../railway';
import type { Database } from './tables';
import { selectStations } from './timetable';

const USUAL_KILOMETRES = 50;
const MOST_STATIONS = 5;
// Getting to any station takes some trouble, so the halt next door does not outweigh a junction a little further.
const SETTING_OUT_KILOMETRES = 10;

const usefulness = ({ trains, kilometres }: NearbyStation): number => trains / (kilometres + SETTING_OUT_KILOMETRES);

export async function nearby(db: Database, input: Input<'nearby'>): Promise<NearbyStation[]> {
  const { station, kilometres: reach = USUAL_KILOMETRES } = input;
  const located = selectStations(db)
    .select(['latitude', 'longitude'])
    .where('latitude', 'is not', null)
    .$narrowType<{ latitude: number; longitude: number }>();
  const centre = await located.where('stations.code', '=', station).executeTakeFirst();
  if (!centre) return [];
  const degrees = reach / DEGREE_KILOMETRES;
  const band = await located
    .where((row) => row.between('latitude', centre.latitude - degrees, centre.latitude + degrees))
    .where('stations.code', '!=', station)
    .execute();
  return band
    .map(({ latitude, longitude, hindiName, ...rest }) => ({
      ...rest,
      hindiName: hindiName ?? undefined,
      kilometres: Math.round(straightKilometres(centre, { latitude, longitude })),
    }))
    .filter(({ kilometres }) => kilometres <= reach)
    .sort((left, right) => usefulness(right) - usefulness(left))
    .slice(0, MOST_STATIONS)
    .sort((left, right) => left.kilometres - right.kilometres);
}
