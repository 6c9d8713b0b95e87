export { MODEL_FORMAT, openModelFolder, shippedModels, type ModelFolder } from './model-folder';
export { packageRoot } from './package-root';
