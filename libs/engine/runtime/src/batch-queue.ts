import type { Job, Outputs, Tensor } from './messages';

/** One caller's job, whose tensors have no batch dimension. `size` is its cost, in positions. */
export type Request = Job & { readonly size: number };

// Past this a core gains no speed, and other callers only wait longer.
const POSITIONS_IN_BATCH = 256;

/** Requests wait here with others of the same models and shapes; the groups take turns. */
export class BatchQueue<Item extends { readonly request: Request }> {
  private readonly groups = new Map<string, Item[]>();

  length = 0;

  get isEmpty(): boolean {
    return this.length === 0;
  }

  add(item: Item): void {
    const { models, inputs, outputs } = item.request;
    const key = [models, outputs, ...Object.values(inputs).map(({ dims }) => dims)].join('|');
    this.length++;
    const group = this.groups.get(key);
    if (group) group.push(item);
    else this.groups.set(key, [item]);
  }

  takeBatch(): Item[] {
    const [key, group] = this.groups.entries().next().value!;
    const batch = group.splice(0, Math.ceil(POSITIONS_IN_BATCH / group[0]!.request.size));
    this.groups.delete(key);
    if (group.length) this.groups.set(key, group);
    this.length -= batch.length;
    return batch;
  }
}

function stack(tensors: readonly Tensor[]): Tensor {
  const { data: first, dims } = tensors[0]!;
  const data = new (first instanceof Int32Array ? Int32Array : Float32Array)(first.length * tensors.length);
  tensors.forEach((tensor, index) => data.set(tensor.data, index * first.length));
  return { data, dims: [tensors.length, ...dims] };
}

export function stackRequests(requests: readonly Request[]): Job {
  const { models, inputs, outputs } = requests[0]!;
  const stacked = Object.keys(inputs).map((name) => [name, stack(requests.map((request) => request.inputs[name]!))]);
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
