"""Tests of the Keras callback. A process has one backend, so test_keras.py runs these once for each."""
