import { Undo2, type LucideIcon } from 'lucide-react';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { useAction } from '../data/queries';
import { ErrorNote, Spinner } from './feedback';
import { Modal } from './modal';

export type ButtonProps = Omit<ComponentProps<'button'>, 'onClick'> & { icon?: LucideIcon };
type ActionProps = ButtonProps & { action: () => unknown; refreshes?: string; explain?: (error: Error) => string };

/** Runs `action` once however often it is clicked, and shows a failure right after itself. */
export function ActionButton({ action, refreshes, explain, icon: Icon, children, ...button }: ActionProps): ReactNode {
  const { run, isPending, error } = useAction(action, refreshes);
  return (
    <>
      <button type="button" aria-busy={isPending} onClick={({ detail }) => detail < 2 && run()} {...button}>
        {isPending ? <Spinner /> : Icon && <Icon />}
        {children}
      </button>
      <ErrorNote error={error} explain={explain} />
    </>
  );
}

type ConfirmProps = ActionProps & { question: string; consequence: string; yes: string; no?: string };

/** For what cannot be undone: it asks first, and a failure is shown with the question. */
export function ConfirmButton(props: ConfirmProps): ReactNode {
  const {
    question,
    consequence,
    yes,
    no = 'Cancel',
    action,
    refreshes,
    explain,
    icon: Icon,
    children,
    ...button
  } = props;
  const [isAsking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  async function confirm(): Promise<void> {
    await action();
    close();
  }
  return (
    <>
      <button type="button" aria-haspopup="dialog" onClick={() => setAsking(true)} {...button}>
        {Icon && <Icon />}
        {children}
      </button>
      {isAsking && (
        <Modal title={question} onClose={close} isSmall>
          <p>{consequence}</p>
          <div className="row end">
            <button type="button" data-first onClick={close}>
              {no}
            </button>
            <ActionButton className="danger" action={confirm} refreshes={refreshes} explain={explain}>
              {yes}
            </ActionButton>
          </div>
        </Modal>
      )}
    </>
  );
}

type UndoProps = { undo: () => unknown; refreshes?: string; children: ReactNode };

/** Says what was just done, with a button that takes it back. Draw it where the action was. */
export function UndoNote({ undo, refreshes, children }: UndoProps): ReactNode {
  return (
    <div role="status" className="notice">
      <span>{children}</span>
      <ActionButton className="small" icon={Undo2} action={undo} refreshes={refreshes}>
        Undo
      </ActionButton>
    </div>
  );
}
