Feature: High Stakes characters
  What the characters of High Stakes do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.grand-inquisitor-hs3
  Rule: The Grand Inquisitor cheapens other Inquisitors, and his special follows 1 damage with a die
    The special of [[HS 3]] resolves a damage die from
    [[choose-target.must-be-valid|one of your characters or upgrades]]. It is worth 2 more while an
    opponent has a blank. His [[team-up.lowers-points|Team Up]] does not lower his own points.

    Scenario: Seventh Sister brings 31 printed points down to 30
      Given Player 1 has elite Grand Inquisitor (HS 3) and elite Seventh Sister (EaW 10)
      Then Player 1's team is legal

    Scenario: With no other Inquisitor they stay at 31
      Given Player 1 has elite Grand Inquisitor (HS 3) and elite General Veers (AW 4)
      Then Player 1's team is illegal because of points

    Scenario: An opposing blank raises the second die from 2 to 4
      Given Player 1 has elite Grand Inquisitor (HS 3)
      And the first Grand Inquisitor die shows special
      And the second Grand Inquisitor die shows 2 melee
      And Player 2 has Han Solo (AW 46) and Rey (AW 38)
      And the Rey die shows blank
      When Player 1 resolves the first Grand Inquisitor die, choosing Rey, then the second Grand Inquisitor die
      And Player 1 chooses Han Solo for the second Grand Inquisitor die
      Then Rey has 1 damage
      And Han Solo has 4 damage
      And Player 1's pool is empty

    Scenario: Your own blank adds nothing, and a support's die cannot be chosen
      Given Player 1 has Grand Inquisitor (HS 3), First Order Stormtrooper (AW 2) and Z-95 Headhunter (EaW 56)
      And Holdout Blaster (AW 63) is attached to First Order Stormtrooper
      And the Grand Inquisitor die shows special
      And the First Order Stormtrooper die shows blank
      And the Holdout Blaster die shows 1 ranged
      And the Z-95 Headhunter die shows 1 ranged
      And Player 2 has Han Solo (AW 46)
      When Player 1 resolves the Grand Inquisitor die, choosing Han Solo, then the Holdout Blaster die
      And Player 1 chooses Han Solo for the Holdout Blaster die
      Then Han Solo has 2 damage
      But Player 1 could not have chosen Han Solo, then the Z-95 Headhunter die for the Grand Inquisitor die

  @id:card.grogu-hs39a
  Rule: Grogu hurts himself to use an ability from the deck, and is captured when defeated
    Each activation of [[HS 39A]] deals him 1 damage. You then discard
    [[choose-target.must-be-valid|a Blue ability]] from your deck and get one use of its die. Once
    defeated he comes back as [[HS 39B]], under an opponent's control.

    Scenario: Force Throw is discarded, and its die is set aside once resolved
      Given Player 1 has Grogu (HS 39A)
      And Player 1's deck is Lightsaber (AW 59), Force Throw (AW 57) and Dodge (AW 155)
      And Player 2 has Darth Vader (AW 10)
      When Player 1 activates Grogu, choosing Force Throw
      And the Force Throw die rolls 1 ranged
      And Player 1's deck is shuffled to Dodge
      Then Grogu has 1 damage
      And Force Throw is in Player 1's discard pile
      And the Force Throw die is in Player 1's pool
      And Player 1's deck is Dodge and Lightsaber
      But Player 1 could not have chosen Lightsaber for Grogu
      When Player 2 passes
      And Player 1 resolves the Force Throw die on Darth Vader
      Then Darth Vader has 1 damage
      And the Force Throw die is set aside

    Scenario: The borrowed die's special works, though its card is in the discard pile
      Given Player 1 has Grogu (HS 39A)
      And Player 1's deck is Force Throw (AW 57) and Dodge (AW 155)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 activates Grogu, choosing Force Throw
      And the Force Throw die rolls special
      And Player 2 passes
      And Player 1 resolves the Force Throw die, choosing the Darth Vader die, then Darth Vader
      Then Darth Vader has 3 damage

    Scenario: He takes the damage even if nothing is found
      Given Player 1 has Grogu (HS 39A)
      When Player 1 activates Grogu
      Then Grogu has 1 damage
      And Player 1's pool is empty

    Scenario: Defeated, he becomes the opponent's plot
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee
      And Player 2 has Grogu (HS 39A) and Han Solo (AW 46)
      And Grogu has 4 damage
      When Player 1 resolves the Darth Vader die on Grogu
      Then Grogu is flipped
      And Player 1 controls Force Experiments
      And Player 2 owns Force Experiments
      And Force Experiments is a plot

    Scenario: The search still happens when his own damage defeats him
      Given Player 1 has Grogu (HS 39A) and Han Solo (AW 46)
      And Grogu has 5 damage
      And Player 1's deck is Force Throw (AW 57) and Dodge (AW 155)
      When Player 1 activates Grogu, choosing Force Throw
      Then the Force Throw die is in Player 1's pool
      And Player 2 controls Force Experiments

  @id:card.force-experiments-hs39b
  Rule: Force Experiments uses up discarded abilities until its controller loses a character
    The power action of [[HS 39B]] sets aside [[choose-target.must-be-valid|a Blue ability]] from
    any discard pile, for one use of its die. When one of your characters is defeated, the card goes
    to an opponent as [[HS 39A]]. It has [[double-sided.build-with-side-a|no place on a team]] this
    side up.

    Scenario: An ability from the opponent's discard pile lends its die
      Given Player 1 has Darth Vader (AW 10) and Force Experiments (HS 39B)
      And Player 2 has Rey (AW 38)
      And Force Throw (AW 57) and Lightsaber (AW 59) are in Player 2's discard pile
      When Player 1 takes the power action on Force Experiments, choosing Force Throw
      And the Force Throw die rolls 1 ranged
      Then Force Throw is set aside
      And the Force Throw die is in Player 1's pool
      But Player 1 could not have chosen Lightsaber for Force Experiments
      When Player 2 passes
      And Player 1 resolves the Force Throw die on Rey
      Then Rey has 1 damage
      And the Force Throw die is set aside

    Scenario: Grogu is captured, and then rescued unhurt
      Given Player 1 has Darth Vader (AW 10) and First Order Stormtrooper (AW 2)
      And the Darth Vader die shows 2 melee
      And First Order Stormtrooper has 5 damage
      And Player 2 has Grogu (HS 39A) and Han Solo (AW 46)
      And Grogu has 4 damage
      And the Han Solo die shows 2 ranged
      When Player 1 resolves the Darth Vader die on Grogu
      And Player 2 resolves the Han Solo die on First Order Stormtrooper
      Then Player 2 controls Grogu
      And Grogu is a character
      And Grogu has 0 damage

    Scenario: Two characters defeated at once free him once
      Given Player 1 has Han Solo (AW 46)
      And Thermal Detonator (AW 67) is attached to Han Solo
      And the Thermal Detonator die shows special
      And Player 2 has Darth Vader (AW 10), Nightsister (AW 12), Tusken Raider (AW 22) and Force Experiments (HS 39B)
      And Nightsister has 5 damage
      And Tusken Raider has 5 damage
      When Player 1 resolves the Thermal Detonator die
      Then Player 1 controls Grogu
      And Grogu is a character

    Scenario: An opposing character's defeat frees nobody
      Given Player 1 has Darth Vader (AW 10) and Force Experiments (HS 39B)
      And the Darth Vader die shows 2 melee
      And Player 2 has Rey (AW 38) and Han Solo (AW 46)
      And Rey has 8 damage
      When Player 1 resolves the Darth Vader die on Rey
      Then Rey is defeated
      And Player 1 controls Force Experiments
      And Force Experiments is a plot

    Scenario: A team cannot start with it
      Given Player 1 has Darth Vader (AW 10) and Force Experiments (HS 39B)
      Then Player 1's team is illegal because of side

  @id:card.cara-dune-hs51
  Rule: Cara Dune hits villains harder and shoots when armed
    The power action on [[HS 51]] adds 1 against a villain, or gives a shield against a hero.

    Scenario: Her 2 melee deals a villain 3
      Given Player 1 has Cara Dune (HS 51)
      And the Cara Dune die shows 2 melee
      And Player 2 has Darth Vader (AW 10)
      When Player 1 takes the power action on Cara Dune, choosing the Cara Dune die, then Darth Vader
      Then Darth Vader has 3 damage

    Scenario: Against a hero it deals 2 and gives a shield
      Given Player 1 has Cara Dune (HS 51)
      And the Cara Dune die shows 2 melee
      And Player 2 has Han Solo (AW 46)
      When Player 1 takes the power action on Cara Dune, choosing the Cara Dune die, then Han Solo, then Cara Dune
      Then Han Solo has 2 damage
      And Cara Dune has 1 shield

    Scenario: With a weapon her melee takes a ranged modifier
      Given Player 1 has Cara Dune (HS 51)
      And DH-17 Blaster Pistol (AW 54) is attached to Cara Dune
      And the Cara Dune die shows 2 melee
      And the DH-17 Blaster Pistol die shows +2 ranged
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the Cara Dune die with the DH-17 Blaster Pistol die as ranged on Darth Vader
      Then Darth Vader has 4 damage

  @id:card.wedge-antilles-hs53
  Rule: Wedge Antilles counts a blank that has already been removed
    [[HS 53]] asks what the dice just rolled, not what they still show.

    Scenario: Roll In The Mud removes his blank and he still gains a shield
      Given Player 1 has Wedge Antilles (HS 53)
      And Player 1 holds Roll In The Mud (HS 57)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46)
      When Player 1 plays Roll In The Mud, choosing Wedge Antilles, then Han Solo, then the Wedge Antilles die
      And the Wedge Antilles die rolls blank
      And Player 1 uses Wedge Antilles
      Then the Wedge Antilles die is on its card
      And Wedge Antilles has 1 shield

  @id:card.din-djarin-hs63
  Rule: Din Djarin's power action plays an upgrade on him with Ambush
    [[HS 63]] still pays for it.

    Scenario: A pistol earns an extra action
      Given Player 1 has Din Djarin (HS 63)
      And Player 1 holds DH-17 Blaster Pistol (AW 54)
      And Player 1 has 1 resource
      When Player 1 takes the power action on Din Djarin
      Then DH-17 Blaster Pistol is attached to Din Djarin
      And Player 1 has 1 extra action

  @id:card.kuiil-hs65
  Rule: Kuiil adds a token to a support or upgrade, or takes one off
    [[HS 65]] pays with his die. A scenario names the card, then add or remove, then
    resource or damage.

    Scenario: He repairs Razor Crest
      Given Player 1 has Kuiil (HS 65) and Razor Crest (HS 73)
      And Razor Crest has 1 damage
      And the Kuiil die shows blank
      When Player 1 takes the power action on Kuiil, choosing Razor Crest, then the second option (remove), then the second option (damage)
      Then Razor Crest has 0 damage

  @id:card.greef-karga-hs96
  Rule: Greef Karga starts the game with a free Bounty Board
    [[HS 96]] may add a set-aside [[CONV 47]] after setup.

    Scenario: The Board is in play before the first turn
      Given Player 1 has Greef Karga (HS 96)
      And Player 1 brings Bounty Board (CONV 47)
      When the game is set up
      And the Greef Karga die rolls 1 ranged
      And Player 1 chooses Player 1's Open Ground for the battlefield
      And Player 1 uses Greef Karga
      Then Bounty Board is in play
      And Player 1 has 2 resources
