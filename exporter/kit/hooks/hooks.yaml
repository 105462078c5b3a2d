# Something for `raise_hook` to raise.

- {id: alarm, name: Alarm}
