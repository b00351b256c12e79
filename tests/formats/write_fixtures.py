"""Write the tensor files that tests/tensor-files.bats reads, with NumPy, PyTorch and safetensors.

good/ holds files as people save them, and listings.txt what `tt-parse --emit=text` must show for each.
tiled/ holds .tensorbin files, each beside a .npy of its values. bad/ holds files that must be refused, and
errors.tsv a part of each message. Some small files also become seeds for the fuzzers.
A few PyTorch files hold memory addresses, and so differ from run to run.
"""

import argparse
import bz2
import collections
import gzip
import io
import json
import lzma
import os
import shutil
import struct
import tarfile
import zipfile
import zlib
from pathlib import Path

import ml_dtypes
import numpy as np
import safetensors.torch
import torch

HERE = Path(__file__).resolve().parent
SEEDS = HERE.parent / "fuzz" / "seeds"
TYPES = {
    "bool": "i1",
    "int8": "si8",
    "uint8": "u8",
    "int16": "si16",
    "uint16": "u16",
    "int32": "si32",
    "uint32": "u32",
    "int64": "si64",
    "uint64": "u64",
    "float16": "f16",
    "bfloat16": "bf16",
    "float32": "f32",
    "float64": "f64",
}
X = np.array([[1, -2.5, 3], [0.25, 5, -6]], np.float32)
W = np.array([[7, -8], [9, 300]], np.int32)
BOTH = {"x": X, "layer.weight": W}
listings, errors = {}, {}


def number(value):
    return f"{value:g}" if isinstance(value, float) else str(int(value))


def nested(values):
    return f"[{', '.join(map(nested, values))}]" if isinstance(values, list) else number(values)


def listing(name, array):
    kind = TYPES[array.dtype.name]
    exact = array.astype(np.float64) if "f" in kind else array
    head = f"{name}: " + ("x".join([*map(str, array.shape), kind]) if array.ndim else f"scalar {kind}")
    if not array.size:
        return f"{head}\n  {'[' * array.ndim}{']' * array.ndim}\n"
    finite = exact[np.isfinite(exact)].tolist()
    head += f", from {number(min(finite))} to {number(max(finite))}"
    for count, word in (np.isnan(exact).sum(), "NaN"), (np.isinf(exact).sum(), "infinite"):
        head += f", {count} {word}" if count else ""
    return f"{head}\n  {nested(exact.tolist())}\n"


