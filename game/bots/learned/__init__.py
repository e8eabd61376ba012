"""Bots that play by a network. Only `network` imports numpy, and it is imported on first use."""

import os

# The matrices are small, so more threads would only spin. It must be said before numpy loads.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("VECLIB_MAXIMUM_THREADS", "1")
