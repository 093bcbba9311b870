"""Small traces with known answers. Times here are milliseconds."""

import json

from tb_steptime.importers import protos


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


def xla_trace(instructions, events):
    """An XSpace with one run of one XLA program on the CPU.

    `instructions` maps each name to (opcode, op_name, operands), operands first. `events` are (name, start, end).
    """
    ids = {name: index + 1 for index, name in enumerate(instructions)}
    program = protos.message("HloProto")()
    program.hlo_module.entry_computation_id = 1
    computation = program.hlo_module.computations.add(id=1)
    for name, (opcode, op_name, operands) in instructions.items():
        added = computation.instructions.add(name=name.encode(), opcode=opcode.encode(), id=ids[name])
        added.metadata.op_name = op_name.encode()
        added.operand_ids.extend(ids[operand] for operand in operands)

    space = protos.message("XSpace")()
    kind = space.planes.add(name=b"/host:metadata").event_metadata.add(key=1).value
    kind.name = b"jit_step"
    kind.stats.add(bytes_value=program.SerializeToString())
    host = space.planes.add(name=b"/host:CPU")
    for key, stat in enumerate([b"hlo_op", b"hlo_module", b"run_id"], 1):
        host.stat_metadata.add(key=key).value.name = stat
    for key, (name, start, end) in enumerate(events, 1):
        host.event_metadata.add(key=key).value.name = name.encode()
        times = {"offset_ps": round(start * 1e9), "duration_ps": round((end - start) * 1e9)}
        event = host.lines.add(id=key, name=b"worker").events.add(metadata_id=key, **times)
        if name in instructions:
            event.stats.add(metadata_id=1, str_value=name.encode())
            event.stats.add(metadata_id=2, str_value=b"jit_step")
            event.stats.add(metadata_id=3, int64_value=7)
    return space.SerializeToString()
