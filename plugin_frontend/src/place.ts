// What the tab shows. It lives in the address, as `p.steptime.<key>=`, which TensorBoard leaves to plugins.
import { createContext } from "preact";
import { useCallback, useContext, useEffect, useState } from "preact/hooks";
import { MODES, type Mode } from "./api";
import { page } from "./host";
import type { Parameters } from "./source";

export const VIEWS = ["runs", "step", "compare", "ranks", "ops"] as const;
export const SORTS = ["name", "step time", "throughput", "gain"] as const;
const CHOICES = {
  view: VIEWS,
  mode: MODES,
  clock: ["device", "host"],
  scale: ["milliseconds", "shares"],
  sort: SORTS,
  axis: ["steps", "wall time"],
} as const;
const NUMBERS = ["first", "last", "step", "rank", "warmup"] as const;
const TEXTS = ["run", "filter", "hidden", "baseline", "candidate", "metric", "phase"] as const;
const PREFIX = "p.steptime.";

export type Place = { [K in keyof typeof CHOICES]?: (typeof CHOICES)[K][number] } & {
  [K in (typeof NUMBERS)[number]]?: number;
} & { [K in (typeof TEXTS)[number]]?: string };

/** What belongs to one run and mode, and so is dropped with them. */
export const UNZOOMED: Place = { first: undefined, last: undefined };
export const ANOTHER_RUN: Place = { ...UNZOOMED, step: undefined, rank: undefined, metric: undefined };

function read(): Place {
  const given = new URLSearchParams(page.location.hash.slice(1));
  const place: Record<string, unknown> = {};
  const get = (key: string) => given.get(PREFIX + key) ?? undefined;
  for (const [key, options] of Object.entries(CHOICES)) place[key] = options.find((each) => each === get(key));
  for (const key of NUMBERS) place[key] = /^\d{1,15}$/.test(get(key) ?? "") ? Number(get(key)) : undefined;
  for (const key of TEXTS) place[key] = get(key);
  return place;
}

function write(place: Place, isNewPage: boolean): void {
  const theirs = page.location.hash.slice(1).split("&");
  const ours = Object.entries(place).filter(([, value]) => value !== undefined && value !== "");
  const parts = [
    ...theirs.filter((part) => part && !part.startsWith(PREFIX)),
    ...ours.map(([key, value]) => `${PREFIX}${key}=${encodeURIComponent(value)}`),
  ];
  const address = new URL(page.location.href);
  address.hash = parts.join("&");
  try {
    page.history[isNewPage ? "pushState" : "replaceState"](page.history.state, "", address);
  } catch {
    // A sandboxed frame may refuse. The view works all the same.
  }
}

export function useAddress(): [Place, (change: Place) => void] {
  const [place, setPlace] = useState(read);
  useEffect(() => {
    const follow = () => (page === window || page.location.hash.startsWith("#steptime")) && setPlace(read());
    page.addEventListener("hashchange", follow);
    return () => page.removeEventListener("hashchange", follow);
  }, []);
  const go = useCallback((change: Place) => {
    setPlace((old) => {
      const next = { ...old, ...change };
      write(next, (next.view ?? "runs") !== (old.view ?? "runs"));
      return next;
    });
  }, []);
  return [place, go];
}

export interface Navigation {
  place: Place & { mode: Mode };
  go: (change: Place) => void;
  /** The parameters that every route about the open run takes. */
  about: Parameters;
  dark: boolean;
}

export const NavigationContext = createContext<Navigation>({
  place: { mode: "train" },
  go: () => {},
  about: {},
  dark: false,
});

export function useNavigation(): Navigation {
  return useContext(NavigationContext);
}
