import { X } from 'lucide-react';
import { useId, useLayoutEffect, useRef, type ReactNode } from 'react';

type Props = { title: ReactNode; onClose: () => void; isSmall?: boolean; closeLabel?: string; children: ReactNode };

/** Open for as long as it is drawn. It holds the focus, and gives it back when it goes. */
export function Modal({ title, onClose, isSmall, closeLabel = 'Close', children }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    element.querySelector<HTMLElement>('[data-first]')?.focus();
    return () => element.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      className={isSmall ? 'modal small' : 'modal'}
      aria-labelledby={titleId}
      // A file input's own cancel event bubbles up to here.
      onCancel={(event) => event.target === dialog.current && onClose()}
    >
      <header>
        <h2 id={titleId}>{title}</h2>
        <button type="button" className="ghost icon" aria-label={closeLabel} onClick={onClose}>
          <X />
        </button>
      </header>
      {children}
    </dialog>
  );
}
