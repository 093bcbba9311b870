import { type ListedRun, MODES, type Mode } from "../api";
import { ANOTHER_RUN, useNavigation } from "../navigation";
import { Choice } from "../parts/Choice";
import { IS_REPORT } from "../source";
import { RunPicker } from "./RunPicker";

const CLOCK = "Device: a phase ends when the work that it queued is done. Host: when Python moves on.";
const WARMUP = "How many steps at the start of each run to keep out of its figures. Empty: found from the steps.";

export function Sidebar({ modes, all, listed }: { modes: Mode[]; all: ListedRun[]; listed: ListedRun[] }) {
  const { viewState, go } = useNavigation();
  return (
    <aside aria-label="Runs and options">
      <Choice
        label="Mode"
        options={MODES}
        enabled={modes}
        value={viewState.mode}
        onChange={(mode) => go({ ...ANOTHER_RUN, mode })}
      />
      {!IS_REPORT && all.some((run) => run.has_device_clock) && (
        <Choice
          label="Clock"
          hint={CLOCK}
          options={["device", "host"]}
          value={viewState.clock ?? "device"}
          onChange={(clock) => go({ clock })}
        />
      )}
      {!IS_REPORT && (
        <label class="field" data-hint={WARMUP}>
          <b>Warm-up steps</b>
          <input
            inputMode="numeric"
            placeholder="auto"
            value={viewState.warmup ?? ""}
            onInput={({ currentTarget: { value } }) =>
              go({ warmup: /^\d{1,15}$/.test(value) ? Number(value) : undefined })
            }
          />
        </label>
      )}
      <RunPicker runs={listed} />
    </aside>
  );
}
