# Choices that a later event of the same arc remembers.

- {id: ticket_inquiry, name: Ticket Inquiry, group: flag}
- {id: boots_worn, name: Boots Worn, group: flag}
- {id: bucket_filled, name: Bucket Filled, group: flag}
- {id: drill_passed, name: Drill Passed, group: flag}
- {id: mine_opened, name: Mine Opened, group: flag}
- {id: mine_went_off, name: Mine Went Off, group: flag}
- {id: accordion_practiced, name: Accordion Practiced, group: flag}
- {id: accordion_certified, name: Accordion Certified, group: flag}
- {id: call_about_pay, name: Call About Pay, group: flag}
- {id: operator_named, name: Operator Named, group: flag}
