export { AspectModel, type Aspect, type Opinion, type Polarity } from './aspect-model';
export { Categorizer, categoriesSchema, OTHER, type Categories } from './categorizer';
export { DEFAULT_CATEGORIES } from './default-categories';
