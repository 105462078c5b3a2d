# The squad starts as Ilse, Kira and Marcus, with 10 trust each and bonds of 8.

- id: arc_claim_ticket_waits_for_the_wearer
  campaign:
    given: [gold == 15]
    steps:
      - take: induction
      - {event: claim_ticket, cast: kira, choice: 2, expect: [gold == 0, kira.trust == 12, due.ready_tuesday]}
      - finish: win
      - take: right_of_way
      - {sequel: ready_tuesday, choice: 2, refused: true}  # one expedition of two
      - finish: win
      - {given: [not kira.deployed, oda.deployed], take: lost_property}
      - {sequel: ready_tuesday, choice: 2, refused: true, expect: due.ready_tuesday}  # due, but Kira is away
      - finish: win
      - {given: [not oda.deployed, kira.deployed], take: second_billing}
      - {sequel: ready_tuesday, choice: 2, rolls: [40], expect: [kira.trust == 13, flags.boots_worn]}
      - finish: win
      - take: the_archive_gate
      - finish: win
      - take: cold_storage
      - {sequel: room_to_grow, choice: 1}
  expect: [kira.trust == 15, ilse.trust == 10, marcus.trust == 10, not due.room_to_grow]

- id: arc_fire_warden_passes_the_hat_on
  campaign:
    steps:
      - take: induction
      - {event: fire_warden, cast: [marcus, kira], choice: 1, expect: [marcus.trust == 12, marcus.kira.bond == 7]}
      - finish: win
      - take: right_of_way
      - finish: win
      - take: lost_property
      # 40, and 30 and 15 for Marcus, less 15 for Kira's pride
      - {sequel: fire_drill, choice: 1, rolls: [70], expect: [marcus.kira.bond == 9, flags.drill_passed]}
      - finish: win
      - take: second_billing
      - finish: win
      - {given: [not marcus.deployed, oda.deployed], take: the_archive_gate}
      - {sequel: actual_fire, choice: 1}
  expect:
    - marcus.trust == 12 and marcus.kira.bond == 9
    - kira.trust == 10  # still the heckler
    - oda.trust + ilse.trust == 21 and oda.kira.bond + ilse.kira.bond == 18  # one of the two has the hat

- id: arc_occupied_follows_at_once_and_is_dropped
  campaign:
    given: [mission == 6]
    steps:
      - take: cold_storage
      - {event: occupied, cast: [marcus, kira], choice: 1, then: [1], expect: [kira.stress == 1, due.standing_room]}
      # 50, and 20 for Marcus's calm, less 15 for Kira's haste
      - {sequel: standing_room, choice: 1, rolls: [56], expect: [flags.mine_went_off, marcus.kira.bond == 9]}
      - {sequel: product_feedback, choice: 1, refused: true, expect: due.product_feedback}
      - finish: win
      - {given: [not kira.deployed, oda.deployed], take: the_actuary}
      - {sequel: product_feedback, choice: 1, refused: true}
      - finish: win
      - {given: [not oda.deployed, kira.deployed], take: house_odds}
      - {sequel: product_feedback, choice: 1, refused: true}
  expect: [not due.product_feedback, seen.product_feedback == 0, marcus.kira.bond == 9]

- id: arc_other_skills_goes_on_after_a_failed_audit
  campaign:
    steps:
      - take: induction
      - {event: other_skills, cast: marcus, choice: 1, expect: [marcus.trust == 11, heat == 4]}
      - finish: win
      - take: right_of_way
      - finish: win
      - take: lost_property
      # 30, and 35 for the practice
      - {sequel: skills_audit, choice: 1, rolls: [66], then: [1], expect: [marcus.trust == 12, marcus.stress == 1]}
      - finish: win
      - take: second_billing
      - finish: win
      - take: the_archive_gate
      - {sequel: by_request, choice: 3}
  expect: [marcus.trust == 10, seen.by_request == 1, not flags.accordion_certified]

- id: arc_on_hold_keeps_a_caller_who_is_there
  campaign:
    given: [mission == 11]
    steps:
      - take: off_the_books
      - {event: on_hold, cast: kira, choice: 1, expect: [kira.trust == 11, flags.call_about_pay]}
      - {sequel: next_in_line, choice: 1, refused: true}
      - finish: win
      - take: three_signatures
      - {sequel: next_in_line, choice: 1, rolls: [65], expect: kira.stress == 0}  # 35, and 30 for pride
      - finish: win
      - take: final_notice
      - {sequel: call_back, choice: 2}
  expect: [kira.trust == 13, ilse.trust == 10, marcus.trust == 10, not due.call_back]
