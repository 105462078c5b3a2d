- id: enemies_are_seasoned
  when: departure
  if: mission > 1 and setbacks < 3
  effects:
    - if: setbacks >= 2 or (contract.main and mission == 15)
      then:
        - fortify: {passive: hardened, lasts: expedition}
      else:
        - fortify: {passive: seasoned, lasts: expedition}
  notes: >-
    Losses leave scars, debts and quarrels, which bring more losses. Without the relief after two in a row, about one
    careful campaign in fifteen never ends.

- id: setback_from_a_retreat
  when: retreat
  effects:
    - change: {meter: setbacks, by: 1}

- id: setback_from_a_defeat
  when: defeat
  effects:
    - change: {meter: setbacks, by: 1}

- id: setbacks_end_with_a_win
  when: win
  effects:
    - change: {meter: setbacks, to: 0}
