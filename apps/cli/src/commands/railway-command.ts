import { cp } from 'node:fs/promises';
import type { DistanceUnit } from '@bolchal/railway';
import { BolchalError } from '@bolchal/text';
import { Option, type Command } from 'commander';
import { withStore } from '../options/stored-at';

const UNIT_NAMES: Record<DistanceUnit, string> = { km: 'kilometres', m: 'metres', mi: 'miles', ft: 'feet' };

const count = (number: number): string => number.toLocaleString('en');

export function addRailwayCommand(program: Command): void {
  const command = program.command('railway').description('set up the railway behind the assistant');

  command
    .command('import')
    .description('load a timetable or train profiles into the sandbox')
    .argument('<file...>', 'a GTFS feed (.zip), or profiles (.tar.gz, .jsonl, .jsonl.gz)')
    .addOption(
      new Option('--distance-unit <unit>', "the unit of a feed's distances; by default it is worked out").choices(
        Object.keys(UNIT_NAMES),
      ),
    )
    .action(async (files: string[], options: { distanceUnit?: DistanceUnit }) => {
      const { importFile } = await import('@bolchal/railway');
      await withStore(async (store) => {
        for (const file of files) {
          const { kind, trains, stations, distanceUnit, otherTrips } = await importFile(store, file, options);
          console.error(
            kind === 'timetable'
              ? `The timetable now has ${count(trains)} trains and ${count(stations)} stations. Only trains with a profile are sold.`
              : `Loaded ${count(trains)} train profiles and ${count(stations)} Hindi station names.`,
          );
          if (otherTrips) console.error(`Trips that are not by rail were left out: ${count(otherTrips)}.`);
          if (distanceUnit && !options.distanceUnit) {
            console.error(`Distances were read as ${UNIT_NAMES[distanceUnit]}; --distance-unit chooses another unit.`);
          }
        }
      });
    });

  command
    .command('config')
    .description('copy the flows, replies, FAQ and rules to a folder, to edit and give to --config')
    .argument('<folder>')
    .action(async (folder: string) => {
      const { SHIPPED_CONFIG } = await import('@bolchal/chatbot');
      await cp(SHIPPED_CONFIG, folder, { recursive: true, force: false }).catch((cause: NodeJS.ErrnoException) => {
        throw new BolchalError('invalid_input', `"${folder}" cannot be written (${cause.code}). Choose another.`, {
          cause,
        });
      });
      console.error(`The files are in "${folder}"; any that were there already are unchanged.`);
    });

  command
    .command('openapi')
    .description('print the API that your own system must serve for --railway-url')
    .action(async () => console.log(JSON.stringify((await import('@bolchal/railway')).railwayOpenApi(), undefined, 2)));
}
