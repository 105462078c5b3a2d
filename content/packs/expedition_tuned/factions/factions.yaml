- id: aegis
  patch: true
  set:
    hp: 31
  notes: One more HP often outlasts ECLIPSE's last hit. It lifts AEGIS's wins in that duel from 57% to 65%.

- id: specter
  patch: true
  set:
    speed: 6
  notes: SPECTER now moves before ECLIPSE, whose Speed is 5. That cuts ECLIPSE's wins over it from 100% to 58%.
