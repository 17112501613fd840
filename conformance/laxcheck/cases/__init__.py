"""A case: one program with its fills of values."""

from laxcheck.cases.case import Case, case_from_json, digest, program_json

__all__ = ["Case", "case_from_json", "digest", "program_json"]
