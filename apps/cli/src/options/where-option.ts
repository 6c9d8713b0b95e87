import { InvalidArgumentError, Option } from 'commander';

function addCondition(condition: string, where: Record<string, string[]> = {}): Record<string, string[]> {
  const [, field, value] = /^([^=]+)=(.*)$/s.exec(condition) ?? [];
  if (!field) throw new InvalidArgumentError('Write it as FIELD=VALUE.');
  return { ...where, [field]: [...(Object.hasOwn(where, field) ? where[field]! : []), value!] };
}

export const whereOption = (description: string): Option =>
  new Option('--where <field=value>', `${description}; repeat it for more fields or values`).argParser(addCondition);
