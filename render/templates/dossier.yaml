id: dossier
units: px
width: 420
height: 588
corner: 18
background: panel

colors:
  panel: "#14171b"
  plate: "#1d2127"
  screen: "#0b0d10"
  line: "#3a414b"
  faint: "#9099a4"
  ink: "#e9e6df"
  accent: "#f2a93b"
  warning: "#e5604d"
  changed: "#8fe0a5"
  chip: {color: accent, by: face.cost_changed, values: {"true": changed}}
  chip_line: chip
  chip_ink: panel
  edge: {color: line, by: look.state, values: {hover: faint}}

low_ink:
  panel: white
  plate: white
  screen: white
  line: "#8a8a8a"
  faint: "#555555"
  ink: black
  accent: black
  warning: black
  changed: black
  chip: white
  chip_line: black
  chip_ink: black

fonts:
  label: condensed
  body: sans

layers:
  - &backdrop
    name: Backdrop
    unless: look.low_ink
    layers:
      - {shape: grain, x: 8, y: 8, stroke: faint, opacity: 0.16}
      - {shape: rectangle, x: 4, y: 4, corner: 14, stroke: black, stroke_width: 8, opacity: 0.22}

  - name: Body
    x: 24
    y: 84
    height: 460
    stack: true
    layers:
      - name: Window
        if: {field: face.layout, is: card}
        height: 204
        layers:
          - &art {name: Art, picture: "{face.art}", generated: true, fill: screen}
          - {path: M0 1.5 h372, stroke: ink, opacity: 0.05, repeat: {times: 51, y: 4}, unless: look.low_ink}
          - {path: M124 0 v204 M248 0 v204, stroke: ink, opacity: 0.08, unless: look.low_ink}
          - &overlay
            layers:
              - {shape: rectangle, stroke: line}
              - {path: M6 14 v-8 h8 M366 14 v-8 h-8, stroke: faint, opacity: 0.45, repeat: {times: 2, rotate: 180}}
              - {shape: rectangle, x: 314, y: 12, width: 46, height: 20, fill: panel, opacity: 0.8}
              - {shape: ellipse, x: 320.5, y: 18.5, width: 7, height: 7, fill: warning}
              - {text: REC, x: 325, y: 11.8, width: 30, height: 20, align: end, lines: 1, font: label, size: 12, spacing: 0.5, color: faint}
              - name: Stamps
                badges: face.stamps
                x: 12
                y: 11
                width: 296
                height: 22
                font: label
                size: 12
                least: 12
                spacing: 0.5
                caps: true
                color: ink
                highlight: accent
                fill: panel
                stroke: ink
                may_cut: true
          - if: {field: face.frame, is: corrupted}
            x: 249
            y: 158.5
            width: 102
            height: 31
            rotate: -7
            layers: &warning
              - {shape: rectangle, fill: panel, stroke: warning, stroke_width: 2}
              - {text: WARNING, align: middle, lines: 1, font: label, size: 20, spacing: 0.5, color: warning}
      - name: Low window
        if: {field: face.layout, is: file}
        height: 104
        layers:
          - *art
          - {path: M0 1.5 h372, stroke: ink, opacity: 0.05, repeat: {times: 26, y: 4}, unless: look.low_ink}
          - {path: M124 0 v104 M248 0 v104, stroke: ink, opacity: 0.08, unless: look.low_ink}
          - *overlay
          - {if: {field: face.frame, is: corrupted}, x: 249, y: 58.5, width: 102, height: 31, rotate: -7, layers: *warning}
      - name: Type strip
        height: 28
        layers:
          - {shape: rectangle, fill: plate, stroke: line}
          - {icon: "{face.type_icon}", x: 12, y: 6, width: 16, height: 16, color: accent}
          - {name: Type, text: "{face.type}", x: 35, width: 180, lines: 1, font: label, size: 14.5, least: 11, spacing: 0.5, caps: true, color: accent}
          - {name: Aside, text: "{face.aside}", x: 218, y: 0.3, width: 140, height: 28, align: end, lines: 1, font: label, size: 12, least: 11, spacing: 0.5, caps: true, color: faint}
      - name: Keywords
        if: face.keywords
        badges: face.keywords
        y: 7
        height: 22
        font: label
        size: 12
        least: 12
        spacing: 0.5
        caps: true
        color: ink
        highlight: accent
        fill: panel
        stroke: line
        may_cut: true
      - name: Rules box
        y: 7
        layers:
          - {shape: rectangle, fill: plate, stroke: line}
          - &rules
            name: Rules
            if: {field: face.layout, is: card}
            text: "{face.rules}"
            x: 14
            y: 9
            font: body
            size: 20
            least: 13
            color: ink
            highlight: accent
            flavor: "{face.flavor}"
            flavor_size: 14
            flavor_color: faint
          - {<<: *rules, if: {field: face.layout, is: file}, size: 19}
      - {name: Figures, if: face.stats, badges: face.stats, y: 7, height: 24, font: label, size: 14, spacing: 0.5, caps: true, color: ink, fill: plate, stroke: line}

  - name: Title plate
    unless: face.cost
    layers:
      - {path: M24 22 h360 l12 12 v42 h-372 Z, fill: plate, stroke: line}
      - &title {name: Title, text: "{face.title}", x: 38, y: 22, width: 344, height: 53.8, lines: 1, font: label, size: 26, least: 15, spacing: 0.5, color: ink}
  - name: Title plate and cost
    if: face.cost
    layers:
      - {path: M24 22 h288 l12 12 v42 h-300 Z, fill: plate, stroke: line}
      - {<<: *title, width: 272}
      - {path: M330 22 h54 l12 12 v42 h-66 Z, fill: chip, stroke: chip_line}
      - if: face.cost_is_short
        layers:
          - {icon: "{face.cost_icon}", x: 339.5, y: 33.5, width: 21, height: 21, color: chip_ink}
          - &cost {name: Cost, text: "{face.cost}", x: 348, y: 24, width: 50, height: 40.9, align: middle, lines: 1, font: label, size: 33, least: 16, spacing: 0.5, color: chip_ink}
          - {if: face.cost_changed, path: M363 59.5 h20, stroke: chip_ink, stroke_width: 2}
      - unless: face.cost_is_short
        layers:
          - {<<: *cost, x: 338}
          - {if: face.cost_changed, path: M353 59.5 h20, stroke: chip_ink, stroke_width: 2}
      - {name: Cost label, text: "{face.cost_label}", x: 333, y: 59.8, width: 60, height: 14, align: middle, lines: 1, font: label, size: 12, least: 11, spacing: 0.5, caps: true, color: chip_ink}

  - name: Footer
    layers:
      - &footer {text: "{face.set_code} · {face.id}", x: 24, y: 548.8, width: 316, height: 14, lines: 1, font: label, size: 12, least: 11, spacing: 0.5, caps: true, color: faint, may_cut: true}
      - {<<: *footer, text: "{face.imprint}", y: 562.8}
      - {name: Pips, path: M389 556 l7 7 l-7 7 l-7 -7 Z, fill: accent, repeat: {times: "{face.pips}", x: -17}}

  - &edge
    name: Edge
    layers:
      - {shape: rectangle, x: 1, y: 1, corner: 17, stroke: edge, stroke_width: 2}
      - {path: M276 15 v-6, stroke: line, repeat: {times: 7, x: 20}}
      - {path: M280 15 v-3 m4 3 v-3 m4 3 v-3 m4 3 v-3, stroke: line, repeat: {times: 6, x: 20}}

  - name: Frame
    layers:
      - {if: {field: face.frame, is: stripe}, path: M24 12.5 h150, stroke: accent, stroke_width: 4}
      - {if: {field: face.frame, is: rail}, path: M14 84 V544 M406 84 V544, stroke: accent, stroke_width: 3}
      - {if: {field: face.frame, is: double_rail}, path: M10.5 84 V544 M409.5 84 V544 M17 84 V544 M403 84 V544, stroke: accent, stroke_width: 2}
      - if: {field: face.frame, is: corrupted}
        layers:
          - path: M11 84 V190 m5 6 V262 m-7 8 V410 m6 10 V544 M409 84 V140 m-6 9 V330 m7 7 V470 m-5 9 V544
            stroke: accent
            stroke_width: 3
          - path: >-
              M3 200 h19 M1 266 h14 M398 145 h21 M402 334 h15 M6 414 h16 M399 474 h18 M60 9 h70 M96 14 h90
              M2 52 l13 -14 l-2 -12 l16 -11 l14 -13 M418 548 l-10 11 l2 12 l-14 15
            stroke: warning
            stroke_width: 1.5
      - name: Glow
        if: {field: face.frame, is: [rail, double_rail, corrupted]}
        unless: look.low_ink
        layers:
          - {shape: rectangle, x: 3, y: 3, corner: 15, stroke: accent, stroke_width: 4, opacity: 0.1}
          - {shape: rectangle, x: 5, y: 5, corner: 13, stroke: accent, stroke_width: 8, opacity: 0.05}

