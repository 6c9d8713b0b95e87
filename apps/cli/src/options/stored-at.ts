import { homeFolder } from '@bolchal/runtime';
import type { Store, StoreSettings } from '@bolchal/store';
import { BolchalError } from '@bolchal/text';

/** An address may hold a password, so a message never repeats it. */
export function addressIn(name: string, ...protocols: string[]): string | undefined {
  const address = process.env[name] || undefined;
  if (!address || protocols.some((protocol) => address.startsWith(`${protocol}:`))) return address;
  throw new BolchalError('invalid_input', `${name} must start with ${protocols[0]}://. Correct it, or unset it.`);
}

export const storedAt = (): StoreSettings & { home: string } => ({
  databaseUrl: addressIn('DATABASE_URL', 'postgres', 'postgresql', 'socket'),
  home: homeFolder(),
});

export async function withStore<Result>(
  use: (store: Store) => Promise<Result>,
  settings: StoreSettings = storedAt(),
): Promise<Result> {
  const store = await (await import('@bolchal/store')).openStore(settings);
  try {
    return await use(store);
  } finally {
    await store.close();
  }
}
