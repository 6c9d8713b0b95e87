import type { Tensor } from './messages';

/** The tensor as a batch of one. */
export const asRow = ({ data, dims }: Tensor): Tensor => ({ data, dims: [1, ...dims] });

/** Batches whose rows have one shape, as one batch. */
export function joinRows(tensors: readonly Tensor[]): Tensor {
  if (tensors.length === 1) return tensors[0]!;
  const { data: first, dims } = tensors[0]!;
  const length = tensors.reduce((sum, { data }) => sum + data.length, 0);
  const data = new (first instanceof Int32Array ? Int32Array : Float32Array)(length);
  let filled = 0;
  for (const tensor of tensors) {
    data.set(tensor.data, filled);
    filled += tensor.data.length;
  }
  return { data, dims: [tensors.reduce((rows, tensor) => rows + tensor.dims[0]!, 0), ...dims.slice(1)] };
}

/** Undoes `joinRows`, given each part's number of rows. The parts share the tensor's memory. */
export function splitRows(tensor: Tensor, counts: readonly number[]): Tensor[] {
  if (counts.length === 1) return [tensor];
  const rowLength = tensor.data.length / tensor.dims[0]!;
  let taken = 0;
  return counts.map((count) => ({
    data: tensor.data.subarray(taken * rowLength, (taken += count) * rowLength),
    dims: [count, ...tensor.dims.slice(1)],
  }));
}
