"""laxcheck's side of the worker protocol: starts a worker, and sends it requests."""
