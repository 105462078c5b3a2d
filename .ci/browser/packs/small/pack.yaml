format: 1
id: small
name: Small
version: 0.1.0
ruleset: expedition
description: Few enough faces for a debug build to draw quickly.
