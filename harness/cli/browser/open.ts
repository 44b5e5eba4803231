/** Only for someone at a terminal. The address has been printed, so a machine with no browser loses nothing. */
export async function openInBrowser(url: string): Promise<void> {
  if (!process.stderr.isTTY) return;
  const { default: open } = await import('open');
  await open(url).catch(() => console.error('No browser could be started; open that address yourself.'));
}
