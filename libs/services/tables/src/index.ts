export { TEXT_NAMES } from './column-names';
export { findColumn, isColumn, missingColumn, type ColumnQuery } from './find-column';
export { formatOf, type TableFormat } from './format';
export { rowError } from './rows';
export { writeXlsx } from './write-xlsx';
export { TABLE_LIMITS, tooLarge } from './limits';
export { readTable } from './read-table';
export { readTextRows, type TextRow } from './read-text-rows';
export { writeCsv } from './write-csv';
export { readConll } from './read-conll';
export { readSettings } from './read-settings';
export {
  readManifest,
  readPairs,
  readSummaryPairs,
  type SummaryPairOptions,
  type ManifestOptions,
  type PairOptions,
  type PairRow,
} from './read-pairs';
export { readRasaExamples } from './read-rasa';
export { checkedNames } from './archive';
export { utf8Chunks, type Chunks } from './lines';
