export type { Assistant, ChatReply } from './assistant';
export { openAssistant, openChatbot, type AssistantSettings, type ChatbotSettings } from './chatbot';
export { SHIPPED_CONFIG } from './config';
export { openRailway, type RailwaySettings } from './open-railway';
export { intentOf } from './understanding/understand';
