# Choices that a later event remembers.

- {id: dog_enlisted, name: Dog Enlisted, group: flag}
- {id: sentry_freed, name: Sentry Freed, group: flag}
