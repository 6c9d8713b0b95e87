import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import type { StoreSettings } from './store';

export type Scratch = { readonly settings: StoreSettings; remove(): Promise<unknown> };

async function scratchFolder(): Promise<Scratch> {
  const home = await mkdtemp(join(tmpdir(), 'bolchal-'));
  return { settings: { home }, remove: () => rm(home, { recursive: true }) };
}

async function scratchDatabase(server: string): Promise<Scratch> {
  const name = `bolchal_${randomUUID().replaceAll('-', '')}`;
  const pool = new pg.Pool({ connectionString: server });
  await pool.query(`create database ${name}`);
  return {
    settings: { databaseUrl: new URL(name, server).href },
    remove: () => pool.query(`drop database ${name} with (force)`).finally(() => pool.end()),
  };
}

/** For tests: makers of an empty SQLite database, and of a PostgreSQL one where `TEST_DATABASE_URL` names a server. */
export function scratchStores(): { dialect: string; create(): Promise<Scratch> }[] {
  const server = process.env.TEST_DATABASE_URL;
  return [
    { dialect: 'SQLite', create: scratchFolder },
    ...(server ? [{ dialect: 'PostgreSQL', create: () => scratchDatabase(server) }] : []),
  ];
}
