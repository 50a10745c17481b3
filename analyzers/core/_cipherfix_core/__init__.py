"""The engine: IR, value flow, operations and findings. It names no library and no language."""
