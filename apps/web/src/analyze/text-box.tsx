import type { ReactNode } from 'react';
import { useStored, type SetStored } from '../data/stored';

const EXAMPLES = {
  Review: 'khana garam tha par packing ghatiya thi',
  Praise: 'Flipkart se kal ₹1,499 ka earphone aaya, awaaz ekdum zabardast hai',
  शिकायत: 'पुणे में 3 दिन पहले ऑर्डर किया था, अब तक नहीं पहुँचा',
  Refund: 'Refund of 2.5k still not received, pls call 98765 43210',
  Scam: 'Aapka account band hone wala hai, turant is link par KYC karein',
};

/** The first page and Analyze share it, so a text that is typed on one is there on the other. */
export const useText = (): [string, SetStored<string>] => useStored('analyze.text', EXAMPLES.Review);

export function TextBox({ rows }: { rows: number }): ReactNode {
  const [text, setText] = useText();
  return (
    <>
      <textarea
        className="text-box"
        aria-label="Text"
        placeholder="Type or paste a review or a message, in any mix of scripts"
        rows={rows}
        dir="auto"
        spellCheck={false}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      <div className="row examples" role="group" aria-label="Examples">
        <span className="hint">Try</span>
        {Object.entries(EXAMPLES).map(([name, example]) => (
          <button
            key={name}
            className="chip small"
            title={example}
            aria-pressed={text === example}
            onClick={() => setText(example)}
          >
            {name}
          </button>
        ))}
      </div>
    </>
  );
}
