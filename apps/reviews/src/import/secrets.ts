import { maskSecrets } from '@bolchal/values';

/** Text that both databases can hold. */
export const storable = (text: string): string => text.replaceAll('\0', ' ').trim();

/** A column's name is a label too: "482913" is a secret under "OTP". */
function maskField(name: string, value: string): string {
  const label = `${name.replace(/[_.]/g, ' ')}: `;
  const masked = maskSecrets(label + value);
  return masked.startsWith(label) ? masked.slice(label.length) : maskSecrets(value);
}

type Written = { readonly text: string; readonly product?: string; readonly fields: Readonly<Record<string, string>> };

/** A review as the service may keep it. */
export function withoutSecrets<Review extends Written>(review: Review): Review {
  const { text, product, fields } = review;
  const masked = Object.entries(fields).map(([name, value]) => [name, maskField(name, value)]);
  return {
    ...review,
    text: maskSecrets(text),
    product: product && maskSecrets(product),
    fields: Object.fromEntries(masked),
  };
}
