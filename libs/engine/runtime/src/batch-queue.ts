import type { Job, Outputs } from './messages';
import { asRow, joinRows } from './tensors';

/** One caller's job, whose tensors have no batch dimension. */
export type Request = Job & {
  /** Its cost, in positions. */
  readonly size: number;
  /** Whether `size` alone decides the shapes that its first model takes. It may then share a batch with other tasks. */
  readonly sharesFirstModel?: boolean;
};
type Queued = { readonly request: Request };

// Past this a core gains no speed, and other callers only wait longer.
const POSITIONS_IN_BATCH = 256;

function jobKey({ models, inputs, outputs }: Request): string {
  return [models, outputs, ...Object.values(inputs).map(({ dims }) => dims)].join('|');
}

function addTo<Item>(groups: Map<string, Item[]>, key: string, item: Item): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}

/** Requests wait here with others that can share their batch; the groups take turns. */
export class BatchQueue<Item extends Queued> {
  private readonly groups = new Map<string, Item[]>();

  length = 0;

  get isEmpty(): boolean {
    return this.length === 0;
  }

  add(item: Item): void {
    const { request } = item;
    this.length++;
    addTo(this.groups, request.sharesFirstModel ? `${request.models[0]}|${request.size}` : jobKey(request), item);
  }

  /** In parts, each of which has the same models and shapes throughout. */
  takeBatch(): Item[][] {
    const [key, group] = this.groups.entries().next().value!;
    const batch = group.splice(0, Math.ceil(POSITIONS_IN_BATCH / group[0]!.request.size));
    this.groups.delete(key);
    if (group.length) this.groups.set(key, group);
    this.length -= batch.length;
    const parts = new Map<string, Item[]>();
    for (const item of batch) addTo(parts, jobKey(item.request), item);
    return [...parts.values()];
  }
}

export function stackRequests(requests: readonly Request[]): Job {
  const { models, inputs, outputs } = requests[0]!;
  const stacked = Object.keys(inputs).map((name) => [
    name,
    joinRows(requests.map((request) => asRow(request.inputs[name]!))),
  ]);
  return { models, outputs, inputs: Object.fromEntries(stacked) };
}

/** One request's part of a batch's outputs. */
export function sliceOutputs(outputs: Outputs, index: number, count: number): Outputs {
  const parts = Object.entries(outputs).map(([name, data]) => {
    const size = data.length / count;
    return [name, data.subarray(index * size, (index + 1) * size)];
  });
  return Object.fromEntries(parts);
}
