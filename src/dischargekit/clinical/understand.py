"""Record to Facts. They are extracted once, and serve the writers, the checker, retrieval and scoring."""

from dischargekit.clinical.diagnoses import find_diagnoses
from dischargekit.clinical.directives import find_directives
from dischargekit.clinical.facts import Facts
from dischargekit.clinical.medicines import reconcile
from dischargekit.clinical.outcome import describe_patient, find_outcome
from dischargekit.clinical.problems import active_concepts, find_ruled_out
from dischargekit.clinical.procedures import find_procedures
from dischargekit.clinical.segment import read_chart
from dischargekit.record import Record


def understand(record: Record) -> Facts:
    chart = read_chart(record)
    patient = describe_patient(chart, record.patient)
    outcome, outcome_source = find_outcome(chart)
    if record.outcome != "unknown" and outcome not in ("died", record.outcome):
        outcome, outcome_source = record.outcome, None
    diagnoses, procedures = find_diagnoses(chart), find_procedures(chart)
    ruled_out = find_ruled_out(chart, diagnoses)
    medicines = reconcile(chart)
    directives, findings = find_directives(chart, medicines.accounted, patient.is_a_child)
    has_died = outcome == "died"
    return Facts(
        record,
        chart,
        patient,
        outcome,
        outcome_source,
        tuple(diagnoses),
        tuple(procedures),
        tuple(ruled_out),
        active_concepts(chart, diagnoses + procedures, ruled_out),
        medicines,
        () if has_died else tuple(directives),
        record.findings if has_died else (*record.findings, *medicines.findings, *findings),
    )
