import {
  AudioLines,
  ChartColumn,
  FileText,
  Headset,
  Keyboard,
  MessagesSquare,
  ScanText,
  ShieldCheck,
  type LucideIcon,
} from 'lucide-react';
import { useCall } from '../data/queries';

type Entry = {
  readonly title: string;
  readonly group: 'Language' | 'Services' | 'Staff';
  readonly service: string;
  readonly icon: LucideIcon;
  readonly about: string;
};

/** By the first part of each one's address. */
export const PAGES = {
  analyze: {
    title: 'Analyze',
    group: 'Language',
    service: 'api',
    icon: ScanText,
    about: 'Find the opinions, problems, names and personal data in a text.',
  },
  type: {
    title: 'Type',
    group: 'Language',
    service: 'api',
    icon: Keyboard,
    about: 'Type in Latin letters, and get Hindi or another Indian language.',
  },
  summary: {
    title: 'Summary',
    group: 'Language',
    service: 'api',
    icon: FileText,
    about: 'Shorten a judgment or an article to its own key sentences.',
  },
  reviews: {
    title: 'Reviews',
    group: 'Services',
    service: 'reviews',
    icon: ChartColumn,
    about: 'See what customers complain of and praise, and since when.',
  },
  speech: {
    title: 'Speech',
    group: 'Services',
    service: 'asr',
    icon: AudioLines,
    about: 'Turn a Hindi recording into text or subtitles.',
  },
  chat: {
    title: 'Chat',
    group: 'Services',
    service: 'chatbot',
    icon: MessagesSquare,
    about: 'Find a train, book a ticket or complain, in your own words.',
  },
  desk: {
    title: 'Desk',
    group: 'Staff',
    service: 'chatbot',
    icon: Headset,
    about: 'Answer the passengers who need a person, and see their complaints.',
  },
  moderate: {
    title: 'Moderate',
    group: 'Staff',
    service: 'moderation',
    icon: ShieldCheck,
    about: 'Decide the posts that the model was not sure of.',
  },
} as const satisfies Record<string, Entry>;

export type PageName = keyof typeof PAGES;

/** The pages whose services this server runs, once it has said which. */
export function useServedPages(): PageName[] | undefined {
  const { data } = useCall('GET /health', {}, { staleTime: Infinity, retry: true });
  return data && (Object.keys(PAGES) as PageName[]).filter((name) => data.services.includes(PAGES[name].service));
}
