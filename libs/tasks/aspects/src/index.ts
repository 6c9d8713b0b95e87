export { AspectModel, type Aspect } from './aspect-model';
export { Categorizer, categoriesSchema, OTHER, type Categories } from './categorizer';
export { DEFAULT_CATEGORIES } from './default-categories';
