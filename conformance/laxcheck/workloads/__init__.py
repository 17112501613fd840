"""Cases that come from a user: those of a model, and those that a person typed."""

from laxcheck.workloads.workload import Workload

__all__ = ["Workload"]
