# Their resources are fixed. Their modifiers are open to tuning.

- id: thornback_boar
  name: Thornback Boar
  vitality: 28
  resolve: 14
  nerve: 14
  modifiers: {physical: 2}
  deck: thornback_boar
  profile: feral_aggressive
  flavor: It came in out of the rain, and took offense.

- id: veil_moth
  name: Veil Moth
  vitality: 14
  resolve: 12
  nerve: 14
  modifiers: {physical: 1, mystical: 2}
  deck: veil_moth
  profile: cautious_explorer
  flavor: It eats holes in the world, very small and neat.

- id: drift_symbiote
  name: Drift Symbiote
  vitality: 18
  resolve: 18
  nerve: 18
  trust: 3
  modifiers: {social: 1, mystical: 1}
  deck: drift_symbiote
  profile: cooperative
  flavor: Half of something, looking for the rest.
