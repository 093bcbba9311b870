import os

if "STEPTIME_TEST_DEVICE" not in os.environ:  # A process that has registered simgpu is no use to the other tests.
    collect_ignore_glob = ["test_*.py"]
else:
    os.environ |= {"KERAS_BACKEND": "torch", "KERAS_TORCH_DEVICE": os.environ["STEPTIME_TEST_DEVICE"]}
