"""A vector of floats for compiled code, which the compiler keeps in SIMD registers.

Numba does not vectorise short loops reliably. Sums here keep a fixed order, so every machine gets
the same answer.
"""

import operator
from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import intrinsic, models, overload, register_model
from numpy.typing import NDArray

WIDTH = 64

Vector = Any
Rows = NDArray[np.float32]  # contiguous, and WIDTH wide

_LLVM_VECTOR = ir.VectorType(ir.FloatType(), WIDTH)
_ZEROS = ir.Constant(_LLVM_VECTOR, None)
_INDEX = ir.IntType(32)


class _VectorType(types.Type):  # type: ignore[misc]
    """Numba's name for the vector."""


_VECTOR = _VectorType("paydirt.Vector")
register_model(_VectorType)(
    lambda manager, kind: models.PrimitiveModel(manager, kind, _LLVM_VECTOR)
)


def _row_pointer(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    data = context.make_array(signature.args[0])(context, builder, args[0]).data
    return builder.gep(builder.bitcast(data, _LLVM_VECTOR.as_pointer()), [args[1]])


def _load_row(_typing: Any, rows: Any, _row: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.load(_row_pointer(context, builder, signature, args), align=4)

    return _VECTOR(rows, types.int64), emit


def _store_row(_typing: Any, rows: Any, _row: Any, _vector: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        builder.store(args[2], _row_pointer(context, builder, signature, args), align=4)

    return types.void(rows, types.int64, _VECTOR), emit


def _unary(signature: Any, emit: Callable[[Any, Any], Any]) -> Any:
    def define(_typing: Any, _value: Any) -> Any:
        return signature, lambda _context, builder, _signature, args: emit(builder, *args)

    return intrinsic(define)


def _binary(emit: Callable[[Any, Any, Any], Any]) -> Any:
    def define(_typing: Any, _left: Any, _right: Any) -> Any:
        signature = _VECTOR(_VECTOR, _VECTOR)
        return signature, lambda _context, builder, _signature, args: emit(builder, *args)

    return intrinsic(define)


def _splat(builder: Any, number: Any) -> Any:
    first = builder.insert_element(_ZEROS, number, _INDEX(0))
    return builder.shuffle_vector(first, first, ir.Constant(ir.VectorType(_INDEX, WIDTH), None))


def _total(builder: Any, vector: Any) -> Any:
    """Add the upper half to the lower, until one number is left."""
    while (half := vector.type.count // 2) >= 1:
        kind = ir.VectorType(_INDEX, half)
        picks = [ir.Constant(kind, [*range(start, start + half)]) for start in (0, half)]
        vector = builder.fadd(*(builder.shuffle_vector(vector, vector, pick) for pick in picks))
    return builder.extract_element(vector, _INDEX(0))


def _where_positive(builder: Any, gate: Any, vector: Any) -> Any:
    return builder.select(builder.fcmp_ordered(">", gate, _ZEROS), vector, _ZEROS)


def _define_operator(symbol: Any, emit: Callable[[Any, Any, Any], Any]) -> None:
    instruction = _binary(emit)

    def choose(left, right):  # type: ignore[no-untyped-def]  # Numba compares the signatures
        return (lambda left, right: instruction(left, right)) if left == right == _VECTOR else None

    overload(symbol)(choose)


load_row: Callable[[Rows, int], Vector] = intrinsic(_load_row)
store_row: Callable[[Rows, int, Vector], None] = intrinsic(_store_row)
splat: Callable[[float], Vector] = _unary(_VECTOR(types.float32), _splat)
total: Callable[[Vector], float] = _unary(types.float32(_VECTOR), _total)
where_positive: Callable[[Vector, Vector], Vector] = _binary(_where_positive)
"""The second vector where the first is positive, and zero elsewhere."""

_define_operator(operator.add, ir.IRBuilder.fadd)
_define_operator(operator.mul, ir.IRBuilder.fmul)
