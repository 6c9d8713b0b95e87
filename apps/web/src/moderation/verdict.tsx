import type { ReactNode } from 'react';
import type { Moderation, Reason } from '@bolchal/nlp';
import { marked } from '../marked';

const REASONS: Record<Reason, string> = {
  abuse: 'abuse',
  hate: 'hate',
  threat: 'threat',
  sexual: 'sexual content',
  spam: 'spam or scam',
  self_harm: 'risk of self-harm',
  illicit: 'illegal trade',
  doxxing: "another person's whereabouts",
  obscenity: 'obscenity',
  block_list: 'block list',
  personal_data: 'personal data',
  language: 'a language that the model does not cover',
};

export const listReasons = ({ reasons }: Moderation): string => reasons.map((reason) => REASONS[reason]).join(', ');

export function Evidence({ text, evidence }: Pick<Moderation, 'evidence'> & { text: string }): ReactNode {
  return (
    <p className="highlighted" dir="auto">
      {marked(text, evidence, (span) => (
        <mark key={span.start} className="negative" data-note={REASONS[span.reason]}>
          {span.text}
        </mark>
      ))}
    </p>
  );
}
