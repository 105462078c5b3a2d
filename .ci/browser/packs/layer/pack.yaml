format: 1
id: layer
name: Layer
version: 0.1.0
ruleset: expedition
extends: [expedition]
description: Text that a page or a hash could mishandle.
