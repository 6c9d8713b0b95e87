export { AUDIO_LIMITS, readAudio, type AudioLimits, type AudioOptions, type AudioSource } from './read-audio';
export { openConverter, RATE, resampled, type Channels } from './resample';
export { pcmChannels, type Sound } from './sound';
