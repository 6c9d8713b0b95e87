/** Maps a UTF-16 offset into `text` to the number of code points before it. */
function codePointCounter(text: string): (offset: number) => number {
  const counts = new Uint32Array(text.length + 1);
  let offset = 0;
  let count = 0;
  for (const character of text) counts[(offset += character.length)] = ++count;
  return (at) => counts[at]!;
}

/** A copy of a result in which every span counts code points, as Python and most databases do. */
export function inCodePoints<Result>(result: Result, text: string): Result {
  const convert = codePointCounter(text);
  return JSON.parse(JSON.stringify(result), function (this: object, key, value) {
    // A caller's own label may be called "start".
    return (key === 'start' || key === 'end') && 'text' in this && Number.isInteger(value) ? convert(value) : value;
  });
}
