import { entitiesOfTags, type TypedRange } from './entity-f1';

export type TaggedToken = { readonly text: string; readonly tag: string };
export type LabelledSentence = { readonly text: string; readonly entities: TypedRange[] };

const TYPES: Readonly<Record<string, RegExp>> = {
  PER: /^(?:PER|PERS|PERSON|NEP)$/,
  ORG: /^(?:ORG|ORGANI[SZ]ATION|NEO)$/,
  LOC: /^(?:LOC|LOCATION|GPE|NEL)$/,
  DATE: /^DATE$/,
  CUR: /^(?:CUR|MONEY|CURRENCY)$/,
};

/** Rewrites IOB1, IOB2, BIOES, BILOU or bare tags as IOB2 in our types; any other type becomes `O`. */
function inIob2(tags: readonly string[]): string[] {
  let open: string | undefined;
  return tags.map((tag) => {
    const [, edge = 'I', name = ''] = /^(?:([BIESLU]?)[-_])?(.*)$/.exec(tag.toUpperCase()) ?? [];
    const type = Object.keys(TYPES).find((known) => TYPES[known]!.test(name));
    const continues = type === open && !/[BSU]/.test(edge);
    open = /[ESLU]/.test(edge) ? undefined : type;
    return type ? `${continues ? 'I' : 'B'}-${type}` : 'O';
  });
}

/** Joins tokens with spaces, and gives their entities as ranges of that text. */
export function labelledSentence(tokens: readonly TaggedToken[]): LabelledSentence {
  const text = tokens.map((token) => token.text).join(' ');
  const starts = [0];
  for (const token of tokens) starts.push(starts.at(-1)! + token.text.length + 1);
  const entities = entitiesOfTags(inIob2(tokens.map(({ tag }) => tag))).map(({ type, start, end }) => {
    // Files often leave a danda or a comma on a name's last token.
    const name = text.slice(starts[start], starts[end]! - 1).replace(/(?<=.)[।,]$/, '');
    return { type, start: starts[start]!, end: starts[start]! + name.length };
  });
  return { text, entities };
}