back:
  - *backdrop
  - {path: M24 24 H396, stroke: line, opacity: 0.3, repeat: {times: 28, y: 20}, unless: look.low_ink}
  - *edge
  - {path: M24 58 v-34 h34 M396 58 v-34 h-34, stroke: accent, stroke_width: 2, repeat: {times: 2, rotate: 180}}
  - name: Dial
    x: 58
    y: 110
    width: 304
    height: 304
    layers:
      - {shape: ellipse, fill: panel, stroke: line}
      - {path: M152 8 v8, stroke: faint, opacity: 0.6, repeat: {times: 72, rotate: 5}}
      - {path: M152 16 v10, stroke: faint, opacity: 0.6, repeat: {times: 12, rotate: 30}}
      - {shape: ellipse, x: 42, y: 42, stroke: line}
      - {shape: ellipse, x: 68, y: 68, stroke: accent, stroke_width: 1.5}
      - {icon: eye, x: 94, y: 94, color: accent}
  - {name: Pack, text: "{face.pack}", x: 45, y: 442, height: 40.2, align: middle, lines: 1, font: label, size: 34, least: 16, spacing: 0.5, caps: true, color: ink, may_cut: true}
  - {text: RESTRICTED · DO NOT COPY, x: 60, y: 488.8, height: 14, align: middle, lines: 1, font: label, size: 12, spacing: 0.5, color: faint}
