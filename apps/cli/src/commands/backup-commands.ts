import type { Command } from 'commander';
import { storedAt } from '../options/stored-at';

export function addBackupCommands(program: Command): void {
  program
    .command('backup')
    .description('copy all stored data into a new folder, while the services run')
    .argument('<folder>')
    .action(async (folder: string) => {
      await (await import('@bolchal/store')).backUp(storedAt(), folder);
      console.error(`Backed up to "${folder}".`);
    });
  program
    .command('restore')
    .description('put a backup into an empty BOLCHAL_HOME or DATABASE_URL')
    .argument('<folder>')
    .action(async (folder: string) => {
      await (await import('@bolchal/store')).restore(storedAt(), folder);
      console.error(`Restored "${folder}".`);
    });
}
