"""Picks the runner for a backend. Only that backend's framework is imported."""

from importlib import import_module

from tb_steptime.integrations.keras.runner import Runner, Target

_RUNNERS = {
    "jax": ("on_jax", "JaxRunner"),
    "tensorflow": ("on_tensorflow", "runner"),
    "tf_keras": ("on_tensorflow", "runner"),
    "torch": ("on_torch", "TorchRunner"),
}


def runner(backend: str, target: Target) -> Runner:
    try:
        module, name = _RUNNERS[backend]
        made: Runner = getattr(import_module(f"{__package__}.{module}"), name)(target)
    except Exception as error:
        target.coarse(f"this version of Keras on {backend} is not understood ({error!r})")
        return Runner(target)
    return made
