import { BolchalError } from '@bolchal/text';

const SYSTEMS: Record<string, string> = { darwin: 'macOS', win32: 'Windows', linux: 'Linux' };

function platformName(): string {
  const { header } = process.report.getReport() as { header: { glibcVersionRuntime?: string } };
  const library = header.glibcVersionRuntime ? `glibc ${header.glibcVersionRuntime}` : 'musl, as on Alpine';
  const system = `${SYSTEMS[process.platform] ?? process.platform} ${process.arch}`;
  return process.platform === 'linux' ? `${system} with ${library}` : system;
}

/** For a package whose native code could not be loaded. `supported` is a sentence on where it can be. */
export function platformError(name: string, supported: string, reason: string): BolchalError {
  const problem = `${name} cannot be loaded on ${platformName()} (${reason.split('\n')[0]}).`;
  return new BolchalError('unavailable', `${problem} ${supported} On one of those, install Bolchal again.`);
}
