/** Without a language, it asks which one is spoken. */
export type WhisperJob = { readonly folder: string; readonly samples: Float32Array; readonly language?: string };

/** `text` is absent where the model only loops. */
export type WhisperAnswer = { readonly text?: string; readonly language?: string; readonly probability?: number };
