import { createContext, useContext, type HTMLAttributes, type ReactNode } from 'react';
import type { Filter } from './shapes';

/** A dashboard opens the reviews behind a number; a report, which cannot, quotes some. */
export type Drill = {
  open?: (filter: Filter, title: string) => void;
  quote?: (filter: Filter, count: number) => ReactNode;
};
export const DrillContext = createContext<Drill>({});

type OpenerProps = HTMLAttributes<HTMLElement> & { filter: Filter; title: string };

/** Without children it is a bar, which its title describes. */
export function Opener({ filter, title, className = 'number', ...rest }: OpenerProps): ReactNode {
  const { open } = useContext(DrillContext);
  const isBar = rest.children === undefined;
  const shared = { className, ...(isBar ? { 'aria-label': title } : { title }), ...rest };
  if (open) return <button type="button" {...shared} onClick={() => open(filter, title)} />;
  return <span {...shared} {...(isBar && { role: 'img', tabIndex: 0 })} />;
}

export function Quotes({ filter, count = 2 }: { filter: Filter; count?: number }): ReactNode {
  return useContext(DrillContext).quote?.(filter, count);
}

export function Card({ title, isWide, children }: { title: string; isWide?: boolean; children: ReactNode }): ReactNode {
  return (
    <section aria-label={title} className={isWide ? 'card across' : 'card'}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
