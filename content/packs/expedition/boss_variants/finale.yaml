# Phase 1: how the squad holds together.

- id: corruption
  name: Corruption
  phase: 1
  if: cohesion >= 55
  effects:
    - fortify: {passive: corruption, boss_only: true}
    - receipt: "OFFER EXTENDED: it cannot split the squad, so it opens its guard and names a price."
  notes: High cohesion starts where Liberation's does. That is a choice.

- id: discord
  name: Discord
  phase: 1
  priority: 1
  effects:
    - fortify: {passive: discord, boss_only: true}
    - receipt: "PLAYBACK: it reads out what each of the squad has said about the others."

# Phase 2: what the company owes, and to whom.

- id: lien
  name: Lien
  phase: 2
  if: debt_burden >= 50
  effects:
    - fortify: {passive: lien, boss_only: true}
    - receipt: "LIEN FILED: it has bought your debts. collection begins when it starts to lose."
  notes: High debt starts where it rules out Liberation. That is a choice.

- id: escalation
  name: Escalation
  phase: 2
  priority: 1
  effects:
    - fortify: {passive: escalation, boss_only: true}
    - receipt: "NO CLAIM FOUND: it has nothing to hold over you. it seals the vents and calls the guard."

- id: aegis_overlay
  name: AEGIS Intervenes
  phase: 2
  overlay: true
  if: aegis_favor >= 10 and aegis_favor >= max(eclipse_favor, specter_favor)
  effects:
    - fortify: {passive: aegis_airdrop, boss_only: true}
    - receipt: "INBOUND: plate, courtesy of AEGIS. it locks from the outside."
  notes: The 10 favor is a choice, and so is breaking a tie in the order AEGIS, ECLIPSE, SPECTER.

- id: eclipse_overlay
  name: ECLIPSE Intervenes
  phase: 2
  priority: 1
  overlay: true
  if: eclipse_favor >= 10 and eclipse_favor >= specter_favor
  effects:
    - fortify: {passive: eclipse_stimulant, boss_only: true}
    - receipt: "INBOUND: one needle each, courtesy of ECLIPSE. the label ends mid-warning."
  notes: The 10 favor is a choice.

- id: specter_overlay
  name: SPECTER Intervenes
  phase: 2
  priority: 2
  overlay: true
  if: specter_favor >= 10
  effects:
    - fortify: {passive: specter_fumigant, boss_only: true}
    - receipt: "INBOUND: one canister, courtesy of SPECTER. no masks were enclosed."
  notes: The 10 favor is a choice.

# Phase 3: who is still on your side.

- id: rival_entry
  name: Rival Entry
  phase: 3
  if: heat >= 70 and (who.targeted or (squad.total.targeted == 0 and who.trust == squad.most.trust))
  effects:
    - fortify: {passive: rival_entry, boss_only: true}
    - give_passive: quarry
    - receipt: "VISITOR: {rival} is in the gallery, and has asked which one is {who}."
  notes: If the rival's target stayed home, whoever trusts you most will do. That is a choice.

- id: betrayal_check
  name: Betrayal Check
  phase: 3
  priority: 1
  if: loyalty <= 35 and who.trust == squad.least.trust
  effects:
    - give_passive: wavering
    - receipt: "PRIVATE CHANNEL: {who} has received terms, and has not deleted them."
  notes: Low loyalty starts where Mutiny does. That is a choice.

- id: unity_test
  name: Unity Test
  phase: 3
  priority: 2
  effects:
    - fortify: {passive: unity_test, boss_only: true}
    - receipt: "ANOMALY: the squad's pulses have fallen into step. keep them on their feet."
