import type { ReactNode } from 'react';

export function Bars({
  shares,
  displayName = String,
}: {
  shares: Record<string, number>;
  displayName?: (key: string) => string;
}): ReactNode {
  return Object.entries(shares).map(([key, share]) => (
    <label key={key} className={`bar ${key}`}>
      <span>{displayName(key)}</span>
      <progress value={share} />
      <span>{Math.round(share * 100)}%</span>
    </label>
  ));
}
