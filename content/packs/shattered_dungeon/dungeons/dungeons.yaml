# One body, three characters. A visitor who gets through a room goes to the next, unless a route says otherwise.

- id: verdant_maw
  name: Verdant Maw
  structure: 16
  veil: 14
  presence: 12
  modifiers: {physical: 1, environmental: 1, social: 1, mystical: 1}
  profile: tactical
  rooms:
    - room: root_hollow
      profile: aggressive
      routes:
        - {after: dominate, to: 3}    # Whispers are wasted on a visitor who has just won a contest of wills
    - whispering_gallery
    - veil_breach
  flavor: First the body, then the will, then whatever is left.

- id: patient_grove
  name: Patient Grove
  structure: 16
  veil: 14
  presence: 12
  modifiers: {social: 1}
  profile: nurturing
  rooms: [living_root_sanctuary]
  difficulty: 75
  flavor: It has one room, and has been tidying it for years.

- id: gracious_host
  name: Gracious Host
  structure: 16
  veil: 14
  presence: 12
  modifiers: {physical: 2, environmental: 2, social: 1}
  profile: deceptive
  rooms:
    - honeyed_hollow
    - {room: root_hollow, profile: tactical}
  deception: 25
  difficulty: 125
  flavor: Dinner is served in the second room.
