export type { TableFormat } from './format';
export { TABLE_LIMITS } from './limits';
export { explainFileError, readTable, type TableOptions } from './read-table';
export { readTextRows, type TextRow, type TextRowOptions } from './read-text-rows';
export type { TableRow } from './rows';
export { writeCsv, type CsvOptions } from './write-csv';
export { readConll, type ConllToken } from './read-conll';
export { readSettings } from './read-settings';
export { readPairs, type PairOptions, type PairRow } from './read-pairs';
