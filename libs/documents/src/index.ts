export type { TableFormat } from './format';
export { TABLE_LIMITS } from './limits';
export { readTable, type TableOptions } from './read-table';
export { readTextRows, type TextRow, type TextRowOptions } from './read-text-rows';
export type { TableRow } from './rows';
export { writeCsv, type CsvOptions } from './write-csv';
export { readConll, type ConllToken } from './read-conll';
export { readSettings } from './read-settings';
export { readManifest, readPairs, type ManifestOptions, type PairOptions, type PairRow } from './read-pairs';
