"""Drafts many stays, on this machine's cores or on a Dask cluster, into a folder that a rerun completes."""

from dischargekit.batch.output import Totals
from dischargekit.batch.runner import run_batch
from dischargekit.batch.sources import Source
from dischargekit.batch.work import Settings

__all__ = ["Settings", "Source", "Totals", "run_batch"]
