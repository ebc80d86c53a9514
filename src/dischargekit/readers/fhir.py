"""One patient's FHIR resources, and the stays among them."""

import gzip
import math
import re
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from io import BytesIO
from typing import Any, BinaryIO
from urllib.parse import unquote

import msgspec

from dischargekit.errors import InputError
from dischargekit.readers.fhir_entries import MEDICINE_TYPES, Resource, text, texts, values
from dischargekit.readers.tables import BadRow

INPATIENT = {"IMP", "ACUTE", "NONAC", "INPATIENT", "I"}
ADMITTED = re.compile(r"(?i)in-?patient|(?:hospital )?admission")  # where a vendor has class codes of its own
SHORT_STAYS = {"OBSENC", "SS"}
DEEPEST_BUNDLE = 8
LONGEST_LINE = LARGEST_UNPACKED = 50_000_000  # bytes
SUBJECT = "subject.reference patient.reference"
ENCOUNTER = "encounter.reference context.reference context.encounter.reference"
ENCOUNTER_IDENTIFIER = ENCOUNTER.replace("reference", "identifier.value")


def decode_json(name: str, data: bytes) -> Any:
    try:
        return msgspec.json.decode(data.removeprefix(b"\xef\xbb\xbf"))
    except RecursionError:
        raise InputError(f"{name} nests too deeply to be FHIR") from None
    except UnicodeDecodeError:
        raise InputError(f"{name} is not UTF-8 text") from None
    except msgspec.DecodeError as error:
        raise InputError(f"{name} is malformed JSON: {str(error).removeprefix('JSON is malformed: ')}") from None


def resources_of(name: str, data: bytes) -> list[Resource]:
    """Of a JSON or NDJSON file."""
    if not data.strip():
        raise InputError(f"{name} is empty")
    if name.lower().endswith((".ndjson", ".ndjson.gz")):
        return list(read_lines(name, BytesIO(data), LARGEST_UNPACKED))
    return list(resources_in(name, decode_json(name, data)))


def read_lines(
    name: str, file: BinaryIO, largest: float = math.inf, on_bad_line: BadRow | None = None
) -> Iterator[Resource]:
    stream = gzip.GzipFile(fileobj=file) if name.lower().endswith(".gz") else file
    try:
        for number, line in enumerate(iter(lambda: stream.readline(LONGEST_LINE + 1), b""), 1):
            if len(line) > LONGEST_LINE:
                raise InputError(f"{name} line {number} is longer than the limit of {LONGEST_LINE // 10**6} MB")
            if stream.tell() > largest:
                raise InputError(f"{name} unpacks to more than the limit of {largest / 10**6:.0f} MB: use batch")
            try:
                if line.strip():
                    yield from resources_in(name, decode_json(f"{name} line {number}", line), f"line {number}")
            except InputError as error:
                if not on_bad_line:
                    raise
                on_bad_line(str(error))
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise InputError(f"{name} is a damaged or unfinished gzip file") from None


def resources_in(name: str, node: Any, place: str = "", depth: int = 0) -> Iterator[Resource]:
    """A resource, or all that a Bundle or a list holds. Each learns its `_file`, `_place` and `_url`."""
    if depth > DEEPEST_BUNDLE:
        raise InputError(f"{name} nests Bundles deeper than the limit of {DEEPEST_BUNDLE}")
    if isinstance(node, list):
        for index, item in enumerate(node):
            yield from resources_in(name, item, f"{place}[{index}]", depth + 1)
    elif not isinstance(node, dict) or not isinstance(node.get("resourceType"), str):
        raise InputError(f"{name} is JSON, but not FHIR: it has no resourceType{place and f' at {place}'}")
    elif node["resourceType"] != "Bundle":
        yield node | {"_file": name, "_place": place or node["resourceType"]}
    else:
        if "next" in texts(node, "link.relation"):
            yield {"resourceType": "Bundle", "_file": name, "_unfinished": True}
        for index, entry in enumerate(values(node, "entry")):
            for held in values(entry, "resource"):
                for resource in resources_in(name, held, f"{place or 'Bundle'}.entry[{index}]", depth + 1):
                    yield {"_url": text(entry, "fullUrl")} | resource


def key_of(reference: str) -> str:
    """The same for "Patient/1" and "https://host/fhir/Patient/1/_history/2". A search by identifier is "Patient?7"."""
    kind, is_a_search, query = reference.partition("?identifier=")
    if is_a_search:
        return f"{kind.rpartition('/')[2]}?{unquote(query).rpartition('|')[2]}"
    return "/".join(reference.partition("/_history")[0].split("/")[-2:])


