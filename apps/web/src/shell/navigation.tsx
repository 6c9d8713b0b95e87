import { Braces, Menu, X } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { useStored } from '../data/stored';
import { PAGES, type PageName } from './page-table';

/** A side bar on a wide screen, and a menu on a phone. Each link leads back to where its page was left. */
export function Navigation({ pages }: { pages: readonly PageName[] }): ReactNode {
  const { pathname, search } = useLocation();
  const current = pathname.split('/')[1]!;
  const [leftAt, setLeftAt] = useStored<Record<string, string>>('left-at', {});
  const [isOpen, setOpen] = useState(false);
  useEffect(
    () => setLeftAt((last) => ({ ...last, [current]: pathname + search })),
    [current, pathname, search, setLeftAt],
  );

  const groups = [...new Set(pages.map((name) => PAGES[name].group))];
  function link(name: PageName): ReactNode {
    const { title, icon: Icon } = PAGES[name];
    const isCurrent = name === current;
    return (
      <Link key={name} to={leftAt[name] ?? `/${name}`} aria-current={isCurrent ? 'page' : undefined}>
        <Icon /> {title}
      </Link>
    );
  }
  return (
    <header className="navigation" data-open={isOpen} onKeyDown={({ key }) => key === 'Escape' && setOpen(false)}>
      <Link to="/" className="brand" onClick={() => setOpen(false)}>
        <span aria-hidden>बो</span> Bolchal
      </Link>
      <button className="ghost icon" aria-label="Menu" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {isOpen ? <X /> : <Menu />}
      </button>
      <nav aria-label="Pages" onClick={() => setOpen(false)}>
        {groups.map((group) => (
          <div key={group} role="group" aria-label={group}>
            <small aria-hidden>{group}</small>
            {pages.filter((name) => PAGES[name].group === group).map(link)}
          </div>
        ))}
        <a href="openapi.json">
          <Braces /> API reference
        </a>
      </nav>
    </header>
  );
}
