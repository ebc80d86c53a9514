"""Medicines: their directions, the orders that a chart gives, and the reconciled list."""

from dischargekit.clinical.medicines.directions import Directions, Frequency, Quantity, Step, differences
from dischargekit.clinical.medicines.model import Allergy, Medication, Reconciliation
from dischargekit.clinical.medicines.parser import parse_directions
from dischargekit.clinical.medicines.reconciliation import hospital_only, reconcile

__all__ = [
    "Allergy",
    "Directions",
    "Frequency",
    "Medication",
    "Quantity",
    "Reconciliation",
    "Step",
    "differences",
    "hospital_only",
    "parse_directions",
    "reconcile",
]
