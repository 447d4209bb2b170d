Feature: Guardian
  A character with Guardian can step in front of a shot as it activates: it is dealt the
  damage that an opposing die shows, and the die is removed. The editions agree on that
  much and differ in four details.

  Source: arh-1.07, Part 7, Guardian; ffg-1.7, Part 7, Guardian

  @id:guardian.take-damage-remove-die
  Rule: Guardian trades damage to the character for removing an opponent's damage die
    It is optional, and nobody pays the die's cost. The damage comes first, and the die goes
    even if shields block it, since it is [[taking-damage.blocked-still-dealt|still dealt]]. We
    read the "then" as met when the damage defeats the Guardian, too. A die that
    [[negative-effects.cannot-wins|cannot be removed]] hurts the Guardian for nothing.

    Rule until ffg-1.7:
    It is optional, and nobody pays the die's cost. The die goes first, and its value is then
    dealt to the Guardian, whose shields can block it. A die that
    [[negative-effects.cannot-wins|cannot be removed]] deals no damage.

    Scenario: The Guardian takes the die's value and nobody pays its cost
      Given Player 1 has Rebel Trooper (AW 30)
      And Player 2 has Hired Gun (AW 47)
      And the Hired Gun die shows 3 ranged costing 1
      And Player 2 has 1 resource
      When Player 1 activates Rebel Trooper
      And Player 1 uses Guardian on Rebel Trooper
      Then Rebel Trooper has 3 damage
      And the Hired Gun die is on its card
      And Player 2 has 1 resource

    @until:ffg-1.7
    Scenario: The Guardian falls and the die still goes
      Given Player 1 has Rebel Trooper (AW 30) and Hired Gun (AW 47)
      And Rebel Trooper has 6 damage
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 activates Rebel Trooper
      And Player 1 uses Guardian on Rebel Trooper
      Then Rebel Trooper is defeated
      And the First Order Stormtrooper die is on its card

    Scenario: Shields soak the damage and the die still goes
      Given Player 1 has Rebel Trooper (AW 30)
      And Rebel Trooper has 2 shields
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 activates Rebel Trooper
      And Player 1 uses Guardian on Rebel Trooper
      Then Rebel Trooper has 0 damage and 0 shields
      And the First Order Stormtrooper die is on its card

    @since:arh-1.07
    Scenario: A protected die deals its damage and stays
      Given Player 1 has Rebel Trooper (AW 30)
      And Player 2 has TIE Pilot (SoR 4) and First Order Stormtrooper (AW 2)
      And the TIE Pilot die shows +1 ranged
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 activates Rebel Trooper
      And Player 1 uses Guardian on Rebel Trooper, choosing the First Order Stormtrooper die
      Then Rebel Trooper has 2 damage
      And the First Order Stormtrooper die shows 2 ranged

    @until:ffg-1.7
    Scenario: A protected die stays and deals no damage
      Given Player 1 has Rebel Trooper (AW 30)
      And Player 2 has TIE Pilot (SoR 4) and First Order Stormtrooper (AW 2)
      And the TIE Pilot die shows +1 ranged
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 activates Rebel Trooper
      And Player 1 uses Guardian on Rebel Trooper, choosing the First Order Stormtrooper die
      Then Rebel Trooper has 0 damage
      And the First Order Stormtrooper die shows 2 ranged
      And Rebel Trooper is exhausted

    @since:arh-1.07 @house
    Scenario: Damage beyond the Guardian's health does not fail the "then"
      Given Player 1 has Rebel Trooper (AW 30) and Hired Gun (AW 47)
      And Rebel Trooper has 6 damage
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 activates Rebel Trooper
      And Player 1 uses Guardian on Rebel Trooper
      Then Rebel Trooper is defeated
      And the Darth Vader die is on its card

  @id:guardian.timing
  Rule: Guardian comes after the activation
    You see your roll before deciding, and can put the character's other after abilities first.

    Rule until ffg-1.7: Guardian comes before the activation
    You decide before you see your roll, and a Guardian that is defeated by the damage never
    rolls.

    @since:arh-1.07
    Scenario: A dying Tusken Raider rolls and strikes before he guards
      Given Player 1 has Captain Phasma (AW 1) and Tusken Raider (AW 22)
      And Tusken Raider has 7 damage
      And Player 1 holds Dodge (AW 155)
      And Player 2 has Hired Gun (AW 47)
      And the Hired Gun die shows 2 ranged costing 1
      When Player 1 activates Tusken Raider
      And the Tusken Raider die rolls 1 melee
      And Player 1 puts Tusken Raider before Guardian on Tusken Raider
      And Player 1 uses Tusken Raider
      And Player 1 chooses Hired Gun for the Tusken Raider die
      And Player 1 uses Guardian on Tusken Raider
      Then Hired Gun has 1 damage
      And Tusken Raider is defeated

    @until:ffg-1.7
    Scenario: A dying Tusken Raider guards and never rolls
      Given Player 1 has Captain Phasma (AW 1) and Tusken Raider (AW 22)
      And Tusken Raider has 7 damage
      And Player 1 holds Dodge (AW 155)
      And Player 2 has Hired Gun (AW 47)
      And the Hired Gun die shows 2 ranged costing 1
      When Player 1 activates Tusken Raider
      And Player 1 uses Guardian on Tusken Raider
      Then Tusken Raider is defeated
      And the Hired Gun die is on its card
      And Player 1 holds Dodge

  @id:guardian.damage-symbols
  Rule: Guardian works on melee, ranged and indirect dice
    A [[showing.includes-modifiers|modifier counts]]. A special is
    [[choose-target.must-be-valid|not a valid choice]], even one that would deal damage.

    Rule until swdb-web: Guardian works on melee and ranged dice only
    A [[showing.includes-modifiers|modifier counts]]. An indirect die is
    [[choose-target.must-be-valid|not a valid choice]], and neither is a special that would deal
    damage.

    Source: arh-1.07, Part 7, Guardian; swdb-web, Part 7, Guardian

    Scenario: A +2 ranged side can be guarded and a special cannot
      Given Player 1 has Rebel Trooper (AW 30)
      And Player 2 has General Veers (AW 4)
      And IQA-11 Blaster Rifle (AW 55) is attached to General Veers
      And the General Veers die shows +2 ranged
      And the IQA-11 Blaster Rifle die shows special
      When Player 1 activates Rebel Trooper
      And Player 1 uses Guardian on Rebel Trooper, choosing the General Veers die
      Then Rebel Trooper has 2 damage
      And the General Veers die is on its card
      But Player 1 could not have used Guardian on Rebel Trooper, choosing the IQA-11 Blaster Rifle die

    @since:ffg-1.7
    Scenario: All of an indirect die's damage goes to the Guardian
      Given Player 1 has Rebel Trooper (AW 30) and Hired Gun (AW 47)
      And Player 2 has Veteran Stormtrooper (LEG 13)
      And the Veteran Stormtrooper die shows 3 indirect
      When Player 1 activates Rebel Trooper
      And Player 1 uses Guardian on Rebel Trooper, choosing the Veteran Stormtrooper die
      Then Rebel Trooper has 3 damage
      And the Veteran Stormtrooper die is on its card

    @until:swdb-web
    Scenario: A melee die can be guarded and an indirect die cannot
      Given Player 1 has Rebel Trooper (AW 30)
      And Player 2 has Veteran Stormtrooper (LEG 13) and Tusken Raider (AW 22)
      And the Veteran Stormtrooper die shows 3 indirect
      And the Tusken Raider die shows 1 melee
      When Player 1 activates Rebel Trooper
      And Player 1 uses Guardian on Rebel Trooper, choosing the Tusken Raider die
      Then Rebel Trooper has 1 damage
      But Player 1 could not have used Guardian on Rebel Trooper, choosing the Veteran Stormtrooper die

  @id:guardian.who-chooses
  Rule: The character's controller uses Guardian
    This matters only for a character that has changed sides, which then protects its new team.

    Rule until ffg-1.7: The character's owner uses Guardian
    This matters only for a character that has changed sides. Its [[owner.who-brought-it|owner]]
    would then pick a die from the new controller's pool.

    @since:arh-1.07
    Scenario: A captured Guardian protects its new team
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 2 has Rebel Trooper (AW 30) and Leia Organa (AW 28)
      And Player 1 controls Rebel Trooper
      And the First Order Stormtrooper die shows 1 ranged
      And the Leia Organa die shows 2 ranged
      When Player 1 activates Rebel Trooper
      And Player 1 uses Guardian on Rebel Trooper, choosing the Leia Organa die
      Then Rebel Trooper has 2 damage
      And the Leia Organa die is on its card

    @until:ffg-1.7
    Scenario: A captured Guardian still answers to its owner
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 2 has Rebel Trooper (AW 30) and Leia Organa (AW 28)
      And Player 1 controls Rebel Trooper
      And the First Order Stormtrooper die shows 1 ranged
      And the Leia Organa die shows 2 ranged
      When Player 1 activates Rebel Trooper
      And Player 2 uses Guardian on Rebel Trooper, choosing the First Order Stormtrooper die
      Then Rebel Trooper has 1 damage
      And the First Order Stormtrooper die is on its card

  @id:guardian.number @since:arh-1.07
  Rule: Guardian 2 removes up to two dice, for their total in damage
    The number is a maximum, so one die is fine. The dice may show different kinds of
    damage, and are [[choose-target.must-be-valid|chosen]] together.

    Source: arh-1.07, Part 7, Guardian

    Scenario: Obi-Wan Kenobi stops two dice of three
      Given Player 1 has Obi-Wan Kenobi (DoP 45)
      And Player 2 has elite Darth Vader (AW 10) and First Order Stormtrooper (AW 2)
      And the first Darth Vader die shows 3 melee
      And the second Darth Vader die shows 2 melee
      And the First Order Stormtrooper die shows 1 ranged
      When Player 1 activates Obi-Wan Kenobi
      And Player 1 uses Guardian on Obi-Wan Kenobi, choosing the first Darth Vader die and the First Order Stormtrooper die
      Then Obi-Wan Kenobi has 4 damage
      And Player 2's pool has 1 die
      But Player 1 could not have used Guardian on Obi-Wan Kenobi, choosing the first Darth Vader die, the second Darth Vader die and the First Order Stormtrooper die

    Scenario: Obi-Wan Kenobi settles for one
      Given Player 1 has Obi-Wan Kenobi (DoP 45)
      And Player 2 has elite Darth Vader (AW 10)
      And the first Darth Vader die shows 3 melee
      And the second Darth Vader die shows 2 melee
      When Player 1 activates Obi-Wan Kenobi
      And Player 1 uses Guardian on Obi-Wan Kenobi, choosing the second Darth Vader die
      Then Obi-Wan Kenobi has 2 damage
      And the first Darth Vader die shows 3 melee
