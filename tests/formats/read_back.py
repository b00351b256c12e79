"""Have NumPy, PyTorch and safetensors read what tt-parse writes: read_back.py build/bin/tt-parse"""

import io
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

import numpy as np
import safetensors.torch
import torch
from write_fixtures import as_torch, extremes


def read_tar(path):
    with tarfile.open(path) as archive:
        return {m.name.removesuffix(".npy"): np.load(io.BytesIO(archive.extractfile(m).read())) for m in archive}


def main():
    arrays = extremes() | {"größe": np.random.default_rng(0).random((3, 500, 300), np.float32).transpose(2, 0, 1)}
    widened = arrays | {"bfloat16": arrays["bfloat16"].astype(np.float32)}
    with tempfile.TemporaryDirectory() as folder:

        def convert(tensors, name):
            torch.save(tensors, Path(folder, "in.pt"))
            subprocess.run([sys.argv[1], Path(folder, "in.pt"), "-o", Path(folder, name)], check=True)
            return Path(folder, name)

        tensors = as_torch(arrays)
        for name in "out.tar", "out.tgz", "out.tar.xz", "out.tar.bz2", "out.npz":
            read = (np.load if name.endswith("npz") else read_tar)(convert(tensors, name))
            assert list(read) == list(widened), name
            for key, array in widened.items():
                np.testing.assert_array_equal(read[key], array, strict=True)
        for key, array in widened.items():
            np.testing.assert_array_equal(np.load(convert(tensors[key], "out.npy")), array, strict=True)
        read = safetensors.torch.load_file(convert(tensors, "out.safetensors"))
        torch.testing.assert_close(read, tensors, rtol=0, atol=0, equal_nan=True)
    print("NumPy, PyTorch and safetensors read the same values")


if __name__ == "__main__":
    main()
