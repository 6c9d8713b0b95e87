const NUMBER = /(?<![A-Za-z])[\dI]*\d[\dI]*(?![A-Za-z])/g;
// The comparison is quadratic, and a page with more is a table.
const MOST_NUMBERS = 500;

/**
 * Tesseract's Hindi model reads the digit 1 as 4 or I, or drops it, which turns section 148 into 448. `witness` is
 * another reading of the page whose digits are right, whatever its letters are. Numbers are matched in their order.
 */
export function restoreOnes(witness: string, read: string): string {
  const [sure, doubtful] = [witness.match(/\d+/g) ?? [], read.match(NUMBER) ?? []];
  if (Math.max(sure.length, doubtful.length) > MOST_NUMBERS) return read;
  const misreadings = sure.map(
    (number) => new RegExp(`^${number.length > 12 ? number : number.replaceAll('1', '[14I]?')}$`),
  );
  const worth = (left: number, right: number): number =>
    misreadings[right]!.test(doubtful[left]!) ? (doubtful[left] === sure[right] ? 3 : 2) : -Infinity;
  // The worth of the best matching of what is left of both lists.
  const best = Array.from({ length: doubtful.length + 1 }, () => new Array<number>(sure.length + 1).fill(0));
  for (let left = doubtful.length - 1; left >= 0; left--) {
    for (let right = sure.length - 1; right >= 0; right--) {
      best[left]![right] = Math.max(
        best[left + 1]![right]!,
        best[left]![right + 1]!,
        best[left + 1]![right + 1]! + worth(left, right),
      );
    }
  }
  let [left, right] = [-1, 0];
  return read.replace(NUMBER, (number) => {
    for (left++; right < sure.length; right++) {
      if (best[left]![right] === best[left + 1]![right + 1]! + worth(left, right)) return sure[right++]!;
      if (best[left]![right] === best[left + 1]![right]) break;
    }
    return number;
  });
}
