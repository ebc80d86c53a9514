"""A model folder as a writer."""

from pathlib import Path

from dischargekit.clinical.facts import Facts
from dischargekit.draft import DocumentKind, Statement, Statements
from dischargekit.knowledge import Experience
from dischargekit.models.cases import Case
from dischargekit.models.folder import load_model
from dischargekit.models.prose import statements_of


class ModelWriter:
    def __init__(self, folder: Path) -> None:
        self.name = folder.resolve().name
        self.model, recipe = load_model(folder)
        self.documents = recipe.documents

    def write(self, facts: Facts, experience: Experience) -> Statements:
        """The model's prose alone, and nothing for a document that it does not write. It has its own library."""
        case, died = Case.of_facts(facts), facts.outcome == "died"
        prose: dict[DocumentKind, tuple[Statement, ...]] = {}
        findings, retrieved = [], list[str]()
        for document in self.documents:
            if document == "course" or not died:
                (output,) = self.model.generate([case], document, gates=True)
                prose[document], found = statements_of(output, document, case.chart)
                findings += found
                retrieved += output.retrieved
        instructions = None if died else prose.get("instructions", ())
        return Statements(instructions, prose.get("course", ()), (), tuple(findings), tuple(dict.fromkeys(retrieved)))
