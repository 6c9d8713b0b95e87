/** The form's fields of an import, with the title of each one's box. */
export const BOXES = {
  column: 'Text',
  titleColumn: 'Title',
  ratingColumn: 'Rating',
  dateColumn: 'Date',
  productColumn: 'Product',
  idColumn: 'Id',
  sheet: 'Sheet',
  encoding: 'Encoding',
};

/** The server's advice names the command's options, which on this page are boxes. */
export function inPageWords(advice: string): string {
  return advice
    .replace(/give (--\w+-(?:column|order)) (none|\w+-first)/g, 'set $1 to “$2”')
    .replace(/--date-order/g, 'the date order')
    .replace(/--(?:(\w+)-)?column|--(sheet|encoding)/g, (_, role, other) => `the ${role ?? other ?? 'text'} box`);
}
