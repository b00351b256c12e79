"""Runs the Python that tt-lower writes for our own cases on the real library, with a mock chip.

    check.py [PATTERN]

The lowered op cases and examples must run. What the library does with each part of tests/rules is written to
verdicts.tsv, which tests/unit/library.c holds the simulator to. With a pattern, only the files whose path holds it are
tried, and nothing is written. See docs/ttnn.md.
"""

import json
import os
import re
import signal
import subprocess
import sys
import tempfile
import zlib
from dataclasses import dataclass
from pathlib import Path

import mock

TESTS = Path(__file__).resolve().parents[1]
MEMORIES = ("DRAM", "L1")


@dataclass
class Case:
    place: str
    script: str
    key: str = ""  # Of a part of tests/rules; a lowered program has none.


def parts_of(folder, pattern):
    for path in sorted(folder.glob("*.mlir")):
        line = 1
        for text in re.findall(r"(?ms).*?^// -----[^\n]*\n|.+", path.read_text()) if pattern in str(path) else []:
            yield path, f"{path.relative_to(TESTS.parent)}:{line}", text
            line += text.count("\n")


def python_of(text, *options):
    """None for what is not written as Python, or is not for one chip."""
    done = subprocess.run(["tt-lower", "--emit=python", *options], input=text, capture_output=True, text=True)
    return (
        done.stdout
        if done.returncode == 0 and "\nMESH = (1, 1)\n" in done.stdout and "def run_" in done.stdout
        else None
    )


def cases_for(chip, pattern):
    layouts = (TESTS / "rules/layouts.mlir").read_text()
    for path, place, text in parts_of(TESTS / "rules", pattern):
        if "// expect 2026-08" in text and (script := python_of(layouts + text, "--no-legalize", "--arch", chip)):
            yield Case(place, script, f"{path.stem}\t{zlib.crc32(text.encode()):08x}")
    for folder, levels in ((TESTS / "ops/cases", ["-O1"]), (TESTS / "../share/examples", ["-O0", "-O1", "-O2"])):
        for _, place, text in parts_of(folder.resolve(), pattern):
            for level in levels if "too-big" not in place else []:
                if script := python_of(text, level, "--arch", chip):
                    yield Case(f"{place} {level}", script)


def figures_of(ttnn, events, in_use, base):
    """Scratch and the peaks, in bytes per bank. Scratch is "-" if some kernel's buffers are of a kind that is not traced."""
    peaks, scratch, launches, traced = dict(in_use), 0, 0, set()
    for event in events:
        kind, details = event["node_type"], event["params"]
        if kind in ("buffer_allocate", "buffer_deallocate"):
            memory = ttnn.BufferType(details["buffer_type"]).name
            if memory in in_use:
                in_use[memory] += details["max_size_per_bank"] * (1 if kind == "buffer_allocate" else -1)
                peaks[memory] = max(peaks[memory], in_use[memory])
        elif kind == "circular_buffer_deallocate_all":
            launches += 1
        elif kind == "circular_buffer_allocate":
            traced.add(launches)
            if not int(details["globally_allocated"]):
                scratch = max(scratch, details["address"] + details["size"] - base)
    return [scratch if len(traced) == launches else "-", *peaks.values()]


def bytes_in_use(ttnn, device):
    views = {memory: ttnn.get_memory_view(device, getattr(ttnn.BufferType, memory)) for memory in MEMORIES}
    return {memory: view.total_bytes_allocated_per_bank for memory, view in views.items()}


def allocate(ttnn, device, argument):
    spec = ttnn.Shape(argument.shape), argument.dtype, argument.layout, device
    if argument.memory is None:
        return ttnn.allocate_tensor_on_host(*spec)
    return ttnn.allocate_tensor_on_device(*spec, argument.memory)


def run_case(ttnn, device, case):
    """The verdict and what goes with it. A TypeError is a call that the library does not have, and so a fault of ours."""
    names = {"__name__": "mock"}
    try:
        exec(case.script, names)
        program = next(iter(names["PROGRAMS"].values()))
        inputs = [allocate(ttnn, device, argument) for argument in program.arguments]
        in_use = bytes_in_use(ttnn, device)
        ttnn._ttnn.graph.begin_graph_capture(ttnn.graph.RunMode.NORMAL)
        try:
            program.function(device, inputs)
        finally:
            events = ttnn._ttnn.graph.end_graph_capture()
    except (TypeError, AttributeError) as error:
        return ["miscalled", " ".join(str(error).split())[:300]]
    except Exception as error:
        return ["throws", " ".join(str(error).split("backtrace:")[0].split())[-300:]]
    finally:
        names.clear()
    return [
        "ok",
        *figures_of(ttnn, events, in_use, ttnn._ttnn.reports.get_device_info(device).address_at_first_l1_cb_buffer),
    ]


def serve(ttnn, cases, out):
    """In a child, which ends early if a throw has left memory behind."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    device = ttnn.open_mesh_device(ttnn.MeshShape(1, 1), l1_small_size=1 << 16)
    signal.signal(signal.SIGSEGV, signal.SIG_DFL)  # A crash is a verdict, and needs no backtrace.
    for case in cases:
        print(json.dumps(run_case(ttnn, device, case)), file=out, flush=True)
        device.clear_program_cache()
        if any(bytes_in_use(ttnn, device).values()):
            return


def outcomes_on(chip, cases, folder):
    """Some programs crash the library, so it runs in a child, which is started again after the case that ends it."""
    mock.prepare(chip, folder)
    import torch  # noqa: F401  So that each child need not load it.
    import ttnn

    outcomes = []
    while len(outcomes) < len(cases):
        reading, writing = os.pipe()
        if not (child := os.fork()):
            try:
                os.chdir(folder)
                serve(ttnn, cases[len(outcomes) :], os.fdopen(writing, "w"))
            finally:
                os._exit(sys.exc_info()[0] is not None)
        os.close(writing)
        with os.fdopen(reading) as lines:
            outcomes += map(json.loads, lines)
        status = os.waitpid(child, 0)[1]
        if os.WIFSIGNALED(status):
            outcomes.append(["throws", f"a crash, by signal {os.WTERMSIG(status)}"])
        elif status:
            sys.exit(f"the library does not start on a mock {chip}")
    return outcomes


def main():
    pattern = sys.argv[1] if len(sys.argv) > 1 else ""
    records, failures, total = {}, 0, 0
    for chip in mock.CLUSTERS:
        cases = list(cases_for(chip, pattern))
        with tempfile.TemporaryDirectory() as folder:
            outcomes = outcomes_on(chip, cases, folder)
        total += len(cases)
        for case, (verdict, *details) in zip(cases, outcomes):
            if verdict == "miscalled" or (verdict != "ok" and not case.key):
                print(f"{case.place}: on {chip}: {verdict}: {details[0]}")
                failures += 1
            elif case.key:
                records[f"{case.key}\t{chip}"] = "\t".join(map(str, [verdict, *(details if verdict == "ok" else [])]))
                if pattern:
                    print(f"{case.place}: on {chip}:", verdict, *details)
    if not pattern:
        lines = [f"{key}\t{record}\n" for key, record in sorted(records.items())]
        head = "# Written by check.py: file, CRC-32 of the part, chip, verdict; then scratch and the peaks of DRAM and L1.\n"
        (TESTS / "ttnn/verdicts.tsv").write_text(head + "".join(lines))
    print(f"{total - failures} ran, {failures} failed")
    sys.exit(failures > 0)


if __name__ == "__main__":
    main()
