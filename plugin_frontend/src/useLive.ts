import { useLayoutEffect, useState } from "preact/hooks";
import { isShown, onReload } from "./host";
import { IS_REPORT, load, type Parameters, route } from "./source";

const POLL_MS = 3000;

export interface Live<T> {
  /** The last good reply. It stays while the next is on its way, so that nothing flickers. */
  data?: T;
  /** The parameters of the request that `data` answers. */
  asked?: Parameters;
  error?: string;
}

/** Asks a route, and again every few seconds and at TensorBoard's reload. With no parameters it waits. */
export function useLive<T>(name: string, parameters: Parameters | undefined): Live<T> {
  const [live, setLive] = useState<Live<T>>({});
  const url = parameters && route(name, parameters);
  useLayoutEffect(() => {
    if (!url) return;
    const stopped = new AbortController();
    let busy = false;
    let shown: string | undefined;
    const refresh = async () => {
      if (busy) return;
      busy = true;
      try {
        const text = await load(url, stopped.signal);
        if (!stopped.signal.aborted && text !== shown) setLive({ data: JSON.parse(text), asked: parameters });
        shown = text;
      } catch (failure) {
        const error = failure instanceof Error ? failure.message : String(failure);
        const isCurrent = (old: Live<T>) => old.asked && route(name, old.asked) === url;
        if (!stopped.signal.aborted) setLive((old) => (isCurrent(old) ? { ...old, error } : { error }));
        shown = undefined;
      }
      busy = false;
    };
    refresh();
    const timer = setInterval(() => !IS_REPORT && isShown() && refresh(), POLL_MS);
    const stopListening = onReload(refresh);
    return () => {
      stopped.abort();
      clearInterval(timer);
      stopListening();
    };
  }, [url]);
  return live;
}
