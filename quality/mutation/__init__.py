"""`make mutation`: how many faults planted in the core, or in cards, does features/ catch?

mutmut would start pytest for each mutant, and take a minute over each survivor. Here the book is
read once. Most mutants die in a `first_pass`, each alone with a few cases that reach its line. The
core's others meet the whole book in `groups`, and then the other `checks`.
"""
