import { Upload } from 'lucide-react';
import { useState, type DragEvent, type ReactNode } from 'react';

type Props = {
  /** The file input's name, for a screen reader. */
  label: string;
  title: string;
  hint: string;
  accept?: string;
  onFile: (file: File) => void;
  /** Other ways to give the same thing, beside the button. */
  children?: ReactNode;
};

type ButtonProps = Omit<Props, 'title' | 'hint'> & { className?: string };

export function FileButton({ label, accept, onFile, className = '', children }: ButtonProps): ReactNode {
  return (
    <label className={`button ${className}`}>
      {children}
      {/* Always empty, so that the same file can be chosen again. */}
      <input
        type="file"
        className="unseen"
        aria-label={label}
        accept={accept}
        value=""
        onChange={({ target }) => target.files?.[0] && onFile(target.files[0])}
      />
    </label>
  );
}

export function FileDrop({ label, title, hint, accept, onFile, children }: Props): ReactNode {
  const [isOver, setOver] = useState(false);
  function hover(event: DragEvent): void {
    event.preventDefault();
    setOver(event.type === 'dragover');
  }
  function drop(event: DragEvent): void {
    hover(event);
    const [file] = event.dataTransfer.files;
    if (file) onFile(file);
  }
  return (
    <div className="file-drop" data-over={isOver} onDragOver={hover} onDragLeave={hover} onDrop={drop}>
      <Upload />
      <strong>{title}</strong>
      <p className="hint">{hint}</p>
      <div className="row">
        <FileButton className="primary" label={label} accept={accept} onFile={onFile}>
          Choose a file
        </FileButton>
        {children}
      </div>
    </div>
  );
}
