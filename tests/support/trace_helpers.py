"""Small Kineto traces with known answers. Times here are milliseconds."""

import json


def span(name, start, end, category="cpu_op", thread=1, /, **args):
    times = {"ts": 1.7e15 + start * 1000, "dur": (end - start) * 1000}
    return {"ph": "X", "cat": category, "name": name, "pid": 9, "tid": thread, **times, "args": args}


def note(name, start, end, thread=1):
    return span(name, start, end, "user_annotation", thread)


def kernel(name, launched, start, end, stream=7, thread=1):
    link = round(launched * 1000) + 1
    call = span("cudaLaunchKernel", launched, launched + 0.5, "cuda_runtime", thread, correlation=link)
    return [call, span(name, start, end, "kernel", stream, correlation=link)]


def step(number, at, marked=True, loader=True):
    """100 ms: data 20, forward 30, backward 40, optimizer 8, and 2 of nothing."""
    return [
        *[note(f"ProfilerStep#{number}", at, at + 100)] * marked,
        *[note("enumerate(DataLoader)#_SingleProcessDataLoaderIter.__next__", at, at + 20)] * loader,
        span("aten::linear", at + 21, at + 45),
        span("aten::addmm", at + 22, at + 42),
        span("autograd::engine::evaluate_function: AddmmBackward0", at + 50, at + 60),
        span("autograd::engine::evaluate_function: torch::autograd::AccumulateGrad", at + 80, at + 90),
        note("Optimizer.step#SGD.step", at + 90, at + 98),
        span("aten::add_", at + 91, at + 97),
    ]


def steps(count=3, first=5, **options):
    return [event for index in range(count) for event in step(first + index, 100 * index, **options)]


def as_json(events, **header):
    return json.dumps({"schemaVersion": 1, **header, "traceEvents": events, "traceName": "x"}, indent=1).encode()
