# Act 2: the proof. Every contract has two sides, one author, and a result that was written first.

- id: cold_storage
  name: Cold Storage
  offered: main
  mission: 6
  table: standard
  boss: archivist_wave
  traits: [dispel]
  risk: 4
  gold: 100
  lines:
    offer: "PEST CONTROL: since you have been in the archive anyway, clear it. the shelves are not for reading."
    win: "SHELF DISTURBED: the casualty list for Company Nine is dated a month before the casualties."
    retreat: "ARCHIVE SEALED: you left a drawer open. we know which."
    defeat: "SIGNAL LOST: you have been filed where you fell."
  on_win:
    - change: {meter: stress, by: 1, who: squad}

- id: the_actuary
  name: The Actuary
  offered: main
  mission: 7
  table: standard
  boss: headhunter_wave
  traits: [execute]
  risk: 5
  gold: 110
  risk_tags: [timed]
  lines:
    offer: "RECALL: a clerk who typed our lists has wandered off. reach her before the other team does."
    win: "CLERK NOT FOUND: so your report says. the company is drawing seven rations."
    retreat: "CLERK AT LARGE: she predicted that you would turn back, to the minute."
    defeat: "SIGNAL LOST: she left a note with your injuries on it. all correct."
  on_win:
    - tag: {tag: witnessed_mercy, who: squad}
    - if: squad.total.has.redemption > 0
      then:
        - change: {meter: trust, by: 1, who: squad}
        - receipt: "OBSERVED: one of the squad has given up a bunk, and seems better for it."

- id: house_odds
  name: House Odds
  offered: main
  mission: 8
  table: power
  boss: bookmaker_wave
  traits: [tempo_tax]
  risk: 6
  gold: 120
  risk_tags: [elite_presence]
  lines:
    offer: "SECURITY: guard the counting house. your seventh ration seems to know the floor plan."
    win: "LEDGER MISSING: it shows one desk hiring both sides of every fight, and selling seats."
    retreat: "SHIFT ENDED: several patrons did well out of your leaving."
    defeat: "SIGNAL LOST: the favorite won."
  on_win:
    - if: gold_debt > 0
      then:
        - change: {meter: gold_debt, by: -100}
        - receipt: "DISCREPANCY: a page of your own account went missing with it."
      else:
        - change: {meter: infamy, by: 5}

- id: company_nine
  name: Company Nine
  offered: main
  mission: 9
  table: rival_standard
  boss: vesper_wave
  traits: [bleed_punisher]
  risk: 6
  gold: 130
  risk_tags: [rival_presence]
  lines:
    offer: "SITE VISIT: you keep asking where Nine is buried. go and count. {rival} tends the place."
    win: "FIVE GRAVES: Nine had six assets. {rival} found the list as well, and was offered a correction."
    retreat: "VISIT ENDED: {rival} has raked over your footprints."
    defeat: "SIGNAL LOST: {rival} has been measuring the next row."
  on_start:
    - if: heat >= 50
      then:
        - draw: intrusion
        - receipt: "EXPECTED: the gate has been oiled."
  on_win:
    - change: {meter: heat, by: 5}

- id: the_forecast
  name: The Forecast
  offered: main
  mission: 10
  table: standard
  boss: reaper_wave
  traits: [execute]
  risk: 7
  gold: 150
  risk_tags: [injury_risk]
  reward_tags: [gear]
  lines:
    offer: "NOTICE: a list has been typed with six names on it. the Reaper keeps our lists accurate."
    win: "FORECAST MISSED: you hold a signed record of your own deaths, dated today. that is proof."
    retreat: "FORECAST REVISED: only the date has changed."
    defeat: "SIGNAL LOST: close, but it says dead. you will be mended and sent again."
  on_start:
    - if: squad.total.injuries > 0
      then:
        - change: {meter: stress, by: 1, who: squad}
        - receipt: "NOTED: the list gives causes. some of them have already started."
  on_win:
    - find: {kind: gear, rarity: rare}
    - change: {meter: renown, by: 10}
