import { wordKeys } from '../../understanding/message';
import type { Person } from '../slots';

/** What a message says about who is travelling. */
export type PartyNews = {
  readonly people: readonly Person[];
  /** Words that were taken back, such as a name. */
  readonly withdrawn: readonly string[];
  readonly verb?: 'add' | 'remove' | 'only';
  /** Whether more names are awaited. */
  readonly isShort: boolean;
  /** A traveller who is named by their place in the list. */
  readonly item?: number;
};

/** "Sita" is "Sita Devi", unless someone has just that name. Of two who fit, neither is meant. */
export function findPerson<Named extends Person>(party: readonly Named[], name = ''): Named | undefined {
  const said = wordKeys(name).join(' ');
  const fits = (fitting: (own: string) => boolean): Named[] =>
    party.filter((each) => fitting(wordKeys(each.name ?? '').join(' ')));
  const whole = fits((own) => own === said);
  const found = whole.length ? whole : fits((own) => own.startsWith(`${said} `) || said.startsWith(`${own} `));
  return said && found.length === 1 ? found[0] : undefined;
}

/** The party after a message. Nobody is dropped unless that was asked for, or a whole new list is given. */
export function editParty(party: readonly Person[], { people, withdrawn, verb, item, isShort }: PartyNews): Person[] {
  const pointedAt = item === undefined ? undefined : party.at(item);
  const refused = withdrawn.flatMap((name) => findPerson(party, name) ?? []);
  const named = people.flatMap(({ name }) => findPerson(party, name) ?? []);
  if (verb === 'remove')
    return party.filter(
      (each) => ![pointedAt, ...(refused.length && named.length ? [] : named), ...refused].includes(each),
    );
  const isWhole = people.every(({ name, age }) => name && age !== undefined);
  const isNewList =
    !verb && !isShort && !refused.length && !named.length && isWhole && people.length >= Math.max(2, party.length);
  if (isNewList) return [...people];

  const edited = new Map(party.map((each) => [each, each]));
  const added: Person[] = [];
  for (const person of people) {
    const lacking = party.find((each) =>
      (['age', 'gender'] as const).some((field) => field in person && edited.get(each)![field] === undefined),
    );
    const isRenaming = party.length === 1 && !isShort && person.age === undefined && party[0]!.age !== undefined;
    const meant = person.name
      ? (findPerson(party, person.name) ??
        (verb === 'add' ? undefined : (refused.shift() ?? pointedAt ?? (isRenaming ? party[0] : undefined))))
      : (pointedAt ?? lacking ?? (party.length === 1 ? party[0] : undefined));
    // A shorter form of a name only says who is meant.
    const keepsName = meant && named.includes(meant) && (person.name?.length ?? 0) <= meant.name!.length;
    if (meant) edited.set(meant, { ...edited.get(meant), ...person, ...(keepsName && { name: meant.name }) });
    else if (person.name) added.push(person);
  }
  const stays = (each: Person): boolean =>
    !refused.includes(each) && (verb !== 'only' || !people.length || named.includes(each));
  return [...party.filter(stays).map((each) => edited.get(each)!), ...added];
}
