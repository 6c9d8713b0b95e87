/** So many `hits` among so many `reviews`. */
export type Share = { readonly hits: number; readonly reviews: number };

export const rate = ({ hits, reviews }: Share): number => hits / reviews;

export const without = (whole: Share, part: Share): Share => ({
  hits: whole.hits - part.hits,
  reviews: whole.reviews - part.reviews,
});

export const together = (shares: readonly Share[]): Share => ({
  hits: shares.reduce((sum, { hits }) => sum + hits, 0),
  reviews: shares.reduce((sum, { reviews }) => sum + reviews, 0),
});

const logLikelihood = ({ hits, reviews }: Share): number =>
  [hits, reviews - hits].reduce((sum, count) => sum + (count > 0 ? count * Math.log(count / reviews) : 0), 0);

/** The G-test's statistic for two shares being one. It is negative when the first is the smaller. */
export function surprise(first: Share, second: Share): number {
  const statistic = 2 * (logLikelihood(first) + logLikelihood(second) - logLikelihood(together([first, second])));
  return rate(first) < rate(second) ? -statistic : statistic;
}

/** What the greatest of so many statistics passes by chance in fewer than one data set of twenty. */
export const beyondChance = (tests: number): number => 3.5 + 2 * Math.log(tests);

export const fourPlaces = (value: number): number => Number(value.toFixed(4));
