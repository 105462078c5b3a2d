# Sample builds. Each lists a weapon, an armor and an accessory.

- id: fortress_tank
  name: Fortress Tank
  faction: aegis
  gear: [iron_gladius, fortified_plate, energy_talisman]
  description: One more card a turn, and one more Armor from each. Poison still gets in.

- id: bleeding_berserker
  name: Bleeding Berserker
  faction: eclipse
  gear: [crimson_fang, blood_soaked_raiment, bloodstone_ring]
  description: Arrives hurt, cuts deep and takes the difference back. Falters while Weakened.

- id: plague_master
  name: Plague Master
  faction: specter
  gear: [plague_scythe, shadow_cloak, miasma_pendant]
  description: Two doses a turn, and each saps the reply. A fast enough enemy ends it first.

- id: resource_engine
  name: Resource Engine
  gear: [balanced_blade, regenerative_mail, tacticians_lens]
  description: A full hand and a slow mend, cleared for any faction. It adds nothing to a hit.
