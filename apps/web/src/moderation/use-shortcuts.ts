import { useEffect } from 'react';

/** Calls `onKey` with each letter or digit that is pressed alone, outside a box for text. */
export function useShortcuts(onKey: (key: string) => void): void {
  useEffect(() => {
    function listen(event: KeyboardEvent): void {
      const isTyping = event.target instanceof HTMLInputElement && event.target.type !== 'checkbox';
      // A key that is held down must not decide the posts behind this one.
      if (isTyping || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      // By its place as well, for a keyboard that is set to an Indic script.
      const key = /^[a-z\d]$/i.test(event.key) ? event.key : /^(?:Key|Digit)(.)$/.exec(event.code)?.[1];
      if (key) onKey(key.toLowerCase());
    }
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  });
}
