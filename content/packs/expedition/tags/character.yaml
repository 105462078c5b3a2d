# Traits

- {id: protective, name: Protective, group: trait}
- {id: reckless, name: Reckless, group: trait}
- {id: greedy, name: Greedy, group: trait}
- {id: stoic, name: Stoic, group: trait}
- {id: vengeful, name: Vengeful, group: trait}
- {id: mercy_prone, name: MercyProne, group: trait}
- {id: suspicious, name: Suspicious, group: trait}
- {id: proud, name: Proud, group: trait}

# Needs

- {id: respect, name: Respect, group: need}
- {id: safety, name: Safety, group: need}
- {id: profit, name: Profit, group: need}
- {id: control, name: Control, group: need}
- {id: redemption, name: Redemption, group: need}
- {id: glory, name: Glory, group: need}
