"""Times pretrained f32 models. Our warm time is what each further step of `tt-run --steps` adds."""

import runpy
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import torch
import transformers

# isort: split
import onnxruntime  # It would load an older libstdc++ than the PyTorch of conda-forge needs.

EXPORTER = runpy.run_path("share/examples/export-model")
MODELS = {
    "distilgpt2, 32 tokens": ("distilbert/distilgpt2", "text"),
    "BERT, 32 tokens": ("google-bert/bert-base-uncased", "fill"),
    "ResNet-50": ("microsoft/resnet-50", "image"),
    "ViT": ("google/vit-base-patch16-224", "image"),
    "SmolLM2, 32 tokens": ("HuggingFaceTB/SmolLM2-135M-Instruct", "text"),
    "SmolLM2, a decode step": ("HuggingFaceTB/SmolLM2-135M-Instruct", "generate"),
}
FEEDS = "--feed result0=tokens --feed result1=position --feed result2=cache"
STEPS = 16
TURNS = 5


class Positional(torch.nn.Module):
    def __init__(self, model, names, forward):
        super().__init__()
        self.model, self.names, self.task = model, names, forward

    def forward(self, *values):
        return self.task(self.model, dict(zip(self.names, values, strict=True)))


def prepare(name, task):
    loader = getattr(transformers, EXPORTER["CLASSES"][task])
    model = loader.from_pretrained(name, dtype=torch.float32, attn_implementation="eager")
    model.eval().requires_grad_(False).config.use_cache = False
    tokens = torch.randint(1000, 2000, (1, 32))
    if task == "generate":
        return model, *EXPORTER["generation_task"](model, tokens, 32)[:2]
    text = {"input_ids": tokens, "attention_mask": torch.ones_like(tokens)}
    inputs = {"pixel_values": torch.randn(1, 3, 224, 224)} if task == "image" else text
    return model, *EXPORTER["logits_task"](model, inputs)[:2]


def onnx_run(module, inputs, threads, path):
    torch.onnx.export(module, tuple(inputs.values()), path, input_names=list(inputs), dynamo=False)
    settings = onnxruntime.SessionOptions()
    settings.intra_op_num_threads = threads
    settings.add_session_config_entry("session.force_spinning_stop", "1")  # or it would slow whoever comes next
    session = onnxruntime.InferenceSession(path, settings)
    feed = {wanted.name: inputs[wanted.name].numpy() for wanted in session.get_inputs()}
    return lambda: session.run(None, feed)


def race(actions):
    """The least seconds of each. They take turns, since a shared machine is slow for seconds at a time."""
    best = [float("inf")] * len(actions)
    for _ in range(TURNS):
        for i, action in enumerate(actions):
            end = time.perf_counter() + 0.5
            while (start := time.perf_counter()) < end:
                action()
                best[i] = min(best[i], time.perf_counter() - start)
    return best


def measure(name, task, threads, folder):
    """Seconds for PyTorch and ONNX Runtime; for a warm step as the reference and lowered; and for the cold pipe."""

    def shell(pipe):
        return lambda: subprocess.run(["bash", "-o", "pipefail", "-c", pipe], cwd=folder, check=True)

    model, inputs, forward = prepare(name, task)
    module = Positional(model, list(inputs), forward).eval()
    Path(folder, "model.mlir").write_text(EXPORTER["stablehlo"](model, forward, inputs))
    torch.save(dict(model.named_parameters()) | dict(model.named_buffers()) | inputs, Path(folder, "inputs.pt"))
    torch.save(list(module(*inputs.values())), Path(folder, "golden.pt"))
    actions = [lambda: module(*inputs.values()), onnx_run(module, inputs, threads, f"{folder}/model.onnx")]
    for program in ("tt-parse model.mlir", "tt-parse model.mlir | tt-lower"):
        run = f"{program} | tt-run --threads {threads} --inputs inputs.pt"
        shell(f"{run} | tt-diff --pcc 0.999 golden.pt")()
        more = f"--steps {1 + STEPS} {FEEDS if task == 'generate' else ''}"
        actions += [shell(f"{run} >/dev/null"), shell(f"{run} {more} >/dev/null")]
    *peers, cold, many, lowered_cold, lowered_many = race(actions)
    return peers, [(many - cold) / STEPS, (lowered_many - lowered_cold) / STEPS, cold]


def main(threads):
    torch.manual_seed(0)
    torch.set_num_threads(threads)
    transformers.utils.logging.set_verbosity_error()
    transformers.utils.logging.disable_progress_bar()
    print(f"Pretrained models with THREADS={threads}: milliseconds, and multiples of the faster peer's time.")
    print(f"{'':24}{'PyTorch':>9}{'ONNX':>9}{'reference':>17}{'device':>17}{'cold':>17}")
    for title, (name, task) in MODELS.items():
        with tempfile.TemporaryDirectory() as folder, torch.no_grad():
            peers, ours = measure(name, task, threads, folder)
        cells = [f"{seconds * 1e3:9.1f}" for seconds in peers]
        cells += [f"{seconds * 1e3:10.1f} ({seconds / min(peers):4.2f})" for seconds in ours]
        print(f"{title:24}{''.join(cells)}", flush=True)


main(int(sys.argv[1]))
