format: 1
id: cardshark
name: CardShark
version: 1.0.0
ruleset: cardshark
set_code: CSK1
description: Tactical fights on two rows of five slots. Four heroes go down through six rooms under a river town.
