import type { ListedRun } from "../api";
import { ANOTHER_RUN, useNavigation, VIEWS } from "../navigation";
import { Select } from "../parts/Select";
import { IS_REPORT } from "../source";

const TITLES = { runs: "Runs", step: "One step", compare: "Compare", ranks: "Ranks", ops: "Ops" };

export function ViewBar({ runs, open }: { runs: ListedRun[]; open: ListedRun | undefined }) {
  const { viewState, go } = useNavigation();
  const current = viewState.view ?? "runs";
  const goToStep = (event: Event) => {
    const input = event.currentTarget as HTMLInputElement;
    const digits = input.value.replace(/[,\s_]/g, "");
    if ((event as KeyboardEvent).key !== "Enter" || !/^\d{1,15}$/.test(digits)) return;
    input.value = "";
    go({ view: "step", step: Number(digits) });
  };
  return (
    <div class="view-bar">
      <nav aria-label="Views">
        {VIEWS.map((view) => (
          <button
            key={view}
            type="button"
            aria-current={view === current ? "page" : undefined}
            onClick={() => go({ view })}
          >
            {TITLES[view]}
          </button>
        ))}
      </nav>
      {open && current !== "runs" && current !== "compare" && (
        <Select
          label="Run"
          options={runs.map((run) => run.name)}
          value={open.name}
          onChange={(run) => go({ ...ANOTHER_RUN, run })}
        />
      )}
      {open && !IS_REPORT && current !== "compare" && (
        <input
          class="go-to"
          inputMode="numeric"
          placeholder="Go to step…"
          aria-label="Go to step"
          onKeyDown={goToStep}
        />
      )}
    </div>
  );
}
