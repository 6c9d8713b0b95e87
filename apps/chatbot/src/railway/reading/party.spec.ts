import fc from 'fast-check';
import { editParty } from './party';

const ASHA = { name: 'Asha Rao', age: 34, gender: 'F' };
const OM = { name: 'Om', age: 8 };
const UMA = { name: 'Uma', age: 60 };
const news = (people, more) => ({ people, withdrawn: [], isShort: false, ...more });

test.each([
  ['a first name corrects an age', [ASHA, OM], news([{ name: 'asha', age: 35 }]), [{ ...ASHA, age: 35 }, OM]],
  ['a new name is added', [ASHA, OM], news([UMA]), [ASHA, OM, UMA]],
  [
    'a withdrawn name is replaced',
    [ASHA, OM],
    news([{ name: 'Omi' }], { withdrawn: ['Om'] }),
    [ASHA, { ...OM, name: 'Omi' }],
  ],
  ['a bare age goes to whoever lacks one', [ASHA, { name: 'Om' }], news([{ age: 8 }]), [ASHA, OM]],
  ['the last is removed', [ASHA, OM], news([], { verb: 'remove', item: -1 }), [ASHA]],
  ['only one is kept', [ASHA, OM], news([{ name: 'Om' }], { verb: 'only' }), [OM]],
  ['a whole new list replaces the old', [ASHA], news([OM, UMA]), [OM, UMA]],
  ['the rest of a party joins it', [ASHA], news([OM, UMA], { isShort: true }), [ASHA, OM, UMA]],
])('%s', (_, party, said, expected) => {
  expect(editParty(party, said)).toEqual(expected);
});

test('a message about one person never costs the others their place', () => {
  const person = fc.record({ name: fc.constantFrom('Om', 'Zoya', 'Asha'), age: fc.nat(99) }, { requiredKeys: [] });
  const property = fc.property(person, fc.constantFrom(undefined, 'add'), (said, verb) => {
    const party = editParty([ASHA, OM, UMA], news([said], { verb }));
    expect(party.slice(0, 3).map(({ name }) => name)).toEqual(['Asha Rao', 'Om', 'Uma']);
  });
  fc.assert(property, { seed: 1 });
});
