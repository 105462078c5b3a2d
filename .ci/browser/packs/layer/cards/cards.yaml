- id: slash
  patch: true
  name: <img src=x onerror=alert(1)>
  flavor: "Caf\u00e9 \"quoted\" back\\slash \u2014 \U0001F5E1"
  aliases: [cut]
  allow:
    name_overflow: No face is drawn.
    missing_glyph: No face is drawn.
