#!/usr/bin/env python3
"""Writes cases/: JAX's text for each function here, its inputs, and what XLA computes from them. Needs Flax."""

import os
import re
from pathlib import Path

os.environ["XLA_FLAGS"] = "--xla_force_host_platform_device_count=8"

import flax.linen
import jax
import jax.numpy as jnp
import numpy as np
from jax import lax
from jax.scipy import special
from jax.sharding import Mesh
from jax.sharding import PartitionSpec as P

CASES = Path(__file__).parent / "cases"
random = np.random.default_rng(0)


def reals(*shape):
    return random.normal(size=shape).astype(np.float32)


def integers(*shape, low=-20, high=20, dtype=np.int32):
    return random.integers(low, high, shape).astype(dtype)


def case(*inputs, expands=False):
    def record(function):
        jitted = jax.jit(function, keep_unused=True)
        text = jax.export.export(jitted)(*inputs).mlir_module() if expands else jitted.lower(*inputs).as_text()
        stem = CASES / function.__name__
        stem.with_suffix(".mlir").write_text(re.sub(r"(?m)^#loc.*\n| loc\(.*?\)", "", text))
        np.savez(stem.with_suffix(".in.npz"), **{f"arg{i}": value for i, value in enumerate(inputs)})
        results = jax.tree.leaves(jitted(*inputs))
        np.savez(stem.with_suffix(".out.npz"), **{f"result{i}": value for i, value in enumerate(results)})

    return record


