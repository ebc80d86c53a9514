// The sheets arrive as JSON, and their strings are only ever shown: chart text is never read as markup.
#let data = json(bytes(sys.inputs.data))
#let colour = data.colours.pairs().map(((name, hex)) => (name, rgb(hex))).to-dict()
#let first = data.sheets.first()

#set document(title: first.title, date: none)
#set text(
  font: ("Liberation Sans", "Arial", "Helvetica", "DejaVu Sans"),
  fill: colour.ink, lang: first.language, hyphenate: false, ligatures: false,
)
#set par(leading: 0.55em, spacing: 0.8em)
#show regex("\\d[\\d.,:]* (mg|mcg|mL|units|AM|PM)\\b"): box
#set list(spacing: 0.7em, indent: 0.1em, body-indent: 0.6em)

#let words(paragraph) = {
  let said = paragraph.runs.map(run => if run.bold { strong(run.text) } else { run.text }).join()
  if paragraph.mark == "" { said } else {
    highlight(fill: colour.mark, extent: 1pt, text(size: 0.85em, weight: "bold", "[" + paragraph.mark + "]"))
    [ ]
    text(lang: "en", said)
  }
}

#let annotated(paragraph) = {
  words(paragraph)
  for note in paragraph.notes {
    linebreak()
    text(size: 0.85em, fill: colour.quiet, lang: "en", note)
  }
}

#let paragraphs(section) = for paragraph in section.paragraphs {
  if paragraph.style == "subheading" {
    heading(level: if section.heading == "" { 2 } else { 3 }, annotated(paragraph))
  } else if paragraph.style == "item" {
    list.item(annotated(paragraph))
  } else if paragraph.action != "" {
    let shade = colour.at(paragraph.action + "_shade", default: none)
    block(
      width: 100%, inset: (left: 0.8em, right: 0.5em, y: 0.45em), spacing: 0.45em, fill: shade,
      breakable: paragraph.runs.map(run => run.text.len()).sum(default: 0) > 600 or paragraph.notes.len() > 2,
      stroke: (left: 3pt + colour.at(paragraph.action, default: colour.rule)), par(annotated(paragraph)),
    )
  } else if section.paragraphs.any(other => other.action != "") {
    block(inset: (left: 0.8em, y: 0.35em), par(annotated(paragraph)))
  } else {
    par(annotated(paragraph))
  }
}

#let doses(grid) = layout(page => {
  show table.cell.where(y: 0): set text(weight: "bold", fill: colour.accent, size: 0.9em)
  show table.cell.where(x: 0): set text(weight: "bold")
  set table.cell(breakable: false)
  // Wide enough for the longest word of any name.
  let words = grid.rows.map(row => row.first().split(regex("[ /-]"))).flatten()
  let longest = calc.max(..words.map(word => measure(strong(word)).width)) + 1em.to-absolute()
  table(
    columns: (calc.min(calc.max(longest, 0.28 * page.width), 0.45 * page.width),) + (1fr,) * (grid.columns.len() - 1),
    align: (x, _) => horizon + if x == 0 { left } else { center },
    inset: (x: 0.4em, y: 0.5em), stroke: 0.6pt + colour.rule,
    fill: (_, y) => if y == 0 { colour.shade },
    table.header(..grid.columns), ..grid.rows.flatten(),
  )
})

// A box or table that fits on a page is never split.
#let kept-whole(body) = layout(size => block(
  breakable: measure(body, width: size.width).height > 0.95 * size.height, body,
))

#let part(section) = {
  let body = {
    if section.heading != "" { heading(level: 2, section.heading) }
    paragraphs(section)
    if section.grid != none { text(size: 0.88em, doses(section.grid)) }
  }
  if section.boxed {
    show heading: set text(fill: colour.stop)
    show heading.where(level: 2): set block(stroke: none, inset: 0pt)
    v(0.8em)
    kept-whole(block(width: 100%, inset: 1em, radius: 5pt, stroke: 2pt + colour.stop, body))
  } else if section.grid != none {
    v(0.8em)
    kept-whole(body)
  } else {
    body
  }
}

#for (index, sheet) in data.sheets.enumerate() {
  let size = (if sheet.for_patient { data.patient_size } else { data.clinician_size }) * 1pt
  let small = calc.max(9pt, 0.72 * size)
  let end = label("end-" + str(index))
  let status = text(weight: "bold", fill: if sheet.signed { colour.quiet } else { colour.stop }, sheet.status)
  set text(size: size, lang: sheet.language)
  set page(
    paper: data.paper, margin: (x: 0.8in, top: 0.55in + 4.6 * small, bottom: 0.5in + 3 * small), header-ascent: 1.3 * small,
    header: text(size: small, block(width: 100%, inset: (bottom: 0.6em), stroke: (bottom: 0.6pt + colour.rule), {
      sheet.patient
      linebreak()
      status
    })),
    footer: text(size: small, context grid(
      columns: (1fr, auto), column-gutter: 1em, strong(sheet.footer),
      [#sheet.page #counter(page).display() #sheet.of #counter(page).at(end).first()],
    )),
  )
  show heading.where(level: 1): set text(size: 1.75 * size, fill: colour.accent)
  show heading.where(level: 1): set block(above: 0.8 * size, below: 0.9 * size)
  show heading.where(level: 2): set text(size: 1.25 * size, fill: colour.accent)
  show heading.where(level: 2): set block(
    width: 100%, above: 1.5 * size, below: 0.7 * size, inset: (bottom: 0.35 * size), stroke: (bottom: 1pt + colour.accent),
  )
  show heading.where(level: 3): set text(size: size)
  show heading.where(level: 3): set block(above: 1.1 * size, below: 0.7 * size)
  counter(page).update(1)
  if sheet.site != "" { par(text(weight: "bold", fill: colour.quiet, size: 1.1em, sheet.site)) }
  heading(level: 1, sheet.title)
  if sheet.notice != "" { block(width: 100%, fill: colour.shade, inset: 0.6em, radius: 3pt, par(text(size: 0.85em, sheet.notice))) }
  for section in sheet.sections { part(section) }
  // Printed on both sides, the clinician's first page must not be the back of the patient's last.
  if sheet.for_patient and data.sheets.len() > 1 {
    [#metadata(none)<last-line>]
    context if calc.odd(locate(<last-line>).page()) {
      pagebreak()
      heading(level: 2, sheet.notes)
      for _ in range(12) { v(1.4em); line(length: 100%, stroke: 0.6pt + colour.rule) }
    }
  }
  [#metadata(none)#end]
}
