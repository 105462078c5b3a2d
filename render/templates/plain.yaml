id: plain
width: 63.5
height: 88.9
corner: 2.7
background: accent

colors:
  accent: "{face.color}"
  paper: "#fcfaf5"
  screen: "#eeeae0"
  line: "#cfc9bb"
  faint: "#5f5b54"
  ink: "#1c1b19"
  changed: "#17753a"
  figure: {color: ink, by: face.cost_changed, values: {"true": changed}}
  cover: "#2b3442"

low_ink:
  faint: "#555555"

fonts:
  title: bold
  label: condensed
  body: sans

layers:
  - {name: Paper, shape: rectangle, x: 2.6, y: 2.6, corner: 1.4, fill: paper}
  - {name: Cut line, if: look.low_ink, shape: rectangle, x: 2.6, y: 2.6, corner: 1.4, stroke: line}

  - name: Body
    x: 4.6
    y: 13.6
    height: 68
    stack: true
    layers:
      - {name: Art, if: face.art, picture: "{face.art}", height: 28, fill: screen}
      - {name: Made-up art, if: {field: face.length, below: 290}, unless: face.art, picture: "{face.art}", generated: true, height: 22, fill: screen}
      - name: Type strip
        height: 5.2
        layers:
          - {shape: rectangle, fill: accent, opacity: 0.2}
          - {shape: rectangle, height: 0.4, fill: accent}
          - &type {name: Type, unless: face.aside, text: "{face.type}", x: 1.4, y: 0.4, height: 4.8, lines: 1, font: label, size: 8, color: ink}
          - {<<: *type, if: face.aside, unless: face.type_is_long, width: 24}
          - {<<: *type, if: [face.aside, face.type_is_long], unless: [], width: 35}
          - &aside {<<: *type, name: Aside, unless: face.type_is_long, text: "{face.aside}", x: 26, width: 26.9, align: end, color: faint}
          - {<<: *aside, if: face.type_is_long, unless: [], x: 37, width: 15.9}
      - {name: Keywords, if: face.tags, badges: face.tags, y: 1.1, height: 3.7, corner: 0.8, font: label, size: 6.5, color: ink, highlight: faint, stroke: line}
      - name: Rules
        text: "{face.rules}"
        x: 0.4
        y: 1.4
        font: body
        size: 9
        leading: 1.25
        color: ink
        flavor: "{face.flavor}"
        flavor_size: 7
        flavor_color: faint
      - {name: Figures, if: face.stats, badges: face.stats, y: 1, height: 5, corner: 1, align: end, font: label, size: 8.5, color: ink, fill: screen, stroke: accent, stroke_width: 0.25}

  - &title {name: Wide title, unless: face.cost, text: "{face.title}", x: 5, y: 4.2, height: 8.4, lines: 2, valign: middle, leading: 1.1, font: title, size: 11.5, color: ink}
  - {<<: *title, name: Title, unless: [], if: face.cost, width: 42.5}
  - name: Cost plate
    if: face.cost
    x: 48.5
    y: 4
    width: 10.4
    height: 8.6
    layers:
      - {shape: rectangle, corner: 1.4, fill: screen, stroke: accent, stroke_width: 0.4}
      - {name: Cost, text: "{face.cost}", x: 0.6, y: 0.5, height: 5.4, align: middle, lines: 1, font: title, size: 14, color: figure}
      - {name: Cost label, text: "{face.cost_label}", x: 0.5, y: 5.7, height: 2.4, align: middle, lines: 1, font: label, size: 5, least: 4.5, caps: true, color: faint}

  - {name: Footer, text: "{face.footer}", x: 5, y: 82.5, width: 46, height: 3, lines: 1, font: body, size: 5.5, color: faint, may_cut: true}
  - {name: Pips, path: M57.6 83 l1 1 l-1 1 l-1 -1 Z, fill: faint, repeat: {times: "{face.pips}", x: -2.5}}

back:
  - {shape: rectangle, fill: cover}
  - {shape: rectangle, x: 4, y: 4, corner: 1.4, stroke: line, stroke_width: 0.3, opacity: 0.7}
  - {shape: rectangle, x: 17.75, y: 22, width: 28, height: 28, stroke: line, stroke_width: 0.25, opacity: 0.6, repeat: {times: 3, rotate: 30}}
  - {icon: spark, x: 24.75, y: 29, width: 14, height: 14, color: paper}
  - {name: Pack, text: "{face.pack}", x: 8, y: 61, height: 16, align: middle, valign: middle, leading: 1.15, font: title, size: 14, color: paper, may_cut: true}
