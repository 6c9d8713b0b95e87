import { createInterface } from 'node:readline';
import type { Assistant, ChatReply } from '@bolchal/chatbot';
import type { LoadOptions } from '@bolchal/nlp';
import { BolchalError } from '@bolchal/text';
import type { Command } from 'commander';
import { chatSettings, withChatOptions, type ChatFlags } from '../options/chat-options';
import { withStore } from '../options/stored-at';
import type { Column } from '../io/formats';
import { withModelOptions, withModels } from '../options/options';
import { printable } from '../io/terminal';
import { runTextJob, textCommand, type TextFlags } from '../io/text-command';

type Flags = TextFlags & LoadOptions & ChatFlags;

const COLUMNS: Column<ChatReply>[] = [
  { name: 'text', value: ({ text }) => text },
  { name: 'intent', value: ({ intent }) => intent, width: 17 },
  {
    name: 'confidence',
    value: ({ confidence }) => confidence,
    show: ({ confidence }) => confidence.toFixed(2),
    width: 10,
  },
  { name: 'escalated', value: ({ escalated }) => escalated, width: 9 },
  { name: 'slots', value: ({ slots }) => slots, detail: true },
  { name: 'reply', value: ({ reply }) => reply },
  { name: 'done', value: ({ done }) => done, detail: true },
  { name: 'trains', value: ({ trains }) => trains, detail: true },
];

/** Apart from the service's passengers, so that a replayed log cannot reach their bookings. */
function readSender(fields: Record<string, unknown>): string {
  const sender = Object.entries(fields).find(([name]) => /^sender(?:[ _]?id)?$/i.test(name.trim()))?.[1];
  return `terminal:${JSON.stringify(String(sender ?? '').trim())}`;
}

async function converse(assistant: Assistant): Promise<void> {
  console.error('Type a message, or the number of a choice. Ctrl-D ends. No person reads this conversation.');
  const terminal = createInterface({ input: process.stdin, output: process.stdout, prompt: '> ' });
  let buttons: ChatReply['buttons'] = [];
  terminal.prompt();
  for await (const line of terminal) {
    try {
      const answer = await assistant.chat(readSender({}), buttons[Number(line) - 1]?.payload ?? line);
      buttons = answer.buttons;
      const lines = [...answer.reply.split('\n'), ...buttons.map(({ title }, index) => `  [${index + 1}] ${title}`)];
      console.log(lines.map(printable).join('\n'));
    } catch (error) {
      if (!(error instanceof BolchalError)) throw error;
      console.error(error.message);
    }
    terminal.prompt();
  }
}

export function addChatCommand(program: Command): void {
  const command = textCommand(program, 'chat', 'talk to the railway assistant, or replay rows of sender and text');
  withChatOptions(withModelOptions(command)).action(async (words: string[], flags: Flags) => {
    const settings = chatSettings(flags);
    const { openAssistant, openRailway } = await import('@bolchal/chatbot');
    const isTalk = !words.length && flags.input === undefined && process.stdin.isTTY;
    const use = (assistant: Assistant): Promise<void> =>
      isTalk
        ? converse(assistant)
        : runTextJob(
            words,
            { ...flags, maxCharacters: flags.maxMessageCharacters },
            {
              work: (text, fields) => assistant.chat(readSender(fields), text),
              columns: COLUMNS,
            },
          );
    await withModels(flags, (nlp) =>
      withStore(async (store) => {
        const railway = await openRailway(store, settings);
        // Conversations stay in memory: a replay starts afresh each time, and troubles no staff.
        await withStore(async (memory) => use(await openAssistant(nlp, railway, memory, settings)), {});
      }),
    );
  });
}
