// What the tab takes from the TensorBoard page around it: the theme and the reload button.
import { useEffect, useState } from "preact/hooks";

const RELOAD = "steptime-reload";

if (window.frameElement) {
  Object.assign(window.frameElement, { reload: () => window.dispatchEvent(new Event(RELOAD)) });
}

/** Returns the function that stops listening. */
export function onReload(listener: () => void): () => void {
  window.addEventListener(RELOAD, listener);
  return () => window.removeEventListener(RELOAD, listener);
}

/** False while another dashboard or another browser tab is in front. */
export function isShown(): boolean {
  return !document.hidden && (window.frameElement?.getBoundingClientRect().height ?? 1) > 0;
}

export function useDarkTheme(): boolean {
  const body = window.frameElement?.ownerDocument.body ?? document.body;
  const [dark, setDark] = useState(body.classList.contains("dark-mode"));
  useEffect(() => {
    const observer = new MutationObserver(() => setDark(body.classList.contains("dark-mode")));
    observer.observe(body, { attributeFilter: ["class"] });
    return () => observer.disconnect();
  }, [body]);
  document.documentElement.classList.toggle("dark", dark);
  return dark;
}
