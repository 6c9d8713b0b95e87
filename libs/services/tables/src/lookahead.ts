/** A stream whose coming items can be inspected without consuming them. */
export class Lookahead<Item> {
  private readonly waiting: Item[] = [];

  constructor(private readonly source: AsyncGenerator<Item>) {}

  /** The item `offset` places ahead, or undefined past the end. */
  async peek(offset = 0): Promise<Item | undefined> {
    while (this.waiting.length <= offset) {
      const next = await this.source.next();
      if (next.done) return undefined;
      this.waiting.push(next.value);
    }
    return this.waiting[offset];
  }

  async sample(count: number): Promise<Item[]> {
    await this.peek(count - 1);
    return this.waiting.slice(0, count);
  }

  /** Consumes items that were already inspected. */
  drop(count: number): void {
    this.waiting.splice(0, count);
  }

  async *rest(): AsyncGenerator<Item> {
    yield* this.waiting.splice(0);
    yield* this.source;
  }

  async close(): Promise<void> {
    await this.source.return(undefined);
  }
}
