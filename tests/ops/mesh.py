"""Programs of several ops on a mesh, for the cases of experts."""

import torch
from harness import program, type_of


class Program:
    """Builds one case. Names stand for values; a tensor that is shared out is [row, column, ...]."""

    def __init__(self, dialect, rows=1, columns=1):
        self.dialect, self.rows, self.columns = dialect, rows, columns
        self.inputs, self.results, self.returned, self.lines, self.types = [], [], [], [], {}

    def op(self, name, operands, results, attributes=""):
        """`results` are tensors of the results' types."""
        names = [f"%v{len(self.types) + n}" for n in range(len(results))]
        self.types.update(zip(names, map(type_of, results), strict=True))
        given, gives = (", ".join(self.types[value] for value in values) for values in (operands, names))
        call = f'"{self.dialect}.{name}"({", ".join(operands)})' + (f" <{{{attributes}}}>" if attributes else "")
        self.lines.append(f"{', '.join(names)} = {call} : ({given}) -> ({gives})")
        return names if len(names) > 1 else names[0]

    def reshape(self, value, like):
        dims = ", ".join(f"{size} : i32" for size in like.shape)
        return self.op("reshape", [value], [like], f"shape = [{dims}]")

    def argument(self, tensor):
        name = f"%arg{len(self.inputs)}"
        self.inputs.append(tensor)
        self.types[name] = type_of(tensor)
        return name

    def _shard(self, value, direction, like):
        attributes = (
            f"shard_direction = #ttcore.shard_direction<{direction}>, shard_type = #ttcore.shard_type<devices>, "
            f"shard_dims = array<i64: 0, 1>, shard_shape = array<i64: {self.rows}, {self.columns}, 1>"
        )
        return self.op("mesh_shard", [value], [like], attributes)

    def shared_out(self, tensor):
        flat = tensor.flatten(2)
        return self.reshape(self._shard(self.argument(flat), "full_to_shard", flat[:1, :1]), tensor[0, 0])

    def expect(self, value, tensor):
        flat = tensor.flatten(2)
        self.returned.append(self._shard(self.reshape(value, flat[:1, :1]), "shard_to_full", flat))
        self.results.append(flat)

    def each_chip(self, compute):
        rows = [torch.stack([compute(row, column) for column in range(self.columns)]) for row in range(self.rows)]
        return torch.stack(rows)

    def finish(self, name, **options):
        ending = f"return {', '.join(self.returned)} : {', '.join(map(type_of, self.results))}"
        mesh = f'ttcore.meshes = #ttcore.meshes<[<"mesh" = {self.rows}x{self.columns}>]>'
        lines = [*self.lines, ending]
        program(f"{self.dialect}_{name}", self.inputs, self.results, lines, module_attributes=mesh, **options)
