# What a teammate remembers.

- {id: saved_me, name: Saved Me, group: history}
- {id: left_me, name: Left Me, group: history}
- {id: took_hit_for_me, name: Took a Hit for Me, group: history}
- {id: stole_credit, name: Stole Credit, group: history}
- {id: split_loot, name: Split Loot, group: history, requires_hook: loot_dispute}
- {id: denied_relief, name: Denied Relief, group: history, requires_hook: [bond_fracture, trust_drop]}
- {id: kept_promise, name: Kept Promise, group: history}
- {id: broke_vow, name: Broke Vow, group: history, requires_hook: vow_broken}
- {id: witnessed_mercy, name: Witnessed Mercy, group: history}
- {id: witnessed_cruelty, name: Witnessed Cruelty, group: history}
- {id: blood_debt, name: Blood Debt, group: history, requires_hook: [blood_debt, debt_pressure]}
- {id: medical_debt, name: Medical Debt, group: history, requires_hook: debt_pressure}
- {id: rival_targeted_me, name: Rival Targeted Me, group: history, requires_hook: [rival_targets, rival_heat_spike]}
- {id: grief, name: Grief, group: history, requires_hook: grief_active}

# What the rival remembers.

- {id: rival_humiliated, name: Rival Humiliated, group: flag}
- {id: rival_spared, name: Rival Spared, group: flag}
- {id: rival_escaped, name: Rival Escaped, group: flag}
