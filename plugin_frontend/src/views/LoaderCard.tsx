import type { Loader } from "../api";
import { duration, number, percent, rate } from "../format";
import { Card } from "../parts/Card";

/** What a batch costs to load, beside what the loop waited for it. */
export function LoaderCard({ loader: { alone, wait, hidden, headroom } }: { loader: Loader }) {
  const facts = [
    ["Loader alone, mean", duration(alone.mean)],
    ["p95", duration(alone.p95)],
    ["First batch", duration(alone.first)],
    ["Batches a second", alone.mean ? rate(1 / alone.mean) : "–"],
    ["The loop waited", duration(wait)],
    ["Hidden behind other work", `${duration(hidden)} (${percent(alone.mean ? hidden / alone.mean : 0, 0)})`],
  ];
  return (
    <Card title="Loader" about={`${number(alone.batches)} batches drawn with no model`} wide>
      <dl class="figures">
        {facts.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {headroom !== null && (
        <p class="quiet">
          Headroom {number(headroom, 2)}×:{" "}
          {headroom >= 1
            ? "the loader is faster than the rest of the step by this factor, so prefetching can hide it."
            : "the loader is slower than the rest of the step, so prefetching alone cannot hide it."}
        </p>
      )}
    </Card>
  );
}
