# Six on the books, and three to a squad. Kira and Marcus aside, the names and every character are choices.
# A squad that nobody has picked is the first ones listed.

- id: ilse
  name: Ilse
  pronouns: she
  deck: specter_starter
  row: back
  traits: [mercy_prone, protective]
  need: redemption
  gear: [service_injector]
  items: [healing_potion]
  description: Used to mix the doses for someone else. Does not say how many.

- id: kira
  name: Kira
  pronouns: she
  deck: eclipse_starter
  traits: [reckless, proud]
  need: glory
  gear: [service_knife]
  items: [healing_potion]
  description: First through, and keeps the footage.

- id: marcus
  name: Marcus
  pronouns: he
  deck: aegis_starter
  traits: [protective, stoic]
  need: safety
  gear: [service_vest]
  items: [healing_potion]
  description: Counts heads at every door, then counts again.

- id: oda
  name: Oda
  pronouns: she
  deck: aegis_starter
  traits: [proud, suspicious]
  need: respect
  gear: [service_vest]
  items: [healing_potion]
  description: Outranked everyone here once. Reads each order twice before she follows it.

- id: renn
  name: Renn
  pronouns: they
  deck: eclipse_starter
  traits: [greedy, vengeful]
  need: profit
  gear: [service_knife]
  items: [healing_potion]
  description: Keeps two ledgers. The second has only names in it.

- id: tobias
  name: Tobias
  pronouns: he
  deck: specter_starter
  row: back
  traits: [suspicious, stoic]
  need: control
  gear: [service_injector]
  items: [healing_potion]
  description: Sleeps facing the terminal, so that it cannot do anything unwatched.
