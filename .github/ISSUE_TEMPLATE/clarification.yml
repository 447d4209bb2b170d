name: Propose a ruling
description: A question that the book does not answer. You need not write a scenario.
labels: [clarification]
body:
  - type: input
    id: cards
    attributes:
      label: Cards
      placeholder: Hunker Down (AW 164), Rey (AW 38)
  - type: textarea
    id: question
    attributes:
      label: What happened at the table?
      description: What was in play, and who did what.
    validations:
      required: true
  - type: textarea
    id: ruling
    attributes:
      label: The ruling and its source
      description: In your own words, with who ruled so, where and when. Leave it empty if nobody has.
  - type: textarea
    id: scenario
    attributes:
      label: A scenario, if you have one
      render: gherkin
