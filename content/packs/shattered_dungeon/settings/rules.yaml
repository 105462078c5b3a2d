# The rules' own numbers. They are fixed: balance comes from cards, profiles and rooms.

id: rules

# Hands and Energy
hand: 7
hand_energy: 2
hand_actions: 3
mulligans: 3
draw: 2
least_hand: 3
pool: 2

# Contested rolls
tiers:
  - {name: Devastating, margin: 5, attack_percent: 150, rallies: true}
  - {name: Strong, margin: 2, attack_percent: 100, rallies: true}
  - {name: Partial, margin: -2, attack_percent: 50, backlash_percent: 50}
  - {name: Stalemate, margin: -4, attack_percent: 0, backlash_percent: 100}
  - {name: Reversal, attack_percent: 0, backlash_percent: 150}
rally: 1
drain_cap: 2

# The way to a Bond
offer_chance: min(90, 30 + trust * 10)
refusal_cost: 1
cooperation_chance: min(85, 40 + trust * 5 + rapport * 3)
defection_power: 2
betrayal_above: 3
crash_percent: 50
promoter_cap: 4
bond: 12
suspicion: deception / 25

# The clock. Escalation is 1 in rounds 9 and 10, 2 in rounds 11 and 12, and so on.
escalation: when(round >= 9, (round - 7) / 2)
max_rounds: 15
flee_percent: 15

# Parties
morale_losses: [3, 6]
kill_knockouts: 2
recovery_percent: 50

# Force pays in Essence, and time spent together in World Knowledge. Gold grows with difficulty.
rewards:
  - {outcome: kill, essence: 10, knowledge: 1, gold: 0, kept_percent: 0}
  - {outcome: break, essence: 6, knowledge: 2, gold: 4 * difficulty / 100, kept_percent: 25}
  - {outcome: panic, essence: 6, knowledge: 2, gold: 4 * difficulty / 100, kept_percent: 25}
  - {outcome: bond, essence: 1, knowledge: 10, gold: 80 * difficulty / 100}
  - {outcome: overcome, essence: 2, knowledge: 3, gold: 20 * difficulty / 100}
  - {outcome: inert, essence: 2, knowledge: 3, gold: 20 * difficulty / 100}
  - {outcome: dominate, essence: 2, knowledge: 3, gold: 20 * difficulty / 100}
  - {outcome: survive, essence: 3, knowledge: 3 + round / 5, gold: 20 * difficulty / 100}
reward_cap: 10
fled_gold_percent: 50

limits:
  deck_size: {min: 15, max: 18}
  core: {min: 8, max: 10}
  flex: {min: 5, max: 8}
  deck_energy: 3
  member_cards: {min: 8, max: 12}
  member_energy: 1
  party_size: 4
  party_energy: 4
