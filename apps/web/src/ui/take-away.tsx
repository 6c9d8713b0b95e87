import { Check, Copy, Download } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { ActionButton, type ButtonProps } from './actions';

const COPIED_MILLISECONDS = 2000;
// A browser may start to read a file well after the click.
const SAVING_MILLISECONDS = 60_000;

/** `navigator.clipboard` is missing on a page that is served over plain HTTP. */
async function copy(text: string): Promise<void> {
  if (navigator.clipboard) return navigator.clipboard.writeText(text);
  function fill(event: ClipboardEvent): void {
    event.clipboardData!.setData('text/plain', text);
    event.preventDefault();
  }
  document.addEventListener('copy', fill, { once: true });
  if (!document.execCommand('copy')) throw new Error('The browser did not allow copying.');
}

export function CopyButton({
  text,
  children = 'Copy',
  copiedLabel = 'Copied',
  ...button
}: ButtonProps & { text: string | (() => string); copiedLabel?: string }): ReactNode {
  const [isCopied, setCopied] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setCopied(false), COPIED_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [isCopied]);
  return (
    <ActionButton
      icon={isCopied ? Check : Copy}
      aria-live="polite"
      action={() => copy(typeof text === 'string' ? text : text()).then(() => setCopied(true))}
      explain={() => 'The browser did not allow copying. Select the text, and copy it from there.'}
      {...button}
    >
      {isCopied ? copiedLabel : children}
    </ActionButton>
  );
}

type Content = string | Blob;
type DownloadProps = Omit<ButtonProps, 'content'> & { fileName: string; content: () => Content | Promise<Content> };

export function DownloadButton({ fileName, content, children = 'Download', ...button }: DownloadProps): ReactNode {
  async function save(): Promise<void> {
    // With no type, a browser would add ".txt" to a name whose ending it does not know.
    const href = URL.createObjectURL(new Blob([await content()], { type: 'application/octet-stream' }));
    Object.assign(document.createElement('a'), { href, download: fileName }).click();
    setTimeout(() => URL.revokeObjectURL(href), SAVING_MILLISECONDS);
  }
  return (
    <ActionButton icon={Download} action={save} {...button}>
      {children}
    </ActionButton>
  );
}
