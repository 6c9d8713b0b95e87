import type { ReactNode } from 'react';

type Props = {
  shares: Record<string, number>;
  displayName?: (key: string) => string;
  /** The class that colours a share's bar. */
  tone?: (key: string) => string;
};

export function Bars({ shares, displayName = String, tone }: Props): ReactNode {
  return (
    <div className="bars">
      {Object.entries(shares).map(([key, share]) => (
        <label key={key} className={tone?.(key) ?? 'blue'}>
          <span>{displayName(key)}</span>
          <progress value={share} />
          <span>{Math.round(share * 100)}%</span>
        </label>
      ))}
    </div>
  );
}
