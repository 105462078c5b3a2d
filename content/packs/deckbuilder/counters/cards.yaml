# Numbers that one copy of a card keeps.

- {id: edge, name: Edge}

- {id: notches, name: Notches}
