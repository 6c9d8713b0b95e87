/** `not_delivered` becomes "Not delivered". */
export const titled = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1).replaceAll('_', ' ');

export const clock = (seconds: number): string =>
  new Date(seconds * 1000).toISOString().slice(seconds < 3600 ? 14 : 12, 19);

export const withoutExtension = (fileName: string): string => fileName.replace(/(?<=.)\.\w+$/, '');
