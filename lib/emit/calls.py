"""The ops that are not one call of ttnn, done as tt-mlir's runtime does them.

A script gets a copy of each function that it calls, so none may call another.
"""

from __future__ import annotations

from collections.abc import Callable

import torch
import ttnn


def load_cached(
    function: Callable[..., list[ttnn.Tensor]], device: ttnn.MeshDevice, inputs: list[ttnn.Tensor]
) -> list[ttnn.Tensor]:
    """The function keeps its results, so that their memory is not freed."""
    results = function(device, inputs)
    vars(function).setdefault("results", []).append(results)
    return results


def constant(
    elements: tuple[list[int], list[float]],
    dtype: ttnn.DataType,
    layout: ttnn.Layout,
    device: ttnn.MeshDevice | None = None,
    memory_config: ttnn.MemoryConfig | None = None,
) -> ttnn.Tensor:
    shape, values = elements
    tensor = torch.tensor(values)
    tensor = tensor.expand(shape or [1]).reshape(shape) if len(values) == 1 else tensor.reshape(shape)
    tensor = tensor if tensor.is_floating_point() else tensor.to(torch.int32)
    return ttnn.from_torch(tensor.contiguous(), dtype=dtype, layout=layout, device=device, memory_config=memory_config)


def write_tensor(host_tensor: ttnn.Tensor, device_tensor: ttnn.Tensor, cq_id: int = 0) -> None:
    ttnn.copy_host_to_device_tensor(host_tensor, device_tensor, cq_id)


def update_cache(cache: ttnn.Tensor, update: ttnn.Tensor, index: ttnn.Tensor, batch_offset: int = 0) -> None:
    """The library takes the position as a number, so it is read back from the device."""
    position = int(ttnn.to_torch(ttnn.get_device_tensors(index.cpu())[0]).flatten()[0])
    ttnn.update_cache(cache, update, position, batch_offset=batch_offset)


def global_avg_pool2d(
    image: ttnn.Tensor, memory_config: ttnn.MemoryConfig, dtype: ttnn.DataType, layout: ttnn.Layout
) -> ttnn.Tensor:
    batch, height, width, channels = image.shape
    geometry = batch, height, width, channels, [height, width], [1, 1], [0, 0]
    pooled = ttnn.avg_pool2d(image, *geometry, memory_config=memory_config, dtype=dtype, output_layout=layout)
    return ttnn.reshape(pooled, [batch, 1, 1, channels], memory_config=memory_config)


def dropout(
    tensor: ttnn.Tensor,
    memory_config: ttnn.MemoryConfig,
    use_per_device_seed: bool,
    prob: float = 0,
    scale: float = 1,
    seed: int = 0,
) -> ttnn.Tensor:
    return ttnn.experimental.dropout(
        tensor, prob, scale, seed, use_per_device_seed=use_per_device_seed, memory_config=memory_config
    )


def point_to_point(
    tensor: ttnn.Tensor, sender: list[int], receiver: list[int], output_tensor: ttnn.Tensor | None = None
) -> ttnn.Tensor:
    ends = ttnn.MeshCoordinate(*sender), ttnn.MeshCoordinate(*receiver)
    return ttnn.point_to_point(tensor, *ends, output_tensor=output_tensor, topology=ttnn.Topology.Linear)


def distribute_tensor(
    tensor: ttnn.Tensor, spread: tuple[list[int], int | None, int | None], mesh_device: ttnn.MeshDevice
) -> ttnn.Tensor:
    chips, *axes = spread
    placements = [ttnn.PlacementReplicate() if axis is None else ttnn.PlacementShard(axis) for axis in axes]
    config = ttnn.MeshMapperConfig(placements, ttnn.MeshShape(*chips))
    return ttnn.distribute_tensor(tensor, ttnn.create_mesh_mapper(mesh_device, config))


def aggregate_tensor(
    tensor: ttnn.Tensor, spread: tuple[list[int], int | None, int | None], mesh_device: ttnn.MeshDevice
) -> ttnn.Tensor:
    """Along a side that divides no axis, one chip stands for all."""
    chips, *axes = spread
    spare = (axis for axis in range(len(tensor.shape) + 2) if axis not in axes)
    dims = [next(spare) if axis is None else axis for axis in axes]
    counts = [1 if axis is None else count for axis, count in zip(axes, chips)]
    config = ttnn.MeshComposerConfig(dims, ttnn.MeshShape(*counts))
    return ttnn.aggregate_tensor(tensor, ttnn.create_mesh_composer(mesh_device, config))
