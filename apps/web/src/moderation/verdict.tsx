import type { ReactNode } from 'react';
import type { Moderation, Reason } from '@bolchal/nlp';
import { HighlightedText } from '../ui/highlighted-text';

export const ACTIONS: Record<Moderation['action'], string> = { allow: 'Allow', review: 'Needs review', block: 'Block' };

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
    <HighlightedText
      text={text}
      spans={evidence.map((span) => ({ ...span, tone: 'negative', note: REASONS[span.reason] }))}
    />
  );
}
