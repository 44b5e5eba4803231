const CONFIRM_MS = 1500;

/** Makes a button copy an element's text. */
export function copyOnClick(button: HTMLElement, source: Element): void {
  const label = button.textContent;
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(source.textContent ?? '');
      button.textContent = 'Copied';
    } catch {
      // A page served over plain http has no clipboard.
      getSelection()?.selectAllChildren(source);
      button.textContent = 'Selected';
    }
    setTimeout(() => button.replaceChildren(label ?? ''), CONFIRM_MS);
  };
}
