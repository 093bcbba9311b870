import type { ComponentChildren } from "preact";
import type { RunList } from "../api";
import { Notice } from "../parts/Notice";

export function EmptyState({ list, failure }: { list: RunList; failure: ComponentChildren }) {
  // A JSON string is also a Python string, whatever the path holds.
  const directory = JSON.stringify(`${list.logdir.replace(/[\\/]+$/, "") || "logs"}/run1`);
  return (
    <main class="empty">
      {failure}
      <h1 class="title">No step times yet</h1>
      {list.problems.map((problem) => (
        <Notice key={problem}>{problem}</Notice>
      ))}
      <p>
        No run in <code>{list.logdir}</code> has any. Add these lines to your training loop, and its steps appear here
        while it runs.
      </p>
      <pre>
        {`from tb_steptime import StepTimeWriter

with StepTimeWriter(${directory}) as writer:
    for x, y in writer.steps(loader):
        with writer.phase("forward"):
            loss = criterion(model(x), y)
        with writer.phase("backward"):
            loss.backward()
        with writer.phase("optimizer"):
            optimizer.step()
            optimizer.zero_grad()`}
      </pre>
      <p>Or record a PyTorch, Lightning, Transformers or Keras script as it is:</p>
      <pre>steptime run --logdir DIR train.py</pre>
      <p>With Keras, on any backend:</p>
      <pre>
        {`from tb_steptime.keras import StepTimeCallback

model.fit(x, y, callbacks=[StepTimeCallback(log_dir=${directory})])`}
      </pre>
    </main>
  );
}
