export { findDates, type DateOptions, type DateValue } from './dates';
export { findMoney, type Money } from './money';
export { findExpectedNumbers, findNumbers } from './numbers';
export { findPii, findSecrets, maskPii, maskSecrets, mergePii } from './pii/find-pii';
export { PII_TYPES, SECRET_TYPES, type PiiRange, type PiiSpan, type PiiType } from './pii/types';
export { findSpokenDigits, isNumberWord } from './spoken-digits';
export { findTimes, type TimeValue } from './times';
