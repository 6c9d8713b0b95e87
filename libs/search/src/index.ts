export { SearchIndex, type Hit, type TextModels } from './search-index';
