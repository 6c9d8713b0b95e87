import { createHash } from 'node:crypto';
import type { Point } from '../geography';
import { stationCode } from '../model';
import { known, type FeedReader } from './feed-files';
import { ROWS, type Row } from './rows';
import type { StationRecord } from './save';

/** Where a train can stop. */
export type Platform = { readonly station: string; readonly code: string | null; readonly point?: Point };

type Station = { readonly row: Row<'stop'>; readonly name: string; readonly platforms: Row<'stop'>[] };

// The other kinds are entrances, points on a path and parts of a platform.
const PLATFORM = '0';
const STATION = '1';
const RAILWAY_CODE = /^[A-Z]{2,5}$/;

const isUsable = (code: string): boolean => stationCode.safeParse(code).success;

/** The code that passengers are likeliest to know. A feed need not give one, and its ids may be any text. */
function proposeCode({ row, platforms }: Station): string | undefined {
  const { stop_id: id, stop_code: code } = row;
  if (code && isUsable(code)) return code;
  const [shared = '', ...others] = new Set(platforms.map(({ stop_code, stop_id }) => stop_code ?? stop_id));
  // Some feeds keep the railway's code on the platform, under a station that only groups it with its entrances.
  if (!others.length && RAILWAY_CODE.test(shared) && !shared.startsWith(id)) return shared;
  return isUsable(id) ? id : id.split(/[^A-Za-z\d]+/).findLast((part) => RAILWAY_CODE.test(part));
}

/** The same in every feed that has the id, so that bookings keep their stations. */
const inventCode = (id: string): string => `S-${createHash('sha256').update(id).digest('hex').slice(0, 10)}`;

function readPoint({ stop_lat, stop_lon }: Row<'stop'>): Point | undefined {
  const point = { latitude: Number(stop_lat), longitude: Number(stop_lon) };
  return point.latitude && point.longitude ? point : undefined;
}

/** Stations by code, and platforms by `stop_id`. */
export async function readStations(
  read: FeedReader,
): Promise<{ stations: Map<string, StationRecord>; platforms: Map<string, Platform> }> {
  const rows = new Map<string, Row<'stop'>>();
  for await (const row of read('stops', ROWS.stop)) rows.set(row.stop_id, row);
  const byId = new Map<string, Station>();
  for (const stop of rows.values()) {
    const { location_type: type = PLATFORM, parent_station: parent } = stop;
    if (type !== PLATFORM && type !== STATION) continue;
    const row = parent ? known(rows, 'parent station', parent) : stop;
    const name = (row.stop_name ?? row.stop_code ?? row.stop_id).replace(/\s+/g, ' ');
    if (!byId.has(row.stop_id)) byId.set(row.stop_id, { row, name, platforms: [] });
    if (stop !== row) byId.get(row.stop_id)!.platforms.push(stop);
  }

  const proposals = [...byId.values()].map((station) => ({ ...station, code: proposeCode(station)?.toUpperCase() }));
  const names = new Map<string | undefined, Set<string>>();
  for (const { code, name } of proposals) names.set(code, (names.get(code) ?? new Set()).add(name));
  const stations = new Map<string, StationRecord>();
  const platforms = new Map<string, Platform>();
  for (const { row, name, code, platforms: children } of proposals) {
    // Only the feed's own word makes one station of two with different names.
    const isOwn =
      code && (names.get(code)!.size === 1 || code === row.stop_code?.toUpperCase() || code === row.stop_id);
    const station = isOwn ? code : inventCode(row.stop_id).toUpperCase();
    stations.set(station, { name, point: [row, ...children].map(readPoint).find(Boolean) });
    for (const stop of [row, ...children]) {
      const point = readPoint(stop) ?? readPoint(row);
      platforms.set(stop.stop_id, { station, code: stop.platform_code ?? null, point });
    }
  }
  return { stations, platforms };
}
