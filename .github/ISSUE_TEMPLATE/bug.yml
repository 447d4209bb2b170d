name: Report a bug
description: Something is wrong with the site, the command line or the reference engine.
labels: [bug]
body:
  - type: textarea
    id: problem
    attributes:
      label: What you did, what happened and what you expected
      description: Give the command and its output, or the page's address.
    validations:
      required: true
  - type: textarea
    id: scenario
    attributes:
      label: The scenario, if there is one
      render: gherkin
  - type: input
    id: version
    attributes:
      label: Version
      description: The output of `destiny-rules --version`, or your browser.