def own_keys(resource: Resource) -> list[str]:
    own = [f"{resource['resourceType']}/{text(resource, 'id')}"] if text(resource, "id") else []
    return own + [key_of(url) for url in texts(resource, "_url")] or [text(resource, "_place")]


def _other_keys(resource: Resource) -> list[str]:
    """Exports mix the ways of referring to a resource: by id, by UUID and by identifier."""
    kind, url = resource["resourceType"], text(resource, "_url")
    keys = [f"urn:uuid:{text(resource, 'id')}", url.replace("urn:uuid:", f"{kind}/")]
    return keys + [f"{kind}?{value}" for value in texts(resource, "identifier.value")]


def inpatient(encounters: list[Resource]) -> list[Resource]:
    """Some exports class a stay by how it began and never as inpatient; then its admission details tell."""
    classes = [
        "IMP" if ADMITTED.match(text(e, "class.display")) else text(e, "class.code class.coding.code class").upper()
        for e in encounters
    ]
    says_so = any(kind in INPATIENT for kind in classes)
    return [
        encounter
        for encounter, kind in zip(encounters, classes, strict=True)
        if kind in INPATIENT
        or kind in SHORT_STAYS
        or (not says_so and values(encounter, "hospitalization.admitSource"))
    ]


class Resources:
    """Sorted once by encounter, so that a patient with many stays takes no longer for each."""

    def __init__(self, resources: Iterable[Resource], shared: Callable[[str], Resource | None] = lambda key: None):
        self._shared = shared
        self._by_key: dict[str, Resource] = {}
        self.by_type: dict[str, list[Resource]] = defaultdict(list)
        held = list(resources)
        # Of two versions of one resource, the later one counts.
        for resource in sorted(held, key=lambda resource: text(resource, "meta.lastUpdated")):
            if text(resource, "id _url"):
                self._by_key |= dict.fromkeys(own_keys(resource), resource)
        held = [r for r in held if self._by_key.get(own_keys(r)[0], r) is r]
        for resource in held:
            self.by_type[resource["resourceType"]].append(resource)
            if resource["resourceType"] in ("Patient", "Encounter", "Medication", "Condition"):
                for key in _other_keys(resource):
                    self._by_key.setdefault(key, resource)
        self._by_key.pop("", None)
        self.by_encounter: dict[str, list[Resource]] = defaultdict(list)  # "" for those that name none
        self.lasting: list[Resource] = []  # what holds beyond its own encounter
        for resource in held:
            self.by_encounter[self.encounter_of(resource)].append(resource)
            is_active = text(resource, "status clinicalStatus.coding.code") in ("active", "on-hold")
            kind = resource["resourceType"]
            if kind == "AllergyIntolerance" or (is_active and kind in (*MEDICINE_TYPES, "Condition")):
                self.lasting.append(resource)
        self.patients = {self._canonical(key) for resource in held for key in _patient_keys(resource)}

    def resolve(self, holder: Resource, reference: str) -> Resource | None:
        if reference.startswith("#"):
            found = next((r for r in values(holder, "contained") if text(r, "id") == reference[1:]), None)
            if isinstance(found, dict):  # contained resources refer to each other too
                found.setdefault("contained", holder["contained"])
                return found
            return None
        return (self._by_key.get(key_of(reference)) or self._shared(key_of(reference))) if reference else None

    def _canonical(self, key: str) -> str:
        found = self._by_key.get(key)
        return own_keys(found)[0] if found else key

    def encounter_of(self, resource: Resource) -> str:
        """The key of its stay. A ward's part of a stay counts as that stay."""
        key = key_of(text(resource, ENCOUNTER))
        encounter = self._by_key.get(key or f"Encounter?{text(resource, ENCOUNTER_IDENTIFIER)}")
        whole = encounter and (self.resolve(encounter, text(encounter, "partOf.reference")) or encounter)
        return own_keys(whole)[0] if whole else key

    def encounters(self) -> list[Resource]:
        """Those that took place, oldest first."""
        held = (
            encounter
            for encounter in self.by_type["Encounter"]
            if text(encounter, "status") not in ("planned", "cancelled", "entered-in-error")
            and not self.resolve(encounter, text(encounter, "partOf.reference"))
        )
        return sorted(held, key=lambda encounter: text(encounter, "period.start period.end"))


def _patient_keys(resource: Resource) -> list[str]:
    if resource["resourceType"] == "Patient":
        return own_keys(resource)[:1]
    return [key for key in map(key_of, texts(resource, SUBJECT)) if key.startswith(("Patient/", "urn:"))]
