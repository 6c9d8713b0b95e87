import type { ReactNode } from 'react';

export function Bars({
  shares,
  nameOf = String,
}: {
  shares: Record<string, number>;
  nameOf?: (key: string) => string;
}): ReactNode {
  return Object.entries(shares).map(([key, share]) => (
    <label key={key} className={`bar ${key}`}>
      <span>{nameOf(key)}</span>
      <progress value={share} />
      <span>{Math.round(share * 100)}%</span>
    </label>
  ));
}
