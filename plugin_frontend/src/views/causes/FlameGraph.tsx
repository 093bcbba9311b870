import { useMemo, useRef, useState } from "preact/hooks";
import type { PhaseCauses } from "../../api";
import { percent } from "../../format";
import { useNavigation } from "../../navigation";
import { type Box, isWithin, layOut } from "./flameLayout";
import type { Place } from "./PlaceName";

const ROW = 22;

interface Props {
  phase: PhaseCauses;
  colour: string;
  /** The line whose frames are outlined. */
  marked: Place | undefined;
  /** The time of a share of the phase, as text. */
  spent: (share: number) => string;
}

/** Callers are above what they call. The zoomed box and its callers take the full width. */
export function FlameGraph({ phase, colour, marked, spent }: Props) {
  const { viewState, go } = useNavigation();
  const [showsAll, zoomedId] = [viewState.frames === "all", viewState.box];
  const zoomTo = (box: string | undefined) => go({ box });
  const [pointedId, point] = useState<string>();
  const [focusedId, setFocused] = useState<string>();
  const graph = useRef<HTMLFieldSetElement>(null);
  const boxes = useMemo(() => layOut(phase.flame, !showsAll), [phase.flame, showsAll]);
  const root = boxes[0] as Box;
  const zoomed = boxes.find((box) => box.id === zoomedId) ?? root;
  const shown = boxes.filter((box) => isWithin(box, zoomed) || isWithin(zoomed, box));
  const focused = shown.find((box) => box.id === focusedId) ?? zoomed;
  const described = shown.find((box) => box.id === pointedId) ?? (zoomed === root ? undefined : zoomed);

  const label = (box: Box) =>
    box === root
      ? phase.name
      : box.names.length > 2
        ? `${box.names[0]} › … › ${box.names.at(-1)}`
        : box.names.join(" › ");
  const place = (box: Box) => (box.file ? ` at ${box.file}:${box.line}` : "");
  const amount = (box: Box) => `${percent(box.share)} of ${phase.name}, ${spent(box.share)}`;
  const move = (event: KeyboardEvent) => {
    const row = shown.filter((box) => box.depth === focused.depth);
    const targets: Record<string, Box | undefined> = {
      ArrowUp: focused.parent,
      ArrowDown: focused.children.find((box) => shown.includes(box)),
      ArrowLeft: row[row.indexOf(focused) - 1],
      ArrowRight: row[row.indexOf(focused) + 1],
    };
    if (event.key === "Escape" || event.key === "0") zoomTo(undefined);
    if (!(event.key in targets)) return;
    event.preventDefault();
    graph.current?.querySelectorAll("button")[shown.indexOf(targets[event.key] ?? focused)]?.focus();
  };
  const frame = (box: Box) => {
    const width = Math.min(box.share / (zoomed.share || 1), 1);
    const left = box.depth > zoomed.depth ? (box.start - zoomed.start) / zoomed.share : 0;
    const shortPlace = box.isOwn ? ` at ${box.file.split(/[\\/]/).at(-1)}:${box.line}` : "";
    const isMarked = box.isOwn && box.file === marked?.file && box.line === marked.line;
    return (
      <button
        key={box.id}
        type="button"
        class={[box.isOwn && "own", box.depth < zoomed.depth && "caller", isMarked && "marked"]
          .filter(Boolean)
          .join(" ")}
        style={{ top: `${box.depth * ROW}px`, left: `${left * 100}%`, width: `${width * 100}%` }}
        tabIndex={box === focused ? 0 : -1}
        aria-label={`${label(box)}${shortPlace}: ${amount(box)}`}
        onClick={() => zoomTo(box === zoomed ? box.parent?.id : box.id)}
        onMouseEnter={() => point(box.id)}
        onMouseLeave={() => point(undefined)}
        onBlur={() => point(undefined)}
        onFocus={() => {
          setFocused(box.id);
          point(box.id);
        }}
      >
        <span>
          {box.isOwn ? <b>{label(box)}</b> : label(box)}
          {shortPlace}
        </span>
      </button>
    );
  };
  const height = (Math.max(...shown.map((box) => box.depth)) + 1) * ROW;
  return (
    <div class="flame" style={{ "--phase": colour }}>
      <header>
        <h3>Flame graph</h3>
        <span class="quiet">
          <span class="phase-name">
            <i class="own" />
            your code
          </span>
          <span class="phase-name">
            <i />
            libraries
          </span>
        </span>
        {zoomed !== root && (
          <button type="button" class="link" onClick={() => zoomTo(undefined)}>
            Zoom out
          </button>
        )}
        <label data-hint="A chain of library calls is one box, unless this is ticked.">
          <input type="checkbox" checked={showsAll} onChange={() => go({ frames: showsAll ? undefined : "all" })} />
          Every library frame
        </label>
      </header>
      <div class="frames">
        <fieldset
          ref={graph}
          aria-label={`Flame graph of ${phase.name}`}
          style={{ height: `${height}px` }}
          onKeyDown={move}
        >
          {shown.map(frame)}
        </fieldset>
      </div>
      <p class="described">
        {described ? (
          <>
            <b>{amount(described)}:</b> <code>{label(described)}</code>
            {place(described)}
            {described.names.length > 1 && <span class="quiet"> ({described.names.length} frames)</span>}
          </>
        ) : (
          <span class="quiet">
            Each box is a call from the box above, and as wide as its time. Click one to zoom in.
          </span>
        )}
      </p>
    </div>
  );
}
