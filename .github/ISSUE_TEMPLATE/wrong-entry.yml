name: Report a wrong entry
description: The book says one thing and the rules say another.
labels: [correction]
body:
  - type: input
    id: entry
    attributes:
      label: The entry's link or id
      placeholder: shields.must-block
    validations:
      required: true
  - type: textarea
    id: correction
    attributes:
      label: What it should say
    validations:
      required: true
  - type: input
    id: source
    attributes:
      label: Source
      description: The edition and section of the Rules Reference, or another ruling.
    validations:
      required: true
