export { RATING_NAMES } from './column-names';
export { findColumn, foldName, isColumn, missingColumn } from './find-column';
export { formatFromName } from './format';
export { rowError, showPlace, type Fields, type Place } from './rows';
export { writeXlsx } from './write-xlsx';
export { TABLE_LIMITS, tooLarge } from './limits';
export { readSheets, readTable, type FileOptions } from './read-table';
export type { Sheet, SheetRequest } from './sheets';
export { filledCells, findTextColumn, findTitleColumn, joinTitle, textQuery } from './text-column';
export { describeColumns, readTextRows, type TextRow, type TextRowOptions } from './read-text-rows';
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
export { utf8Chunks, type Chunks } from './bytes';
