- id: lamplighters
  name: Lamplighters
  motto: Someone has to see.

- id: archivists
  name: Archivists
  motto: It happened if we say so.
