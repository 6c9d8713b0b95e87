/** Says why opening a saved index or classifier takes a while. */
export function announceRemaking(path: string, texts: number): void {
  const cause = `"${path}" rests on other models, and is being made anew from its ${texts.toLocaleString('en')} texts.`;
  process.emitWarning(`${cause} Save it again to spare this wait.`, 'Bolchal');
}
