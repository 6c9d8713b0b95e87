export { SearchIndex, termsOf, type Hit, type TextModels } from './search-index';
