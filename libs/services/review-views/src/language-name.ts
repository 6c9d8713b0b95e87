const languages = new Intl.DisplayNames('en-IN', { type: 'language' });
const scripts = new Intl.DisplayNames('en-IN', { type: 'script' });

export const languageName = (code: string): string => (code === 'und' ? 'Undetermined' : (languages.of(code) ?? code));
export const scriptName = (code: string): string => scripts.of(code) ?? code;
