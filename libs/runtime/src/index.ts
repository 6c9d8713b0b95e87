export { Backlog } from './backlog';
export { closedError, Inference } from './inference';
export type { Outputs, Tensor, Tensors } from './messages';
export { MODEL_FORMAT, openModelFolder, shippedModels, type ModelFolder } from './model-folder';
export { packageRoot } from './package-root';
