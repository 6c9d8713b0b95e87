export type Tensor = { readonly data: Int32Array | Float32Array; readonly dims: readonly number[] };
export type Tensors = Readonly<Record<string, Tensor>>;

/** ONNX files that run in turn, each reading the inputs and the outputs of those before it. */
export type Job = {
  readonly models: readonly string[];
  readonly inputs: Tensors;
  readonly outputs: readonly string[];
};

export type Outputs = Readonly<Record<string, Float32Array>>;
/** With `isPlatform`, it is ONNX Runtime itself that could not be loaded. */
export type Failure = { readonly failure: string; readonly isPlatform?: boolean };
export type Answer = { readonly outputs: Outputs } | Failure;
/** A worker is sent jobs that share their first model, which runs once for them all. Each job gets its own answer. */
export type Reply = { readonly answers: readonly Answer[] } | Failure;
