# Numbers that boss traits keep.

- {id: bloom, name: Bloom}

- {id: barrier_cooldown, name: Barrier Cooldown}
