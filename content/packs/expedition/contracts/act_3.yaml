# Act 3: the company carries its proof to the top, and everything that it has done comes due.

- id: off_the_books
  name: Off the Books
  offered: main
  mission: 11
  table: standard
  boss: coroner_wave
  traits: [summoner]
  risk: 4
  gold: 140
  lines:
    offer: "ANOMALY: six dead assets are moving documents across the line. we will pay to see how far."
    win: "LINE CROSSED: patrols cannot report the dead. the form has no box for it."
    retreat: "ANOMALY CONTAINED: the dead have come back for their things."
    defeat: "SIGNAL LOST: the records are briefly correct."
  on_start:
    - if: infamy >= 30
      then:
        - fortify: entrenched
        - receipt: "RECOGNIZED: your faces are better known than your obituaries."

- id: three_signatures
  name: Three Signatures
  offered: main
  mission: 12
  table: power
  boss: marshal_wave
  traits: [shielder, dispel]
  risk: 7
  gold: 150
  risk_tags: [elite_presence]
  lines:
    offer: "SUMMIT: AEGIS, ECLIPSE and SPECTER each believe that we favor them. you intend to show them the ledger."
    win: "COPIES SERVED: three commanders read it in silence. each had thought that the war was theirs."
    retreat: "SUMMIT ADJOURNED: you were not on the agenda."
    defeat: "SIGNAL LOST: it is the first thing that the three have done together."
  on_win:
    - if: aegis_favor >= max(eclipse_favor, specter_favor)
      then:
        - change: {meter: aegis_favor, by: 5}
        - receipt: "INTERCEPT: AEGIS has kept its copy."
      else:
        - if: eclipse_favor >= specter_favor
          then:
            - change: {meter: eclipse_favor, by: 5}
            - receipt: "INTERCEPT: ECLIPSE has kept its copy."
          else:
            - change: {meter: specter_favor, by: 5}
            - receipt: "INTERCEPT: SPECTER has kept its copy."

- id: final_notice
  name: Final Notice
  offered: main
  mission: 13
  table: standard
  boss: bailiff_wave
  traits: [endurance]
  random_traits: 1
  risk: 5
  gold: 160
  lines:
    offer: "BUYOUT: each of you has been sent a private offer for the proof. the bailiffs will take replies."
    win: "OFFERS EXPIRED: six were sent. we do not disclose how many were opened."
    retreat: "OFFERS EXTENDED: take all the time that you need. talk among yourselves."
    defeat: "SIGNAL LOST: the bailiffs searched you. someone had hidden it well."
  on_start:
    - if: debt_burden >= 50
      then:
        - fortify: {passive: entrenched, lasts: expedition}
        - receipt: "ESCALATED: an account of your size merits the senior bailiffs."
  on_win:
    - if: loyalty >= 65
      then:
        - change: {meter: bond, by: 1, who: party, with: party}
        - receipt: "OBSERVED: six envelopes in one stove."
      else:
        - change: {meter: stress, by: 1, who: party}
        - receipt: "OBSERVED: five envelopes in the stove."

- id: the_mast
  name: The Mast
  offered: main
  mission: 14
  table: rival_extended
  boss: vesper_wave
  traits: [counterattack, stun]
  risk: 7
  gold: 170
  risk_tags: [rival_presence]
  lines:
    offer: "TRESPASS: one mast reaches every company on the Circuit. {rival} got this far once, and now guards it."
    win: "MAST TAKEN: the proof is loaded. it sends only on a word from the chair."
    retreat: "MAST HELD: {rival} turned back at the same step."
    defeat: "SIGNAL LOST: {rival} read your copy twice before returning it."
  on_win:
    - if: flags.rival_spared
      then:
        - change: {meter: heat, by: -20}
        - receipt: "LEFT AT THE MAST: a pass for the top floor, and five old tags."
      else:
        - change: {meter: heat, by: 10}
        - receipt: "UNACCOUNTED FOR: {rival}. the blood leads upstairs."

- id: the_empty_chair
  name: The Empty Chair
  offered: main
  mission: 15
  table: standard
  boss: hollow_king_wave
  traits: [dispel]
  risk: 8
  gold: 200
  risk_tags: [injury_risk]
  lines:
    offer: "APPOINTMENT: the Hollow King will see you. it won this same contract, some time ago."
    win: "CHAIR VACANT: the mast is waiting for a word. so are we. we have always been only the terminal."
    retreat: "APPOINTMENT MOVED: the stairs go down to the intake yard. they all do."
    defeat: "SIGNAL LOST: it was hoping that you would manage it."
  on_start:
    - if: party.total.has.kept_promise > 0
      then:
        - give_passive: {passive: high_morale, lasts: expedition, who: squad}
        - receipt: "OBSERVED: nobody asked what this one pays."
