"""A mypy plugin that rejects multiplying by a condition, as in `"text" * bool(words)`."""

from collections.abc import Callable

from mypy.errorcodes import ErrorCode
from mypy.nodes import OpExpr
from mypy.plugin import MethodContext, Plugin
from mypy.types import Instance, Type, get_proper_type

CODE = ErrorCode("times-condition", "Reject multiplying by a condition", "General")


def _is_bool(kind: Type) -> bool:
    kind = get_proper_type(kind)
    return isinstance(kind, Instance) and kind.type.fullname == "builtins.bool"


def _check(call: MethodContext) -> Type:
    operands = (call.type, *(kind for kinds in call.arg_types for kind in kinds))
    if isinstance(call.context, OpExpr) and any(map(_is_bool, operands)):
        message = 'Multiplying by a condition: write "value if condition else nothing"'
        call.api.fail(message, call.context, code=CODE)
    return call.default_return_type


class Conditions(Plugin):
    def get_method_hook(self, fullname: str) -> Callable[[MethodContext], Type] | None:
        return _check if fullname.endswith((".__mul__", ".__rmul__")) else None


def plugin(_version: str) -> type[Plugin]:
    return Conditions
