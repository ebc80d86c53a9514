"""An editable Word file, on Word's own heading and list styles."""

from io import BytesIO
from typing import Any

import docx
from docx.document import Document
from docx.enum.section import WD_SECTION
from docx.enum.text import WD_ALIGN_PARAGRAPH, WD_COLOR_INDEX
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.section import Section as Pages
from docx.shared import Inches, Mm, Pt, RGBColor
from docx.text.paragraph import Paragraph as WordParagraph
from docx.text.run import Run

from dischargekit.draft import Draft, Grid
from dischargekit.render import Options
from dischargekit.render.layout import Paragraph, Section, Sheet, sheets
from dischargekit.render.look import CLINICIAN_POINTS, COLOURS, patient_points

PAPERS = {"letter": (Inches(8.5), Inches(11)), "a4": (Mm(210), Mm(297))}
MARGIN = Inches(0.8)
WIDEST_HEADER = 12  # points; Word would break a larger "acostarse" in the middle
ROWS_KEPT_WHOLE = 12  # a longer table may not fit on one page with its heading
# Each style's size against the body text, its colour, and the space before and after it in points.
STYLES = {
    "Normal": (1, "ink", 0, 5),
    "List Bullet": (1, "ink", 0, 4),
    "Title": (1.75, "accent", 2, 8),
    "Heading 1": (1.25, "accent", 14, 5),
    "Heading 2": (1, "ink", 8, 4),
    "Header": (0.72, "ink", 0, 0),
    "Footer": (0.72, "ink", 0, 0),
    "Body Text": (1, "ink", 0, 5),
}
# Word rejects a paragraph whose properties are out of the schema's order; these follow borders and shading.
AFTER_SHADING = ("w:tabs", "w:spacing", "w:ind", "w:contextualSpacing", "w:jc", "w:outlineLvl", "w:rPr", "w:sectPr")


def render(draft: Draft, options: Options) -> bytes:
    laid_out = sheets(draft, options)
    document = docx.Document()
    _set_styles(document, patient_points(options) if laid_out[0].for_patient else CLINICIAN_POINTS, laid_out[0])
    for index, sheet in enumerate(laid_out):
        pages = (
            document.add_section(WD_SECTION.ODD_PAGE if laid_out[index - 1].for_patient else WD_SECTION.NEW_PAGE)
            if index
            else document.sections[0]
        )
        pages.page_width, pages.page_height = PAPERS[options.settings.paper]
        pages.left_margin = pages.right_margin = MARGIN
        _frame(pages, sheet)
        _write(document, sheet)
    file = BytesIO()
    document.save(file)
    return file.getvalue()


def _element(tag: str, *children: Any, **attributes: str) -> Any:
    element = OxmlElement(f"w:{tag}", {qn(f"w:{name}"): value for name, value in attributes.items()})
    element.extend(children)
    return element


def _hex(colour: str) -> str:
    return COLOURS[colour][1:].upper()


def _set_styles(document: Document, points: float, first: Sheet) -> None:
    for name, (scale, colour, before, after) in STYLES.items():
        style = document.styles[name]
        style.element.get_or_add_rPr()._remove_rFonts()  # a theme's font would override ours
        style.font.name = "Arial"
        style.font.size = Pt(CLINICIAN_POINTS if name == "Body Text" else max(9, round(points * scale)))
        style.font.color.rgb = RGBColor.from_string(_hex(colour))
        style.paragraph_format.space_before, style.paragraph_format.space_after = Pt(before), Pt(after)
    document.styles["Title"].font.bold = True
    document.styles["List Bullet"].element.pPr.remove_all("w:contextualSpacing")
    document.styles["Normal"].element.rPr.append(_element("lang", val=first.language))
    properties = document.core_properties
    properties.title, properties.language = first.title, first.language
    properties.author, properties.comments = first.site, ""


def _frame(pages: Pages, sheet: Sheet) -> None:
    """Name, status and page number on every page."""
    pages.header.is_linked_to_previous = pages.footer.is_linked_to_previous = False
    header, footer = pages.header.paragraphs[0], pages.footer.paragraphs[0]
    header.add_run(f"{sheet.patient}\n")
    _tint(header.add_run(sheet.status), "quiet" if sheet.signed else "stop").bold = True
    header.paragraph_format.space_after = Pt(10)
    _decorate(header, ("bottom",), "rule", 4)
    if sheet.footer:
        footer.add_run(f"{sheet.footer}  ·  ").bold = True
    footer.add_run(f"{sheet.page} ")
    footer._p.append(_element("fldSimple", footer.add_run("1")._r, instr="PAGE"))
    footer.alignment = WD_ALIGN_PARAGRAPH.CENTER
    properties = pages._sectPr
    if properties.find(qn("w:pgNumType")) is None:
        properties.find(qn("w:pgMar")).addnext(_element("pgNumType", start="1"))


