"""From a layout's raw files to a corpus and its report."""

import csv
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from dischargekit.corpus.examples import Examples
from dischargekit.corpus.layouts import JSONL, SYNTHETIC, check_layout, layouts
from dischargekit.corpus.mimic import read_mimic
from dischargekit.corpus.pairs import read_pairs
from dischargekit.corpus.raw import RawStay, Track
from dischargekit.corpus.report import Report
from dischargekit.corpus.splits import Member, assign_splits
from dischargekit.corpus.spool import Spool, open_spool
from dischargekit.corpus.stay import DOCUMENTS, Split, Stay
from dischargekit.corpus.store import DROPPED, REPORT, new_corpus_folder, write_stays
from dischargekit.draft import DocumentKind
from dischargekit.errors import InputError
from dischargekit.record import SectionKind


@dataclass(frozen=True)
class Options:
    as_published: bool = False
    document: DocumentKind = "instructions"  # what `target` is, in the jsonl layout
    seed: int = 0
    limits: Mapping[Split, int] = field(default_factory=dict)  # a random subset of this many stays
    headings: Mapping[str, SectionKind] = field(default_factory=dict)  # the site's own


def prepare(
    path: Path, layout: str, out: Path, options: Options | None = None, track: Track = lambda items, _: items
) -> Report:
    options = options or Options()
    check_layout(layout)
    if not path.exists():
        raise InputError(f"{path} does not exist")
    if layout != JSONL and not path.is_dir():
        raise InputError(f"{path} is a file: give the folder that holds the {layout} tables")
    documents = (options.document,) if layout == JSONL else layouts()[layout].documents
    report = Report(_origin(path, layout, options), documents)
    removed = documents if layout != JSONL else () if options.as_published else DOCUMENTS
    examples = Examples(
        documents, removed, options.headings, as_published=options.as_published, english_only=layout != JSONL
    )
    with new_corpus_folder(out) as folder, open_spool(folder) as spool:
        raw = (
            read_pairs(path, options.document, track)
            if layout == JSONL
            else read_mimic(
                path, layouts()[layout], spool, track, report.notes_left_out, keep_errors=options.as_published
            )
        )
        write_stays(folder, report.counted(_kept(raw, examples, spool, report, options)), report.origin)
        (folder / REPORT).write_text(report.markdown(), "utf-8")
        with (folder / DROPPED).open("w", encoding="utf-8", newline="") as file:
            # A spreadsheet would run an id that starts like a formula.
            rows = ((f"'{id_}" if id_[0] in "=+-@" else id_, *rest) for id_, *rest in report.dropped)
            csv.writer(file).writerows([("id", "target", "reason"), *rows])
    return report


def load_headings(path: Path) -> dict[str, SectionKind]:
    """The `[headings]` table of a TOML file: each label with the section that it opens."""
    try:
        return msgspec.convert(msgspec.toml.decode(path.read_text("utf-8-sig")).get("headings"), dict[str, SectionKind])
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise InputError(
            f'{path} needs a [headings] table of lines such as "Going home" = "instructions": {error}'
        ) from None


def _origin(path: Path, layout: str, options: Options) -> str:
    is_synthetic = ((path if path.is_dir() else path.parent) / SYNTHETIC).is_file()
    what = "synthetic stays (a test of mechanisms, not of clinical quality)" if is_synthetic else path.resolve().name
    return f"{what} in the {layout} layout{', filtered as published' if options.as_published else ''}"


def _kept(
    raws: Iterable[RawStay], examples: Examples, spool: Spool, report: Report, options: Options
) -> Iterator[Stay]:
    """Splits depend on which patients are kept, so the stays wait in the spool until all have been seen."""
    seen, members, places = set(), [], []
    for raw in raws:
        if raw.id in seen:
            raise InputError(f"two stays have the id {raw.id!r}")
        seen.add(raw.id)
        example = examples.make(raw)
        report.note(example)
        if len(example.dropped) < len(report.documents):
            members.append(Member(raw.id, raw.patient, raw.split))
            places.append(spool.put(example.stay))
    if not members:
        why = f'the first was dropped because of "{report.dropped[0][2]}"' if report.dropped else "check the layout"
        raise InputError(f"none of the {report.read:,} stays that were found has a usable target: {why}")
    splits, dropped = assign_splits(members, options.seed, options.limits, allow_shared_patients=options.as_published)
    report.overlaps = [overlap for overlap in report.overlaps if overlap[1] in splits]
    for place in places:
        stay = spool.get(place, Stay)
        if stay.id in splits:
            yield msgspec.structs.replace(stay, split=splits[stay.id])
        else:
            report.dropped += [(stay.id, name, dropped[stay.id]) for name in report.documents if stay.target(name)]
