import { useEffect, useState } from "preact/hooks";
import { isShown, onReload } from "./host";

const POLL_MS = 3000;

export interface Live<T> {
  /** The last good reply. It stays while the next is on its way, so that nothing flickers. */
  data?: T;
  error?: string;
}

/** Fetches a route, and again every few seconds and at TensorBoard's reload. */
export function useLive<T>(url: string): Live<T> {
  const [live, setLive] = useState<Live<T>>({});
  useEffect(() => {
    let current = true;
    let busy = false;
    let shown: string | undefined;
    const load = async () => {
      if (busy) return;
      busy = true;
      try {
        const response = await fetch(url);
        const text = await response.text();
        if (!response.ok) throw new Error(text.slice(0, 200) || response.statusText);
        if (current && text !== shown) setLive({ data: JSON.parse(text) });
        shown = text;
      } catch (error) {
        shown = undefined;
        if (current) setLive((old) => ({ ...old, error: error instanceof Error ? error.message : String(error) }));
      }
      busy = false;
    };
    load();
    const timer = setInterval(() => isShown() && load(), POLL_MS);
    const stopListening = onReload(load);
    return () => {
      current = false;
      clearInterval(timer);
      stopListening();
    };
  }, [url]);
  return live;
}
