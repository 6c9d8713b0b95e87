export type { Assistant } from './assistant';
export {
  openAssistant,
  openChatbot,
  type AssistantSettings,
  type ChatbotReplies,
  type ChatbotSettings,
} from './chatbot';
export { SHIPPED_CONFIG } from './config';
export type { ChatReply } from './dialogue/chat-reply';
export { openRailway, type RailwaySettings } from './open-railway';
export { openRecognizer } from './understanding/recognizer';
export { readConversations, replay, type Replayed } from './replay';
