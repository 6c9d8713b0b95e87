import { complaintFields } from './model';
import { OPTIONAL_OPERATIONS, Refusal, type Output, type Railway } from './railway';

const COMPLAINT_FIELDS: string[] = complaintFields.keyof().options;

/** Sends a railway only the operations and fields that its latest `about` declared, since it might misread others. */
export function keepToAbilities(railway: Railway): Railway {
  let latest: Output<'about'> | undefined;
  const about = async (): Promise<Output<'about'>> => (latest = await railway.about({}));
  const abilities = async (): Promise<Output<'about'>> => latest ?? about();

  const optional = (Object.keys(OPTIONAL_OPERATIONS) as (keyof typeof OPTIONAL_OPERATIONS)[]).map((name) => [
    name,
    async (input: never) => {
      if (!(await abilities()).operations?.includes(name)) throw new Refusal('not_offered');
      return railway[name](input);
    },
  ]);

  const book: Railway['book'] = async (request) => {
    const hasWishes = request.travellers.some(({ berthPreference }) => berthPreference);
    if (!hasWishes || (await abilities()).berthPreference) return railway.book(request);
    return railway.book({ ...request, travellers: request.travellers.map(({ berthPreference, ...rest }) => rest) });
  };

  const complain: Railway['complain'] = async (request) => {
    const fields = Object.entries(request).filter(([name, value]) => value && COMPLAINT_FIELDS.includes(name));
    if (!fields.length || (await abilities()).complaintFields) return railway.complain(request);
    const { passenger, idempotencyKey, pnr, train, coach } = request;
    const details = [request.details, ...fields.map(([name, value]) => `${name}: ${value}`)].join('\n');
    return railway.complain({ passenger, idempotencyKey, pnr, train, coach, details });
  };

  return { ...railway, ...Object.fromEntries(optional), about, book, complain };
}