@case(np.int32([-17, 17, -17, 17, 5, 0]), np.int32([3, -3, -3, 3, 7, 2]), np.int8([-128, 127, -1, 0, 5, 64]))
def whole_numbers(a, b, narrow):
    unsigned = narrow.astype(np.uint8)
    return (
        (lax.rem(a, b), a % b, a // b, lax.div(a, b), lax.clamp(-4, a, b), jnp.sign(a)),
        (narrow + narrow, narrow * narrow, lax.shift_right_logical(narrow, np.int8(1)), narrow >> 2),
        (lax.shift_right_arithmetic(unsigned, np.uint8(1)), lax.population_count(a), lax.clz(a), lax.clz(narrow)),
        (lax.bitcast_convert_type(a, np.uint8), lax.bitcast_convert_type(unsigned.reshape(3, 2), np.uint16)),
    )


@case(np.float32([-2.5, -1.5, -0.5, 0.49999997, 0.5, 1.5, 2.5, 7.25, 1000.3, 1e-9]))
def rounding(x):
    steps = lax.nextafter(x, jnp.zeros_like(x))
    return lax.round(x), jnp.round(x), lax.rem(x, 2.0), lax.reduce_precision(x, 4, 3), (x - steps) / x * 2**23


@case(np.linspace(-0.95, 0.95, 8, dtype=np.float32))
def real_functions(x):
    wide = 7 * x
    return (
        (jnp.sinh(wide), jnp.cosh(wide), jnp.arctanh(x), jnp.arccosh(2 + x), jnp.arcsin(x), jnp.log2(2 + x)),
        (special.erf(x), special.erfc(x), special.erfinv(x), special.gammaln(wide), special.digamma(wide)),
    )


@case(reals(3, 4), reals())
def moves(x, fill):
    return (
        lax.pad(x, fill, [(1, -1, 0), (-1, 2, 2)]),
        lax.pad(x, 0.5, [(0, 1, 1), (2, 0, 0)]),
        x[::-1, 1::2].T,
        jnp.concatenate([x, x[:0], jnp.eye(2, 4)]),
        lax.broadcast_in_dim(x, (3, 2, 4), (0, 2)),
    )


@case(reals(5, 4), np.int32([3, 0, 3, 9]), reals(4, 4), np.int32(4))
def indexing(x, rows, updates, start):
    return (
        (x.at[rows].get(mode="clip"), x.at[rows].get(mode="fill", fill_value=7), x[rows % 5, rows % 4]),
        (x.at[rows[1:]].set(updates[1:]), x.at[rows].add(updates), x.at[rows].max(updates)),
        (x.at[rows].subtract(updates), x.at[rows].apply(jnp.tanh)),
        (lax.dynamic_slice(x, (start, 1), (2, 2)), lax.dynamic_update_slice(x, updates[:2, :3], (start, start))),
        lax.scatter_add(x, rows[:, None] + 1, updates[:, :2], lax.ScatterDimensionNumbers((1,), (1,), (0,))),
    )


@case(integers(3, 7, low=-3, high=4), reals(3, 7))
def reductions(n, x):
    return (
        (x.sum(0), x.max(1), n.prod(1), (n > 0).any(1), (n > -3).all(0), x.sum(initial=3.0), x[:0].sum(0)),
        (n.argmax(1), n.argmin(1), x.argmin(0), lax.reduce(n, 0, lax.bitwise_xor, (1,))),
        lax.reduce((n, x), (0, -np.inf), lambda a, b: (a[0] + b[0], jnp.maximum(a[1], b[1])), (0, 1)),
    )


@case(reals(1, 6, 6, 2), reals(70))
def windows(x, line):
    def pooled(x):
        return lax.reduce_window(x, -np.inf, lax.max, (1, 3, 3, 1), (1, 2, 2, 1), "SAME")

    return (
        (pooled(x), jax.grad(lambda x: (pooled(x) ** 2).sum())(x)),
        lax.reduce_window(x, 0.0, lax.add, (1, 2, 2, 1), (1, 1, 2, 1), "SAME", (1, 2, 1, 1), (1, 1, 2, 1)),
        lax.reduce_window(line, np.inf, lax.min, (5,), (3,), [(2, 1)], (1,), (2,)),
        (jnp.cumsum(line), lax.cumsum(line, reverse=True), lax.cummax(line), lax.cumlogsumexp(line)),
    )


@case(integers(2, 9, low=0, high=3), integers(2, 9).astype(np.float32))
def sorting(keys, x):
    return jnp.sort(x), jnp.argsort(x, descending=True), lax.sort((keys, x), num_keys=2), lax.top_k(x, 3)[0]


@case(reals(2, 3, 4), reals(4, 2, 5), reals(2, 4, 6, 6), reals(6, 2, 3, 3), integers(3, 3, high=127, dtype=np.int8))
def products(a, b, image, weight, narrow):
    def convolve(image, weight):
        return lax.conv_general_dilated(image, weight, (2, 1), [(1, -1), (2, 0)], (1, 2), (1, 2), None, 2)

    return (
        (jnp.einsum("bik,kbj->bij", a, b), lax.dot(narrow, narrow, preferred_element_type=np.int32)),
        (convolve(image, weight), jax.grad(lambda *both: (convolve(*both) ** 2).sum(), (0, 1))(image, weight)),
    )


@case(reals(4, 3), reals(3, 3), np.int32(1))
def control(rows, weight, which):
    def step(state, row):
        state = lax.fori_loop(0, 2, lambda _, state: jnp.tanh(state @ weight + row), state)
        return state, lax.cond(row[0] > 0, jnp.sum, jnp.max, state)

    branches = [lambda: rows + 1, lambda: rows * weight[0], lambda: -rows]
    return lax.scan(step, jnp.zeros(3), rows), lax.switch(which, branches), lax.switch(which + 5, branches)


@case(np.int32(27))
def unbounded(n):
    return lax.while_loop(
        lambda s: s[0] != 1, lambda s: (jnp.where(s[0] % 2, 3 * s[0] + 1, s[0] // 2), s[1] + 1), (n, 0)
    )


@case(np.uint32([0, 42]))
def random_bits(key):
    return jax.random.bits(key, (6,)), jax.random.uniform(key, (2, 3))


@case(3 * reals(2, 32), expands=True)
def activations(x):
    return jax.nn.softmax(jax.nn.silu(jax.nn.gelu(x, approximate=False)))


@case(reals(16, 16))
def mesh(x):
    def local(x):
        return (
            lax.psum(x, "x") + lax.axis_index("y"),
            lax.pmax(x, ("x", "y")),
            lax.all_gather(x, ("x", "y"), axis=1, tiled=True),
            lax.psum_scatter(x, ("x", "y"), tiled=True),
            lax.all_to_all(x, "y", 0, 1, tiled=True),
            lax.ppermute(x, "y", [(0, 1), (1, 2), (2, 3), (3, 0)]),
        )

    chips = Mesh(np.array(jax.devices()).reshape(2, 4), ("x", "y"))
    rows_last = jax.shard_map(
        lambda x: x.sum(0, keepdims=True), mesh=chips, in_specs=P(("y", "x")), out_specs=P(("y", "x"))
    )
    return jax.shard_map(local, mesh=chips, in_specs=P("x", "y"), out_specs=P("x", "y"), check_vma=False)(x), rows_last(
        x
    )


@case(reals(4, 32), reals(32), reals(32))
def flax_norms(x, scale, bias):
    x = flax.linen.LayerNorm().apply({"params": {"scale": scale, "bias": bias}}, x)
    return flax.linen.RMSNorm().apply({"params": {"scale": scale}}, x)
