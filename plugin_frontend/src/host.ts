// What the tab takes from the TensorBoard page around it: the address, the theme and the reload button.
import { useEffect, useState } from "preact/hooks";

/** TensorBoard's window, or in a report our own. */
export const page: Window = window.frameElement ? window.parent : window;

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

/** TensorBoard's theme, or in a report the system's. */
export function useDarkTheme(): boolean {
  const [system] = useState(() => matchMedia("(prefers-color-scheme: dark)"));
  const isDark = () => (page === window ? system.matches : page.document.body.classList.contains("dark-mode"));
  const [dark, setDark] = useState(isDark);
  useEffect(() => {
    const follow = () => setDark(isDark());
    const observer = new MutationObserver(follow);
    observer.observe(page.document.body, { attributeFilter: ["class"] });
    system.addEventListener("change", follow);
    return () => {
      observer.disconnect();
      system.removeEventListener("change", follow);
    };
  }, []);
  document.documentElement.classList.toggle("dark", dark);
  return dark;
}
