"""Picks the adapter for a backend. Only that backend's framework is imported."""

from importlib import import_module

from tb_steptime.integrations.keras.adapter import BackendAdapter, BackendContext

_ADAPTERS = {
    "jax": ("on_jax", "JaxAdapter"),
    "tensorflow": ("on_tensorflow", "adapter"),
    "tf_keras": ("on_tensorflow", "adapter"),
    "torch": ("on_torch", "TorchAdapter"),
}


def adapter(backend: str, context: BackendContext) -> BackendAdapter:
    try:
        module, name = _ADAPTERS[backend]
        made: BackendAdapter = getattr(import_module(f"{__package__}.{module}"), name)(context)
    except Exception as error:
        context.degrade(f"this version of Keras on {backend} is not understood ({error!r})")
        return BackendAdapter(context)
    return made