def put(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


def good(name, content, tensors, seed=None):
    put(HERE / "good" / name, content)
    listings[name] = "".join(listing(key, array) for key, array in tensors.items())
    if seed:
        put(SEEDS / seed / name, content)


def bad(name, content, message):
    put(HERE / "bad" / name, content)
    errors[name] = message


def written(write):
    file = io.BytesIO()
    write(file)
    return file.getvalue()


def npy(array, version=None):
    return written(lambda file: np.lib.format.write_array(file, array, version))


def pt(value, **options):
    return written(lambda file: torch.save(value, file, **options))


def tar(members, kind=tarfile.PAX_FORMAT):
    """A member is a path and its bytes, or the path that it is a hard link to."""
    file = io.BytesIO()
    with tarfile.open(fileobj=file, mode="w", format=kind) as archive:
        for path, content in members:
            info = tarfile.TarInfo(path)
            if isinstance(content, str):
                info.type, info.linkname, content = tarfile.LNKTYPE, content, b""
            info.size = len(content)
            archive.addfile(info, io.BytesIO(content))
        size = file.tell() + 2 * tarfile.BLOCKSIZE
    return file.getvalue()[:size]


def zipped(members, method=zipfile.ZIP_STORED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for path, content in members:
            archive.writestr(zipfile.ZipInfo(path), content, method)
    return file.getvalue()


def unzipped(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {path: archive.read(path) for path in archive.namelist()}


def gzipped(content):
    return gzip.compress(content, mtime=0)


def flipped(content, position):
    changed = bytearray(content)
    changed[position] ^= 1
    return bytes(changed)


def extremes():
    """An array of each type, with the values that are easiest to get wrong."""
    arrays = {"bool": np.array([True, False])}
    for name in TYPES:
        if "int" in name:
            arrays[name] = np.array([np.iinfo(name).min, 1, np.iinfo(name).max], name)
        elif "float" in name:
            arrays[name] = np.array([-1.5, np.inf, np.nan, 96], ml_dtypes.bfloat16 if name == "bfloat16" else name)
    return arrays | {"scalar": np.array(2.5, np.float32), "empty": np.zeros((2, 0), np.float32)}


def as_torch(arrays):
    return {
        name: torch.tensor(array.astype(np.float32)).bfloat16() if name == "bfloat16" else torch.tensor(array)
        for name, array in arrays.items()
    }


def write_numpy():
    cube = np.arange(24, dtype=np.float64).reshape(2, 3, 4)
    for version in 1, 2, 3:
        good(f"v{version}.npy", npy(X, (version, 0)), {f"v{version}": X}, "npy")
    good("fortran.npy", npy(np.asfortranarray(cube.astype(">f8"))), {"fortran": cube}, "npy")
    good("bytes.npy", npy(np.array([0, 2], np.uint8).view(bool)), {"bytes": np.array([False, True])}, "npy")
    good("squeezed.npy.gz", gzipped(npy(X)), {"squeezed": X})
    good("types.npz", written(lambda file: np.savez(file, **extremes())), extremes())
    swapped = {name: a.astype(a.dtype.newbyteorder(">")) for name, a in extremes().items() if name != "bfloat16"}
    good("big-endian.npz", written(lambda file: np.savez_compressed(file, **swapped)), swapped)
    good("positional.npz", written(lambda file: np.savez(file, X, W)), {"arr_0": X, "arr_1": W})
    good("unicode.npz", written(lambda file: np.savez(file, größe=X)), {"größe": X})
    good("keys.npz", written(lambda file: np.savez(file, **{"a/b": X, "c/d/e": W})), {"a/b": X, "c/d/e": W})
    notes = {"title": "text", "x": X, "when": np.datetime64("2026-01-01"), "options": {"rate": 1}}
    good("notes.npz", written(lambda file: np.savez(file, **notes)), {"x": X})
    good("empty.npz", written(np.savez), {})

    bad("cut.npy", npy(X)[:-1], "cut.npy: error: has 23 bytes of data, but f32 of shape 2x3 takes 24")
    bad("two.npy", npy(X) * 2, "has 176 bytes of data")
    bad("huge.npy", npy(X).replace(b"(2, 3), }" + b" " * 16, b"(99999999999, 99999999),}"), "impossible shape")
    bad("deep.npy", npy(np.zeros((1,) * 17)), "the limits are rank 16")
    bad("complex.npy", npy(X.astype(np.complex64)), "NumPy type '<c8'")
    bad("objects.npy", npy(np.array([{}, None])), "NumPy type '|O'")
    bad("records.npy", npy(np.zeros(2, "i4, f4")), "holds records")
    bad("later.npy", npy(X).replace(b"NUMPY\1", b"NUMPY\4"), "version 4")


def write_archives():
    members = [(f"{name}.npy", npy(array)) for name, array in BOTH.items()]
    plain = tar(members)
    good("plain.tar", plain, BOTH)
    good("misnamed.dat", gzipped(plain[:700]) + gzipped(plain[700:]) + bytes(9), BOTH)
    good("packed.tar.xz", lzma.compress(plain), BOTH)
    good("packed.tar.bz2", bz2.compress(plain), BOTH)
    good("packed.zip", zipped(members, zipfile.ZIP_BZIP2), BOTH)
    good("packed.zip.gz", gzipped(zipped(members)), BOTH)
    strays = [("README.md", b"# Inputs\n"), (".DS_Store", bytes(8)), ("__MACOSX/in/._x.npy", b"\0\5\26\7"), ("e", b"")]
    good("strays.zip", zipped([("in/", b""), *strays, *[(f"in/{path}", data) for path, data in members]]), BOTH)
    paths = [(f"./{'long/' * 30}x.NPY", npy(X)), ("windows\\layer.weight.Npy", npy(W))]
    good("paths.tar.gz", gzipped(tar(paths, tarfile.GNU_FORMAT)), BOTH)
    clashes = [("./a/x.npy", npy(X)), ("b/x.npy", npy(W)), ("b/y.npy", npy(X)), ("b/y.pt", pt(torch.tensor(W)))]
    good("clashes.tar.gz", gzipped(tar(clashes)), {"a/x": X, "b/x": W, "b/y.npy": X, "b/y.pt": W})
    good("linked.tar", tar([("x.npy", npy(X)), ("y.npy", "x.npy")]), {"x": X, "y": X})
    mixed = [("a.safetensors", safetensors.torch.save(as_torch({"x": X}))), ("b.npz", zipped(members[1:]))]
    good("mixed.tar.gz", gzipped(tar(mixed)), BOTH)
    good("joined.tar.gz", gzipped(tar(members[:1]) + tar(members[1:])), BOTH)

    bad("zeroed.tar", bytes(512) + plain[512:], "is cut short or damaged")
    bad("zeroed.npy", bytes(1024), "is damaged")
    bad("endless.tar.bz2", bz2.compress(plain + bytes(70 << 20)), "goes on long after the end")
    bad("cut-member.tar", plain[:600], "cut-member.tar(x.npy): error: is cut short")
    bad("cut-between.tar", plain[:1024], "the archive has no end")
    bad("cut.tar.gz", gzipped(plain)[:-5], "cannot be decompressed: it is cut short")
    bad("flipped.tar.gz", flipped(gzipped(plain), -6), "incorrect data check")
    bad("cut.tar.xz", lzma.compress(plain)[:-5], "cannot be decompressed")
    bad("cut.npz", zipped(members)[:-30], "cut.npz: error: is cut short or damaged")
    bad("flipped.npz", flipped(zipped(members), 170), "flipped.npz(x.npy): error: is cut short or damaged")
    bad("lying.tar", tar([("in/x.npy", npy(X)[:-4])]), "lying.tar(in/x.npy): error: has 20 bytes")
    bad("text.tar", tar([("x.npy", b"1, 2, 3\n")]), "text.tar(x.npy): error: is damaged, or in no format")
    bad("twice.tar", tar([members[0], members[0]]), "two tensors named 'x.npy'")
    bad("strays.tar", tar(strays[:1]), "holds no tensors, only files such as README.md")
    bad("pointer.safetensors", b"version https://git-lfs.github.com/spec/v1\n", "Git LFS pointer")
    giant = tarfile.TarInfo("x.npy")
    giant.size = 1 << 40
    bad("giant.tar.gz", gzipped(giant.tobuf() + bytes(1 << 16)), "(x.npy): error: unpacks to more than the limit")
    for _ in range(9):
        plain = gzipped(plain)
    bad("onion.gz", plain, "wrapped in more than the limit")


def write_safetensors():
    def crafted(entries, size):
        header = json.dumps(entries).encode()
        return struct.pack("<Q", len(header)) + header + bytes(size)

    def entry(shape, begin, end, dtype="F32"):
        return {"dtype": dtype, "shape": shape, "data_offsets": [begin, end]}

    content = safetensors.torch.save(as_torch(extremes()), {"format": "pt"})
    header = json.loads(content[8 : 8 + struct.unpack_from("<Q", content)[0]])
    good("types.safetensors", content, {name: extremes()[name] for name in header if name[0] != "_"}, "safetensors")
    odd = crafted({"b": entry([1], 0, 1, "U8"), "f": entry([2], 1, 9)}, 9)
    good("misaligned.safetensors", odd, {"b": np.zeros(1, np.uint8), "f": np.zeros(2, np.float32)}, "safetensors")

    bad("cut.safetensors", crafted({"x": entry([2], 0, 8)}, 7), "cut.safetensors(x): error: is cut short")
    bad("lying.safetensors", crafted({"x": entry([3], 0, 8)}, 8), "lying.safetensors(x): error: has 8 bytes")
    bad("huge.safetensors", crafted({"x": entry([1 << 40] * 2, 0, 8)}, 8), "(x): error: has the impossible shape")
    bad("overlap.safetensors", crafted({"x": entry([2], 0, 8), "y": entry([2], 4, 12)}, 12), "overlap")
    bad("header.safetensors", struct.pack("<Q", 1 << 40) + b"{}", "claims a header of 1099511627776 bytes")
    bad("json.safetensors", struct.pack("<Q", 4) + b'{"x"', "damaged safetensors header")
    bad("f8.safetensors", crafted({"x": entry([2], 0, 2, "F8_E4M3")}, 2), "type F8_E4M3")


class Trap:
    def __reduce__(self):
        return os.system, ("touch trapped",)


def write_torch():
    base = torch.arange(24.0).reshape(4, 6)
    views = {"all": base, "turned": base.T, "part": base[1:, 1::2], "wide": base[3, :2].expand(3, 2), "one": base[2, 2]}
    state = collections.OrderedDict(weight=torch.nn.Parameter(torch.tensor(X)))
    state._metadata = {"": {"version": 1}}
    checkpoint = {"epoch": 3, "rate": 0.1, "big": 1 << 70, "model": state, "more": {5: [None, torch.tensor(W)]}}
    checkpoint["plain"] = torch.Size([1]), torch.float32, torch.device("cpu"), b"raw", {1}
    old = {"_use_new_zipfile_serialization": False}
    good("bare.pt", pt(torch.tensor(X)), {"bare": X})
    good("list.pth", pt([torch.tensor(X), torch.tensor(W)]), {"0": X, "1": W})
    good("types.pt", pt(as_torch(extremes())), extremes())
    for name, options in ("", {}), ("-protocol-5", {"pickle_protocol": 5}), ("-legacy", old):
        seed = "pickle" if options is old else None
        good(f"views{name}.pt", pt(views, **options), {key: view.numpy() for key, view in views.items()}, seed)
        good(f"checkpoint{name}.pt", pt(checkpoint, **options), {"model.weight": X, "more.5.1": W}, seed)
    put(SEEDS / "pickle" / "types.pt", pt(as_torch(extremes()), pickle_protocol=4, **old))

    parts = unzipped(pt({"x": torch.tensor(X)}))
    swapped = parts | {"archive/byteorder": b"big", "archive/data/0": X.astype(">f4").tobytes()}
    good("big-endian.pt", zipped(swapped.items(), zipfile.ZIP_DEFLATED), {"x": X})

    strangers = {"options": argparse.Namespace(rate=1), "score": np.float64(0.5), "trap": Trap()}
    good("strangers.pt", pt(strangers | {"x": torch.nn.Buffer(torch.tensor(X))}), {"x": X})
    put(SEEDS / "pickle" / "strangers.pt", pt(strangers | {"x": torch.nn.Buffer(torch.tensor(X))}, **old))
    good("flagged.pt", pt((True, torch.tensor(X), (None, torch.tensor(W)))), {"1": X, "2.1": W})
    torch.serialization.set_crc32_options(False)
    good("unchecked.pt", pt({"x": torch.tensor(X)}), {"x": X})
    torch.serialization.set_crc32_options(True)

    program = torch.export.export(torch.nn.Linear(1, 1), (torch.ones(1),))
    exported = unzipped(written(lambda file: torch.export.save(program, file)))
    portable = [item for item in exported.items() if "/models/" not in item[0]]  # the graph holds local paths
    bad("exported.pt2", zipped(portable), "an archive of torch.export")
    bad("hidden.pt", pt({"x": torch.tensor(X), "y": argparse.Namespace(w=torch.tensor(W))}), "argparse.Namespace")
    cycle = []
    cycle.append(cycle)
    doubling = [[]]
    for _ in range(60):
        doubling = [doubling, doubling]
    bad("trap.pt", pt({"x": Trap()}), "holds a posix.system, which is not known")
    bad("module.pt", pt(torch.nn.Linear(1, 1)), "torch.nn.modules.linear.Linear")
    bad("complex.pt", pt(torch.zeros(1, dtype=torch.complex64)), "torch.ComplexFloatStorage")
    bad("negated.pt", pt(torch.tensor(X)._neg_view()), "yet to negate")
    bad("cycle.pt", pt(cycle), "holds itself")
    bad("doubling.pt", pt(doubling), "past the limit")
    bad("huge.pt", pt({"x": torch.zeros(1).expand(1 << 20, 1 << 20)}), "huge.pt(x): error: has the shape")
    bad("lying.pt", zipped((parts | {"archive/data/0": bytes(20)}).items()), "lying.pt(x): error: of shape 2x3 reaches")
    bad("lacking.pt", zipped(item for item in parts.items() if "data/0" not in item[0]), "lacks its storage '0'")
    bad("cut.pt", pt(views)[:-40], "cut.pt: error: is cut short")
    bad("cut-legacy.pt", pt(views, **old)[:-1], "is cut short")


def write_models():
    shards = [(f"model-0000{i}-of-00002.safetensors", {name: BOTH[name]}) for i, name in enumerate(BOTH, 1)]
    index = json.dumps({"weight_map": {name: file for file, part in shards for name in part}}).encode()
    sharded = [("model.safetensors.index.json", index)]
    sharded += [(file, safetensors.torch.save(as_torch(part))) for file, part in shards]
    others = [
        ("config.json", b"{}"),
        ("training_args.bin", pt(argparse.Namespace(rate=1))),
        ("optimizer.pt", pt({"state": {0: torch.ones(1)}})),
        ("pytorch_model.bin", pt(as_torch(BOTH))),
        ("original/consolidated.00.pth", b"version https://git-lfs.github.com/spec/v1\n"),
    ]
    prompt = [("prompt.npy", npy(W))]
    members = [(f"model/{path}", data) for path, data in sharded + others + prompt]
    good("sharded-model.tar.gz", gzipped(tar(members)), BOTH | {"prompt": W})
    good("torch-model.tar.gz", gzipped(tar(others)), BOTH)
    good("trained.tar.gz", gzipped(tar(others[1:2] + prompt)), {"prompt": W})
    bad("lost-shard.tar.gz", gzipped(tar(sharded[:2] + others)), "names the shard model-00002-of-00002.safetensors")


def flatbuffer(root):
    """A tuple is a table, a list a vector, bytes a scalar field, and a bytearray a struct in a union."""
    out = bytearray(4)

    def link(place, value):
        struct.pack_into("<I", out, place, add(value) - place)

    def add(value):
        out.extend(bytes(-len(out) % 8))
        start = len(out)
        if isinstance(value, bytearray):
            out.extend(value)
            return start
        if isinstance(value, list):
            out.extend(struct.pack("<I", len(value)))
        else:
            offsets = [0 if field is None else 4 + 4 * i for i, field in enumerate(value)]
            out.extend(struct.pack(f"<{len(value) + 2}H", 4 + 2 * len(value), 4 + 4 * len(value), *offsets))
            out.extend(bytes(-len(out) % 4))
            out.extend(struct.pack("<i", len(out) - start))
            start = len(out) - 4
        for item in value:
            out.extend(item.ljust(4, b"\0") if isinstance(item, bytes) else bytes(4))
        for i, item in enumerate(value):
            if item is not None and not isinstance(item, bytes):
                link(start + 4 + 4 * i, item)
        return start

    link(0, root)
    return bytes(out) + bytes(-len(out) % 8)


def tensorbin(shape, dtype, shards, tile=None, alignment=None):
    def words(values):
        return [struct.pack("<I", value) for value in values]

    pages = (b"\2", (tuple(words(tile)),)) if tile else (b"\1", ())
    layout = (bytes([dtype]) if dtype else None, *pages, (), words(alignment or tile or [1]))
    size = len(shards[0])
    places = [(b"\1", bytearray(struct.pack("<QQ", i * size, size)), (words([0, i]),)) for i in range(len(shards))]
    header = flatbuffer(((words(shape), layout), (words([1, len(shards)]),), places))
    return struct.pack("<Q", len(header)) + header + b"".join(shards)


def face_rows(array, height=32, width=32):
    """The rows of 16 elements, in the order in which tiles hold them."""
    array = np.atleast_2d(array)
    padding = [(0, 0)] * (array.ndim - 2) + [(0, -array.shape[-2] % height), (0, -array.shape[-1] % width)]
    matrix = np.pad(array, padding)
    matrix = matrix.reshape(-1, matrix.shape[-1])
    return np.array(
        [
            matrix[top + face_top + row, left + face_left :][:16]
            for top in range(0, matrix.shape[0], height)
            for left in range(0, matrix.shape[1], width)
            for face_top in range(0, height, 16)
            for face_left in range(0, width, 16)
            for row in range(min(height, 16))
        ]
    )


def write_tensorbin():
    def tiled(name, content, values):
        put(HERE / "tiled" / f"{name}.tensorbin", content)
        put(HERE / "tiled" / f"{name}.npy", npy(values))
        if len(content) < 3000:
            put(SEEDS / "tensorbin" / f"{name}.tensorbin", content)

    batch = np.arange(2 * 33 * 35, dtype=np.uint16).reshape(2, 33, 35)
    tiled("padded", tensorbin(batch.shape, 6, [face_rows(batch).tobytes()], (32, 32)), batch)
    row = np.arange(20, dtype=np.float32)
    tiled("vector", tensorbin([20], 0, [face_rows(row).astype(ml_dtypes.bfloat16).tobytes()], (32, 32)), row)
    flat = np.arange(6 * 40, dtype=np.int32).reshape(6, 40)
    tiled("tiny-tiles", tensorbin(flat.shape, 7, [face_rows(flat, 4).tobytes()], (4, 32)), flat)
    tiled("rows", tensorbin([2, 3], 1, [np.pad(X, [(0, 0), (0, 5)]).tobytes()], alignment=[8]), X)
    tiled("replicated", tensorbin([2, 3], 1, [X.tobytes()] * 2), X)
    tiled("sharded", tensorbin([2, 3], 1, [X.tobytes(), (-X).tobytes()]), np.stack([X, -X]))
    random = np.random.default_rng(0)
    for name, dtype, bits in ("bfp8", 3, 8), ("bfp4", 4, 4):
        codes = random.integers(0, 1 << bits, (32, 32), np.uint8)
        exponents = random.integers(120, 135, (32, 2), np.uint8).repeat(16, 1)
        signs, magnitudes = np.divmod(codes.astype(int), 1 << (bits - 1))
        values = np.ldexp(np.where(signs, -magnitudes, magnitudes), exponents.astype(int) - 125 - bits)
        packed = face_rows(codes).ravel()
        packed = packed if bits == 8 else packed[::2] | packed[1::2] << 4
        tile = face_rows(exponents)[:, 0].tobytes() + packed.tobytes()
        tiled(name, tensorbin([32, 32], dtype, [tile], (32, 32)), values.astype(np.float32))

    bad("cut.tensorbin", tensorbin([2, 3], 1, [X.tobytes()])[:-1], "cut.tensorbin: error: is cut short")
    bad(
        "lying.tensorbin", tensorbin([2, 4], 1, [X.tobytes()]), "has 24 bytes of data, but its shape and layout take 32"
    )
    bad("huge.tensorbin", tensorbin([1 << 31] * 3, 1, [X.tobytes()]), "impossible shape")
    bad("type.tensorbin", tensorbin([2, 3], 8, [X.tobytes()]), "data type 8")
    bad("transposed.tensorbin", tensorbin([2, 3], 1, [bytes(4096)], (32, 32, 1), [32, 32]), "transposed 32x32 tiles")


def stream(*records, version=1, count=None):
    """Written from tt-stream(5) alone, and with no padding."""

    def checked(content):
        return content + struct.pack("<I", zlib.crc32(content))

    records = [*records, (b"DONE", struct.pack("<Q", len(records) if count is None else count))]
    parts = [checked(struct.pack("<Q", len(payload)) + kind) + checked(payload) for kind, payload in records]
    return checked(b"\x89TTS\r\n\x1a\n" + struct.pack("<I", version)) + b"".join(parts)


def fields(*values):
    """Numbers, new strings, and bytes as they are."""
    out = b""
    for value in values:
        if isinstance(value, str):
            value = fields(1, len(value) + 1, value.encode())
        elif isinstance(value, int):
            value = bytes([value]) if value < 128 else bytes([value & 127 | 128]) + fields(value >> 7)
        out += value
    return out


def write_streams():
    def tensor(dtype, content):
        return (b"TSET", b"\0"), (b"TENS", fields("x", 0, dtype, 2, 2, 3, 0)), (b"DATA", content)

    def program(attrs=b"\0", kind=(1, 1, "f32", 0, 0, 0, 0), row="return", operand=1, results=1):
        head = fields(0, 0, 0, 0, 8, b"2025-01", attrs, 1, "main", 1, results, 0, 0, 0, 0, 0)
        signature = fields(1, 0, *kind, 3, b"%x", 0, 0, *[2, 0] * results)
        body = fields(1, "func", row, "return", "by-hand.mlir", 2, 3, 1, 0, operand, 0)
        return stream((b"PROG", head + signature + body))

    x = tensor("f32", X.tobytes())
    good("extended.tts", stream((b"NOTE", b"from a later release"), *x), {"x": X}, "stream")
    put(HERE / "by-hand.tts", program(fields(1, "test.note", 1, 8, 2, 1, 2, "si32", 1, 13, 2)))

    nested_lists = fields(1, "a", *[1, 8, 1] * 300, 1, 0)
    keys = [f"k{i}" for i in range(60)]
    doubling = fields(60, *keys, 1, 0, *[field for i in range(59) for field in (1, 8, 2, 2 + i, 2 + i)])
    scales = fields(1, "f32", 1, 2, *[struct.pack("<d", 1), 0] * 2, 0, 0, 0)
    bad("later.tts", stream(version=2), "a stream of version 2, from a later release")
    bad("dropped.tts", stream(*x, count=4), "as many records")
    bad("trailing.tts", stream(*x) + b"more", "something else follows its end")
    bad("short.tts", stream(*tensor("f64", X.tobytes())), "has the wrong size")
    bad("bool.tts", stream(*tensor("i1", bytes([2] * 6))), "neither 0 nor 1")
    bad("type.tts", stream(*tensor("f24", b"")), "an element type is unknown")
    bad("operand.tts", program(operand=2), "a number is out of range")
    bad("op.tts", program(row="yield"), "this release has no op func.yield")
    bad("shape.tts", program(kind=(2, 1 << 30, 1 << 30, "f32", 0, 0, 0, 0)), "a shape is too large")
    bad("placement.tts", program(kind=(0, "f32", 0, 0, 1, "tile", "l2", "interleaved", 0)), "a placement is unknown")
    bad("scales.tts", program(kind=(1, 3, "si8", 0, scales, 0, 0)), "scales do not match")
    bad("nested.tts", program(nested_lists), "nested too deeply")
    bad("doubling.tts", program(doubling), "repeats too many")
    bad("keys.tts", program(fields(2, "a", "a", 1, 0, 1, 0)), "has one twice")
    put(HERE / "invalid.tts", program(results=2))


def main():
    for folder in "good", "bad", "tiled":
        shutil.rmtree(HERE / folder, ignore_errors=True)
    for write in (
        write_numpy,
        write_archives,
        write_safetensors,
        write_torch,
        write_models,
        write_tensorbin,
        write_streams,
    ):
        write()
    (HERE / "listings.txt").write_text("".join(f"== {name}\n{text}" for name, text in listings.items()), "utf-8")
    (HERE / "errors.tsv").write_text("".join(f"{name}\t{message}\n" for name, message in errors.items()), "utf-8")


if __name__ == "__main__":
    main()
