import type { Finding, RunDetail } from "../../api";
import { bound, number } from "../../format";
import { type Navigation, UNZOOMED, useNavigation } from "../../navigation";
import { Card, reveal } from "../../parts/Card";
import { Term } from "../../parts/Hints";
import { Prose } from "../../parts/Prose";

export function Findings({ diagnosis: { status, message, findings } }: { diagnosis: RunDetail["diagnosis"] }) {
  const navigation = useNavigation();
  const csv = () => [
    ["kind", "title", "gain", "evidence", "advice"],
    ...findings.map((finding) => [finding.kind, finding.title, finding.gain, finding.evidence, finding.advice]),
  ];
  if (!findings.length) {
    return (
      <Card
        title="Findings"
        about={<span class={status}>{`${status === "healthy" ? "✓ " : ""}${message}`}</span>}
        wide
      />
    );
  }
  return (
    <Card title="Findings" about={findings.length > 1 && "the largest gain first"} csv={csv} wide>
      {findings.map((finding) => {
        const [label, show] = evidence(finding, navigation);
        return (
          <article key={finding.title + finding.evidence} class="finding">
            <Gain finding={finding} />
            <div>
              <h3>{finding.title}</h3>
              <p>
                <Prose text={finding.evidence} />{" "}
                {navigation.viewState.view !== "ranks" && (
                  <button type="button" class="link" onClick={show}>
                    {label} →
                  </button>
                )}
              </p>
              <p>
                <b>Next: </b>
                <Prose text={finding.advice} />
              </p>
            </div>
          </article>
        );
      })}
    </Card>
  );
}

function Gain({ finding: { gain, gain_of } }: { finding: Finding }) {
  const what = gain_of === "run" ? "whole run" : "mean step";
  const hint = gain
    ? `How much faster the ${what} would be if this cost nothing. A real fix gains less.`
    : "What this costs cannot be worked out from the step times.";
  return (
    <div class="gain">
      <Term hint={hint}>
        <small>{gain ? "at most" : "gain"}</small>
        <b>{gain ? bound(gain) : "?"}</b>
        <small>{gain ? "faster" : "not known"}</small>
      </Term>
    </div>
  );
}

function evidence({ kind, step, gain_of }: Finding, { go }: Navigation): [string, () => void] {
  const card = (title: string) => () => {
    go(UNZOOMED);
    reveal(title);
  };
  if (kind === "straggler" || kind === "imbalance") return ["See the ranks", () => go({ view: "ranks" })];
  if (kind === "slowdown") return ["See the chart", card("Phases over steps")];
  if (step !== null) return [`Open step ${number(step)}`, () => go({ view: "step", step })];
  if (kind === "memory_growth") return ["See the memory", card("Memory")];
  if (kind === "host_sync" || kind === "launch_bound") return ["See the device", card("Device")];
  if (kind === "threads") return ["See the setting", card("Setting")];
  return gain_of === "run" ? ["See the wall time", card("Wall time")] : ["See the phases", card("Phases")];
}
