# What Endurance does at each notch of the HP bar.

id: breakpoint
params: [plating]
effects:
  - armor: plating
  - remove: {status: weakened, target: self}
  - apply: {status: resolve, target: self}