def _write(document: Document, sheet: Sheet) -> None:
    if sheet.site:
        _tint(document.add_paragraph().add_run(sheet.site), "quiet").bold = True
    document.add_heading(sheet.title, 0)
    if sheet.notice:
        _decorate(document.add_paragraph(sheet.notice, "Normal" if sheet.for_patient else "Body Text"), fill="shade")
    for section in sheet.sections:
        written = [document.add_heading(section.heading, 1)] if section.heading else []
        written += [_paragraph(document, paragraph, sheet) for paragraph in section.paragraphs]
        if section.boxed:
            _box(written, section)
        if section.grid:
            for paragraph in written:
                paragraph.paragraph_format.keep_with_next = True
            _table(document, section.grid)


def _paragraph(document: Document, paragraph: Paragraph, sheet: Sheet) -> WordParagraph:
    styles = {"subheading": "Heading 2", "item": "List Bullet"}
    written = document.add_paragraph()
    # By its id: python-docx would search every style for each name.
    written._p.style = styles.get(paragraph.style, "Normal" if sheet.for_patient else "Body Text").replace(" ", "")
    if paragraph.mark:
        written.add_run(f"[{paragraph.mark}] ").font.highlight_color = WD_COLOR_INDEX.YELLOW
    for run in paragraph.runs:
        written.add_run(run.text).bold = run.bold or None
    for note in paragraph.notes:
        _tint(written.add_run(f"\n{note}"), "quiet")
    if not sheet.for_patient and paragraph.style != "plain":
        for word_run in written.runs:
            word_run.font.size = Pt(CLINICIAN_POINTS)
    if paragraph.action:
        written.paragraph_format.keep_together = True
        marked = paragraph.action in COLOURS
        _decorate(written, ("left",), paragraph.action if marked else "rule", 24, f"{paragraph.action}_shade")
        # Word would run neighbouring medicines into one block.
        written._p.xpath("w:pPr/w:pBdr")[0].append(
            _element("between", val="single", sz="24", space="2", color="FFFFFF")
        )
    return written


def _tint(run: Run, colour: str) -> Run:
    run.font.color.rgb = RGBColor.from_string(_hex(colour))
    return run


def _decorate(
    paragraph: WordParagraph, sides: tuple[str, ...] = (), colour: str = "", eighths: int = 0, fill: str = ""
) -> None:
    properties = paragraph._p.get_or_add_pPr()
    if sides:
        lines = (_element(side, val="single", sz=str(eighths), space="6", color=_hex(colour)) for side in sides)
        properties.insert_element_before(_element("pBdr", *lines), *AFTER_SHADING)
    if fill in COLOURS:
        properties.insert_element_before(_element("shd", val="clear", fill=_hex(fill)), *AFTER_SHADING)


def _box(paragraphs: list[WordParagraph], section: Section) -> None:
    """Word draws one box around neighbouring paragraphs that have the same borders and indents."""
    for paragraph in paragraphs:
        layout = paragraph.paragraph_format
        layout.left_indent, layout.first_line_indent = Pt(18), Pt(-18)
        layout.keep_with_next = paragraph is not paragraphs[-1]
        _decorate(paragraph, ("top", "left", "bottom", "right"), "stop", 16)
    if section.heading:
        _tint(paragraphs[0].runs[0], "stop")


def _table(document: Document, grid: Grid) -> None:
    table = document.add_table(1 + len(grid.rows), len(grid.columns), "Table Grid")
    share = sum(column.width for column in table.columns) // (len(grid.columns) + 1)
    for x, column in enumerate(table.columns):
        column.width = share * (1 if x else 2)
    points = document.styles["Normal"].font.size.pt
    kept = len(grid.rows) if len(grid.rows) <= ROWS_KEPT_WHOLE else 3
    for y, (row, texts) in enumerate(zip(table.rows, (grid.columns, *grid.rows), strict=True)):
        row._tr.get_or_add_trPr().extend([_element("cantSplit")] + ([] if y else [_element("tblHeader")]))
        for x, (cell, text) in enumerate(zip(row.cells, texts, strict=True)):
            cell.width = share * (1 if x else 2)
            paragraph = cell.paragraphs[0]
            run = paragraph.add_run(text)
            run.bold = not (x and y)
            run.font.size = Pt(round(0.88 * points) if y else min(points, WIDEST_HEADER))
            paragraph.paragraph_format.keep_with_next = y < kept
            paragraph.alignment = WD_ALIGN_PARAGRAPH.CENTER if x else WD_ALIGN_PARAGRAPH.LEFT
            paragraph.paragraph_format.space_before = paragraph.paragraph_format.space_after = Pt(3)
            if not y:
                cell._tc.get_or_add_tcPr().append(_element("shd", val="clear", fill=_hex("shade")))
