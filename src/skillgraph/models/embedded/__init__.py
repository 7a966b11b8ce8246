"""The embedded model: its weights, and the one server that all kernels share."""
