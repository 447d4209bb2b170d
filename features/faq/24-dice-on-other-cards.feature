Feature: Dice that have left their character
  A character's die can be rolled in without its card, or pass to another card for good.
  What it counts as then depends on the card that it matches now.

  Source: arh-1.07, FAQ

  @id:faq.pacify-on-tusken-camp-die
  Rule: Can Pacify remove a Tusken Raider die rolled in by Tusken Camp?
    Yes, and nobody gains shields. For [[WotF 61]], a die from [[SA 99]] is a
    [[character-die.matches-character|character die]] whose card is not in play. A [[AW 22]] on
    the team has a die of its own and gets nothing.

    Scenario: The camp's die is removed and no shields are given
      Given Player 1 holds Pacify (WotF 61)
      And Player 2 has Tusken Raider (AW 22) and Tusken Camp (SA 99)
      And Player 2 brings 2 Tusken Raider (AW 22) dice
      When Player 2 activates Tusken Camp
      And the second Tusken Raider die rolls 1 melee
      And Player 2 declines Tusken Camp
      And Player 1 plays Pacify, choosing the second Tusken Raider die
      Then the second Tusken Raider die is set aside
      And Tusken Raider has 0 shields

    Scenario: The Raider's own die earns him the shields
      Given Player 1 holds Pacify (WotF 61)
      And Player 2 has Tusken Raider (AW 22)
      And the Tusken Raider die shows 1 melee
      When Player 1 plays Pacify, choosing the Tusken Raider die
      Then the Tusken Raider die is on its card
      And Tusken Raider has 2 shields

  @id:faq.pacify-on-darth-zannah-die
  Rule: Who gets the shields when Pacify removes a die that Darth Zannah inherited?
    She does. [[WotF 61]] shields the character that the die matches, and the dice that [[RM 1]]
    gains [[ruling.darth-zannah-rm1.dice-become-hers|are hers]] from then on.

    Scenario: Vader's old die shields Zannah
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      And Player 1 holds Pacify (WotF 61)
      And Player 2 has Darth Zannah (RM 1) and Darth Vader (AW 10)
      And Darth Vader has 11 damage
      When Player 1 resolves the Padawan die on Darth Vader
      And Player 2 activates Darth Zannah
      And the Darth Vader die rolls 3 melee
      And Player 1 plays Pacify, choosing the Darth Vader die
      Then Player 2's pool is empty
      And Darth Zannah has 2 shields

  @id:faq.pacify-on-chain-of-command-die
  Rule: Can Pacify remove a die that Chain of Command took over?
    No. [[WotF 61]] [[choose-target.must-be-valid|needs a character die]], and one gained by
    [[DoP 97]] [[ruling.chain-of-command-dop97.die-becomes-red-upgrade-die|is an upgrade die]],
    whatever is printed on it.

    Scenario: Only the new bearer's own die can be picked
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      And Player 1 holds Pacify (WotF 61)
      And Player 2 has First Order Stormtrooper (AW 2) and Death Trooper (SoR 1)
      And Chain Of Command (DoP 97) is attached to First Order Stormtrooper
      And First Order Stormtrooper has 5 damage
      When Player 1 resolves the Padawan die on First Order Stormtrooper
      And Player 2 uses Redeploy on Chain Of Command
      And Player 2 activates Death Trooper
      And the First Order Stormtrooper die rolls 2 ranged
      And Player 1 plays Pacify, choosing the Death Trooper die
      Then Death Trooper has 2 shields
      And the First Order Stormtrooper die shows 2 ranged
      But Player 1 could not have chosen the First Order Stormtrooper die for Pacify

  @id:faq.armorer-die-on-chain-of-command
  Rule: Who gets the shield from The Armorer's special once her die is on Chain of Command?
    The character now carrying [[DoP 97]]. The special of [[SA 74]]
    [[inherent.kept-on-new-card|stays with the die]], and on an upgrade "this character" means
    the bearer, as it does on [[SoR 6]]. The rulebook misnumbers The Armorer as 76.

    Scenario: The new bearer gains the shield
      Given Player 1 has Death Trooper (SoR 1)
      And the Death Trooper die shows 2 ranged
      And Player 2 has The Armorer (SA 74) and Hired Gun (AW 47)
      And Chain Of Command (DoP 97) is attached to The Armorer
      And The Armorer has 8 damage
      When Player 1 resolves the Death Trooper die on The Armorer
      And Player 2 uses Redeploy on Chain Of Command
      And Player 2 activates Hired Gun
      And the The Armorer die rolls special
      And Player 1 passes
      And Player 2 resolves the The Armorer die
      Then Hired Gun has 1 shield
