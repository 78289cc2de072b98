"""Labels new files from the answers given on a pool: part by part, here or on a Dask cluster."""

from all_labeller.apply.job import apply
from all_labeller.apply.parts import Part

__all__ = ["Part", "apply"]
