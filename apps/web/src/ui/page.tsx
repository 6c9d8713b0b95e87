import type { ReactNode } from 'react';

type PageProps = {
  title: string;
  /** One sentence on what the page is for. */
  about?: ReactNode;
  /** Controls beside the title. */
  tools?: ReactNode;
  width?: 'narrow' | 'usual' | 'wide';
  /** Whether it takes exactly the window's height, and its parts scroll by themselves. */
  fills?: boolean;
  lang?: string;
  children?: ReactNode;
};

export function Page({ title, about, tools, width = 'usual', fills, lang, children }: PageProps): ReactNode {
  return (
    <div className="page" data-width={width} data-fills={fills} lang={lang}>
      <title>{`${title} · Bolchal`}</title>
      <header>
        <div>
          <h1>{title}</h1>
          {about && <p>{about}</p>}
        </div>
        {tools && <div className="row">{tools}</div>}
      </header>
      {children}
    </div>
  );
}

type CardProps = { title: string; tools?: ReactNode; className?: string; children?: ReactNode };

export function Card({ title, tools, className = '', children }: CardProps): ReactNode {
  return (
    <section aria-label={title} className={`card ${className}`}>
      <header>
        <h2>{title}</h2>
        {tools && <div className="row">{tools}</div>}
      </header>
      {children}
    </section>
  );
}

type TabsProps<Name> = {
  label: string;
  options: readonly (readonly [name: Name, title: ReactNode])[];
  chosen: Name;
  onChoose: (name: Name) => void;
};

/** A few views of one thing, of which one is shown. */
export function Tabs<Name extends string>({ label, options, chosen, onChoose }: TabsProps<Name>): ReactNode {
  return (
    <div className="tabs" role="group" aria-label={label}>
      {options.map(([name, title]) => (
        <button key={name} type="button" aria-pressed={name === chosen} onClick={() => onChoose(name)}>
          {title}
        </button>
      ))}
    </div>
  );
}
