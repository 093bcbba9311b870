"""A callback for the Hugging Face ``Trainer``."""

from typing import Any

from tb_steptime.integrations.transformers import StepTimeCallback

__all__ = ["StepTimeCallback"]


# A trainer that release 0.1 pickled has these two in place of its methods. They pass each call on. The trainer gets
# today's hooks when it begins to train.


class _Hooks:
    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return _Hooks


class _Wrapped:
    _own: Any
    _owner: Any
    _name: str

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        return (self._own or getattr(type(self._owner), self._name).__get__(self._owner))(*arguments, **options)
