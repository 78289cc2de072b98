"""Labels new files from the answers given on a pool: part by part, here or on a Dask cluster."""

from all_labeller.batch.job import apply
from all_labeller.batch.parts import Part

__all__ = ["Part", "apply"]
