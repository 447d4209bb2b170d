Feature: Keywords
  Entries without scenarios.

  Source: arh-1.07, Part 7, Keywords

  @id:sample.guardian @prose
  Rule: Guardian takes a die
    The character takes the damage.

  @id:sample.old @prose @until:ffg-1.7
  Rule: An older rule
    It was dropped.
