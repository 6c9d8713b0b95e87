import type { ApiReplies } from '@bolchal/api';
import type { AsrReplies } from '@bolchal/asr';
import type { ChatbotReplies } from '@bolchal/chatbot';
import type { ModerationReplies } from '@bolchal/moderation';
import type { ReviewsReplies } from '@bolchal/reviews';
import type { Health } from '@bolchal/server';

type Replies = ApiReplies &
  AsrReplies &
  ChatbotReplies &
  ModerationReplies &
  ReviewsReplies & { 'GET /health': Health };

/** A method and a path, as the route declares them: `GET /v1/audio/jobs/:id`. */
export type RouteName = keyof Replies;
export type Reply<Name extends RouteName> = Replies[Name];
