import { useEffect } from 'preact/hooks';

/** Files dropped anywhere on the page. Left to the browser, they would replace it. */
export function useDroppedFiles(onDrop: (files: File[]) => void): void {
  useEffect(() => {
    const listening = new AbortController();
    const take = (event: DragEvent): void => {
      if (event.defaultPrevented || !event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (event.type === 'drop') onDrop([...event.dataTransfer.files]);
    };
    for (const type of ['dragover', 'drop'] as const) addEventListener(type, take, { signal: listening.signal });
    return () => listening.abort();
  }, []);
}
