# What a contract promises.

- {id: upgrade, name: Upgrade, group: reward, description: A card is improved.}
- {id: heal, name: Heal, group: reward, description: An injury or a frayed nerve is seen to.}
- {id: gold, name: Gold, group: reward, description: It pays well.}
- {id: link, name: Link, group: reward, description: The squad comes back closer than it left.}
- {id: supply, name: Supply, group: reward, description: The stores are filled.}
- {id: gear, name: Gear, group: reward, description: There is equipment to be had.}
- {id: debt_relief, name: DebtRelief, group: reward, description: Part of what is owed is struck off.}
- {id: cover, name: Cover, group: reward, description: The rival loses the trail for a while.}

# What it warns of, beside its boss's traits.

- {id: elite_presence, name: ElitePresence, group: risk, description: Veterans are on site.}
- {id: timed, name: Timed, group: risk, description: The client will not wait.}
- {id: injury_risk, name: InjuryRisk, group: risk, description: Someone is likely to be carried home.}
- {id: rival_presence, name: RivalPresence, group: risk, description: The rival has an interest.}
- {id: fallout, name: Fallout, group: risk, description: A failure will be taken personally.}

# What the hub remembers until the next visit.

- {id: stood_down, name: Stood Down, group: flag, description: The company has had its rest on this visit.}
