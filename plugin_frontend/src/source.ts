// Where replies come from: TensorBoard, or the page itself in a report that `steptime report --html` wrote.

export type Parameters = Record<string, string | number | undefined>;

const held = document.getElementById("steptime-replies")?.textContent;
const stored: [string, Record<string, string>, unknown][] | undefined = held ? JSON.parse(held) : undefined;

/** A report holds only the replies for whole runs, so it hides the controls that need others, such as zooming. */
export const IS_REPORT = stored !== undefined;

/** Relative, so that --path_prefix, notebooks and proxies work. */
export function route(name: string, parameters: Parameters): string {
  const given = Object.entries(parameters).filter(([, value]) => value !== undefined);
  return `./${name}?${new URLSearchParams(given.map(([key, value]) => [key, String(value)]))}`;
}

export async function load(url: string, signal: AbortSignal): Promise<string> {
  if (stored) {
    const asked = new URLSearchParams(url.slice(url.indexOf("?")));
    const found = stored.find(
      ([name, key]) => url.startsWith(`./${name}?`) && Object.entries(key).every(([k, v]) => asked.get(k) === v),
    );
    if (!found) throw new Error("this report does not hold that. Open the logs in TensorBoard to see it.");
    return JSON.stringify(found[2]);
  }
  const response = await fetch(url, { signal });
  const text = await response.text();
  if (!response.ok) throw new Error(text.slice(0, 200) || response.statusText);
  return text;
}
