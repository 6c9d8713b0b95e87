/** The child's side of a `Worker`: answers its parent's jobs one at a time, in order. */
export function answerInTurn<Asked>(run: (job: Asked) => Promise<object>): void {
  let previous: Promise<unknown> = Promise.resolve();
  process.on('message', (job: Asked) => {
    previous = previous
      .then(() => run(job))
      .catch((error: Error) => ({ failure: error.message }))
      .then((reply) => process.send!(reply, undefined, undefined, () => {}));
  });
  // Ctrl-C reaches the whole process group. The parent may still be finishing requests; this process ends with it.
  process.on('SIGINT', () => {}).on('SIGTERM', () => {});
}
