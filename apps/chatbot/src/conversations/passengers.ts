import { createHash, createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import { OPERATOR } from '@bolchal/server';
import { BolchalError } from '@bolchal/text';
import { errors, jwtVerify } from 'jose';
import type { Database } from './tables';

/** `owner` marks their rows; `conversation` is what they send to be known again. */
export type Passenger = { readonly owner: string; readonly conversation: string };

export type Claim = {
  readonly conversation?: string;
  readonly token?: string; /** The name of a trusted caller's key. */
  readonly caller?: string;
};

const SESSION = /^s\.([\w-]{22})\.([\w-]{22})$/;
const NAME = /^[^\p{Cc}\p{Cs}]{1,200}$/u;
const LEAST_SECRET_LENGTH = 32;

/** Says who a caller is: by a session of ours, a token that the operator signed, or a name from a trusted caller. */
export class Passengers {
  private constructor(
    private readonly sessionSecret: string,
    private readonly tokenSecret?: string,
  ) {}

  static async open(db: Database, tokenSecret?: string): Promise<Passengers> {
    if (tokenSecret && tokenSecret.length < LEAST_SECRET_LENGTH) {
      const problem = 'BOLCHAL_PASSENGER_SECRET is short enough to be guessed from a token.';
      throw new BolchalError('invalid_input', `${problem} Give it ${LEAST_SECRET_LENGTH} characters or more.`);
    }
    const { value } = await db
      .insertInto('chat_settings')
      .values({ name: 'session_secret', value: randomBytes(32).toString('hex') })
      .onConflict((conflict) => conflict.column('name').doUpdateSet({ name: 'session_secret' }))
      .returning('value')
      .executeTakeFirstOrThrow();
    return new Passengers(value, tokenSecret);
  }

  /** A caller who claims nothing gets a new session. */
  async identify({ conversation, token, caller }: Claim): Promise<Passenger> {
    if (token !== undefined) return named(await this.verifyToken(token));
    if (conversation === undefined) return this.session(randomBytes(16).toString('base64url'));
    const [, id, seal] = SESSION.exec(conversation) ?? [];
    if (id && timingSafeEqual(Buffer.from(seal!), Buffer.from(this.signSession(id)))) return this.session(id);
    if (caller && !id) return named(conversation, caller);
    const remedy = 'Leave "conversation" out to start one, or send the API key to name your own.';
    throw new BolchalError('unauthorized', `This server did not issue that conversation. ${remedy}`);
  }

  private signSession(id: string): string {
    return createHmac('sha256', this.sessionSecret).update(id).digest().subarray(0, 16).toString('base64url');
  }

  /** Only a hash is stored, so neither the staff nor a copy of the database can speak for the passenger. */
  private session(id: string): Passenger {
    const owner = `session:${createHash('sha256').update(id).digest('base64url')}`;
    return { owner, conversation: `s.${id}.${this.signSession(id)}` };
  }

  private async verifyToken(token: string): Promise<string> {
    if (!this.tokenSecret) {
      throw new BolchalError('unauthorized', 'This server takes no passenger tokens. Set BOLCHAL_PASSENGER_SECRET.');
    }
    try {
      const options = { algorithms: ['HS256'], requiredClaims: ['sub', 'exp'] };
      return String((await jwtVerify(token, Buffer.from(this.tokenSecret), options)).payload.sub);
    } catch (cause) {
      if (!(cause instanceof errors.JOSEError)) throw cause;
      const remedy = 'Sign a new one with HS256, "sub" and "exp".';
      throw new BolchalError('unauthorized', `The passenger token is not valid (${cause.code}). ${remedy}`, { cause });
    }
  }
}

/** Each key has passengers of its own. Tokens name the operator's. */
export function named(name: string, caller = OPERATOR): Passenger {
  if (NAME.test(name))
    return { owner: caller === OPERATOR ? `user:${name}` : `key:${caller}:${name}`, conversation: name };
  throw new BolchalError('invalid_input', "A passenger's name must be 1 to 200 characters, with no control codes.");
}
