export type Options = { readonly quick: boolean; readonly data?: string; readonly schemathesis?: string };

/** A measurement. It fails nothing, since it depends on the machine. */
export const note = (what: string, result: string | number): void => console.log(`| ${what} | ${result} |`);

/** Something that must hold on any machine. */
export function check(what: string, holds: boolean, result: string | number): void {
  note(what, holds ? result : `FAILED: ${result}`);
  if (!holds) process.exitCode = 1;
}
