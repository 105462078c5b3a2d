# The campaign under each tier. Normal is the core set's `careful_campaign`.

- id: easy_campaign
  name: The Circuit, Easy
  campaign: main
  style: careful
  situation: easy

- id: hard_campaign
  name: The Circuit, Hard
  campaign: main
  style: careful
  situation: hard

- id: extreme_campaign
  name: The Circuit, Extreme
  campaign: main
  style: careful
  situation: extreme
