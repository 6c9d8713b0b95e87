import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { titled } from '../ui/wording';
import { ReplyPart, withLinks } from './cards';
import type { Labels } from './labels';
import { inIndianTime, type Message } from './messages';

type Props = {
  messages: readonly Message[];
  reader: Message['sender'];
  labels: Labels;
  onPick?: (payload: string, title: string) => void;
  /** What follows the messages. */
  children?: ReactNode;
};

export function Transcript({ messages, reader, labels, onPick, children }: Props): ReactNode {
  const log = useRef<HTMLDivElement>(null);
  const last = messages.at(-1);
  useLayoutEffect(() => {
    const element = log.current!;
    function showLast(): void {
      element.scrollTo(0, element.scrollHeight);
      // A reply that is taller than the window is read from its top.
      const top = [...element.querySelectorAll<HTMLElement>('.said')].at(-1)?.offsetTop ?? 0;
      element.scrollTo(0, Math.min(element.scrollTop, top - 12));
    }
    // It is called at once, and again when a phone's keyboard takes half the window.
    const sizes = new ResizeObserver(showLast);
    sizes.observe(element);
    return () => sizes.disconnect();
  }, [last?.number]);

  function caption({ sender, at }: Message): string | undefined {
    if (reader === 'staff') return `${titled(sender)} · ${inIndianTime(at)}`;
    return sender === 'staff' ? labels.staff : undefined;
  }
  return (
    <div className="transcript" role="log" aria-label={labels.title} ref={log} tabIndex={0}>
      {messages.map((message) => {
        const { number, sender, text, parts } = message;
        return (
          <div key={number} className={`said ${sender} ${sender === reader ? 'own' : ''}`}>
            {caption(message) && <small>{caption(message)}</small>}
            {parts?.map((part, index) => (
              <ReplyPart key={index} part={part} labels={labels} onPick={message === last ? onPick : undefined} />
            )) ?? <p dir="auto">{sender === 'passenger' ? text : withLinks(text)}</p>}
          </div>
        );
      })}
      {children}
    </div>
  );
}
