Feature: Spirit of Rebellion errata

  @id:sample.fast-hands @prose
  Rule: Fast Hands needs a Yellow character
    [[SoR 150]] could once go on anyone.

    Source: arh-1.07, Errata, Fast Hands

  @id:sample.ammo-belt @prose
  Rule: Ammo Belt protects only weapons
    [[SoR 141]] is in none of the lists that these tests check.

    Source: arh-1.07, Errata, Ammo Belt
