Feature: Transformations cards
  What some cards of this set do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.darth-vader-tr1b
  Rule: Darth Vader strips shields or turns a die into melee damage, or both
    The power action on [[TR 1B]] adds 1 to the die. Both halves need a defeated opposing character.

    Scenario: With nobody defeated he only strips the shields
      Given Player 1 has Darth Vader (TR 1B)
      And the Darth Vader die shows 2 disrupt
      And Player 2 has Rey (AW 38)
      And Rey has 2 shields
      When Player 1 takes the power action on Darth Vader, choosing the first option (shields), then Rey
      Then Rey has 0 damage and 0 shields

    Scenario: With the Padawan defeated he follows through
      Given Player 1 has Darth Vader (TR 1B)
      And the Darth Vader die shows 2 disrupt
      And Player 2 has Rey (AW 38) and Padawan (AW 36)
      And Padawan is defeated
      And Rey has 2 shields
      When Player 1 takes the power action on Darth Vader, choosing the first option (shields), then Rey, then the Darth Vader die
      And Player 1 chooses Rey for the Darth Vader die
      Then Rey has 3 damage and 0 shields

  @id:card.obi-wan-kenobi-tr3a
  Rule: Obi-Wan Kenobi gives his life to remove dice
    The action on [[TR 3A]] removes a damage die if you spot another Blue character. It
    defeats him either way, and removes up to three more dice of any kind if he is elite.

    Scenario: Elite Obi-Wan takes both of Vader's dice with him
      Given Player 1 has elite Obi-Wan Kenobi (TR 3A) and Luke Skywalker (AW 35)
      And Player 2 has elite Darth Vader (AW 10)
      And the first Darth Vader die shows 3 melee
      And the second Darth Vader die shows 2 disrupt
      When Player 1 takes the action on Obi-Wan Kenobi, choosing the first Darth Vader die, then the second Darth Vader die
      Then Player 2's pool is empty
      And Obi-Wan Kenobi is flipped

    Scenario: Non-elite and with no other Blue character, he falls for nothing
      Given Player 1 has Obi-Wan Kenobi (TR 3A) and Hired Gun (AW 47)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 takes the action on Obi-Wan Kenobi
      Then Obi-Wan Kenobi is flipped
      And the Darth Vader die shows 3 melee

  @id:card.obi-wan-kenobis-spirit-tr3b
  Rule: Obi-Wan Kenobi's Spirit shields a Blue character and rerolls their dice
    [[TR 3B]] is set aside if anything would take it out of play.

    Scenario: Luke is shielded and rerolls, and an AT-ST then banishes the Spirit
      Given Player 1 has Luke Skywalker (AW 35) and Obi-Wan Kenobi's Spirit (TR 3B)
      And the Luke Skywalker die shows blank
      And Player 2 has General Veers (AW 4) and AT-ST (AW 5)
      And the AT-ST die shows special
      When Player 1 takes the power action on Obi-Wan Kenobi's Spirit, choosing Luke Skywalker, then the Luke Skywalker die
      And the Luke Skywalker die rolls 3 melee
      Then Luke Skywalker has 1 shield
      And the Luke Skywalker die shows 3 melee
      When Player 2 resolves the AT-ST die, choosing Obi-Wan Kenobi's Spirit
      Then Obi-Wan Kenobi's Spirit is set aside

  @id:card.sweeper-droid-infiltration-tr4a
  Rule: An elite Sweeper Droid Infiltration brings a second copy
    The extra [[TR 4A]] joins your team once setup is over.

    Scenario: Setup ends with two plots
      Given Player 1 has General Veers (AW 4) and elite Sweeper Droid Infiltration (TR 4A)
      And Player 1 brings Sweeper Droid Infiltration (TR 4A)
      When the game is set up
      And the General Veers die rolls 2 ranged
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then the second Sweeper Droid Infiltration is in play

  @id:card.demolition-droid-tr4b
  Rule: Two Demolition Droids can be set aside for 4 more indirect damage
    [[TR 4B]] flips back instead if you do not set the bombs off.

    Scenario: The bombs go off for 5 in all
      Given Player 1 has General Veers (AW 4) and 2 copies of Demolition Droid (TR 4B)
      And Player 1 holds Drudge Work (AW 76)
      And Player 2 has Rey (AW 38)
      When Player 1 takes the action on the first Demolition Droid
      And Player 1 uses the first Demolition Droid
      Then Rey has 5 damage
      And the first Demolition Droid and the second Demolition Droid are set aside

  @id:card.send-in-the-troopers-tr5a
  Rule: Send in the Troopers needs the battlefield and five damage dice, and any character may be named
    An opponent who names someone that is on no back of [[TR 5A]] has simply guessed wrong,
    and the trooper arrives elite.

    Scenario: The opponent names Rex and an elite Echo arrives
      Given Player 1 has elite Leia Organa (AW 28), 3 copies of Rebel Trooper (AW 30) and Send in the Troopers (TR 5A)
      And Send in the Troopers has Arc Trooper Echo (TR 5B) on its back
      And the first Leia Organa die shows 1 ranged
      And the second Leia Organa die shows 1 ranged
      And the first Rebel Trooper die shows 1 ranged
      And the second Rebel Trooper die shows 1 ranged
      And the third Rebel Trooper die shows +1 ranged
      When Player 1 takes the action on Send in the Troopers
      And Player 2 chooses the fourth option (any other character) for Send in the Troopers
      Then Arc Trooper Echo is a character and elite

    Scenario: Four damage dice and a shield flip nothing
      Given Player 1 has elite Leia Organa (AW 28), 3 copies of Rebel Trooper (AW 30) and Send in the Troopers (TR 5A)
      And Send in the Troopers has Arc Trooper Echo (TR 5B) on its back
      And the first Leia Organa die shows 1 ranged
      And the second Leia Organa die shows 1 ranged
      And the first Rebel Trooper die shows 1 ranged
      And the second Rebel Trooper die shows 1 ranged
      And the third Rebel Trooper die shows 1 shield
      When Player 1 takes the action on Send in the Troopers
      Then Send in the Troopers is not flipped

  @id:card.arc-trooper-echo-tr5b
  Rule: Arc Trooper Echo rolls in other characters' dice
    [[TR 5B]] offers one die for being elite and one for having the battlefield.

    Scenario: Elite Echo with the battlefield rolls two
      Given Player 1 has elite Arc Trooper Echo (TR 5B), Leia Organa (AW 28) and Han Solo (AW 46)
      When Player 1 activates Arc Trooper Echo
      And Player 1 uses Arc Trooper Echo, choosing the Leia Organa die, then the Han Solo die
      Then the Leia Organa die and the Han Solo die are in Player 1's pool
      And Leia Organa is ready

    Scenario: A non-elite Echo without the battlefield rolls none
      Given Player 1 has Arc Trooper Echo (TR 5B) and Leia Organa (AW 28)
      And Player 2 controls the battlefield
      When Player 1 activates Arc Trooper Echo
      Then Player 1's pool is empty

  @id:card.arc-trooper-fives-tr5c
  Rule: Arc Trooper Fives rolls in Clone Trooper dice and may reroll them
    [[TR 5C]] allows one reroll for each die, or two with the battlefield.

    Scenario: The third roll is a hit
      Given Player 1 has Arc Trooper Fives (TR 5C)
      And Player 1 brings 2 Clone Trooper (LEG 38) dice
      When Player 1 activates Arc Trooper Fives
      And the first Clone Trooper die rolls blank
      And Player 1 uses Arc Trooper Fives
      And the first Clone Trooper die rolls 1 resource
      And Player 1 uses Arc Trooper Fives
      And the first Clone Trooper die rolls 2 ranged
      Then the first Clone Trooper die shows 2 ranged
      And Player 1's pool has 1 die

  @id:card.clone-commander-wolffe-tr5d
  Rule: Clone Commander Wolffe adds a Clone Trooper die and activates a Red character
    If elite and with the battlefield, [[TR 5D]] also deals 1 indirect damage for each unique
    Red character that you spot.

    Scenario: Elite Wolffe leads Leia into battle
      Given Player 1 has elite Clone Commander Wolffe (TR 5D) and Leia Organa (AW 28)
      And Player 1 brings a Clone Trooper (LEG 38) die
      And Player 2 has Darth Vader (AW 10)
      When Player 1 activates Clone Commander Wolffe
      And Player 1 uses Clone Commander Wolffe, choosing Leia Organa, then Clone Commander Wolffe and Leia Organa
      Then the Clone Trooper die and the Leia Organa die are in Player 1's pool
      And Darth Vader has 2 damage

  @id:card.closing-in-tr6a
  Rule: Closing In captures a character with a bounty
    [[TR 6A]] may flip onto the character that you hit with melee or ranged damage, who then
    [[negative-effects.cannot-wins|cannot]] be activated.

    Scenario: A wanted Rey is shot and captured
      Given Player 1 has Jango Fett (AW 21) and Closing In (TR 6A)
      And the Jango Fett die shows 1 ranged
      And Player 2 has Rey (AW 38)
      And Wanted (CONV 143) is attached to Rey
      When Player 1 resolves the Jango Fett die on Rey
      And Player 1 uses Closing In
      Then Captured is attached to Rey
      And Player 2 cannot activate Rey

  @id:card.united-tr9a
  Rule: United needs a team of one color, and flips if it is elite
    An elite [[TR 9A]] turns into [[TR 9B]] where a non-elite one would be set aside. It cannot
    bring back a die whose card has [[dice-leaving-play.set-aside|left play]].

    Scenario: A Red and a Yellow character are not united
      Given Player 1 has Leia Organa (AW 28), Han Solo (AW 46) and United (TR 9A)
      Then Player 1's team is illegal because of restriction

    Scenario: The elite plot stays on as We Stand
      Given Player 1 holds Dodge (AW 155)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46) and elite United (TR 9A)
      And the Han Solo die shows 2 ranged
      When Player 1 plays Dodge
      And Player 2 uses United
      Then United is in play
      And United is titled "We Stand"

    Scenario: A die that was set aside with its character stays there
      Given Player 1 has Count Dooku (AW 9)
      And Force Throw (AW 57) is attached to Count Dooku
      And the Force Throw die shows special
      And Player 2 has Han Solo (AW 46), Finn (AW 45) and United (TR 9A)
      And Han Solo has 8 damage
      And the Han Solo die shows 2 ranged
      When Player 1 resolves the Force Throw die, choosing the Han Solo die, then Han Solo
      Then the Han Solo die is set aside
      And United is in play

  @id:card.mortis-day-tr10a
  Rule: Claiming Mortis heals by day and hurts by night
    Whoever claims [[TR 10A]] or [[TR 10B]] picks one character, and may then flip the card.

    Scenario: Rey is healed and night falls
      Given Player 1 has Rey (AW 38)
      And Rey has 2 damage
      And the battlefield is Mortis (Day) (TR 10A)
      When Player 1 claims the battlefield
      And Player 1 uses Mortis (Day), choosing Rey
      And Player 1 uses Mortis (Day)
      Then Rey has 1 damage
      And Mortis (Day) is flipped

    Scenario: Vader is hurt and the night goes on
      Given Player 2 has Darth Vader (AW 10)
      And the battlefield is Mortis (Night) (TR 10B)
      When Player 1 claims the battlefield
      And Player 1 uses Mortis (Night), choosing Darth Vader
      And Player 1 declines Mortis (Night)
      Then Darth Vader has 1 damage
      And Mortis (Night) is titled "Mortis (Night)"
