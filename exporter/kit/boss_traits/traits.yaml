# A trait that gives a boss more moves in its later phases.

- id: frenzy
  name: Frenzy
  risk_score: 1
  telegraph: It speeds up when it is hurt.
  receipt_lines: {preview: It waits., win: It falls., retreat: It stays., defeat: It stands.}
  modifiers:
    - {adjust: moves_per_turn, add: 1, if: self.phase >= 2}
