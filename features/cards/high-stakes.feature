Feature: High Stakes cards
  What some cards of this set do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.fortress-vader-hs9
  Rule: Fortress Vader deals everyone a new hand and then draws cards
    [[HS 9]] needs a Sith for the new hands. Its action also gains 1 resource if an opponent
    shows a blank.

    Scenario: Both hands are refilled and the action draws a sixth card
      Given Player 1 has Darth Vader (AW 10)
      And Player 1 holds Fortress Vader (HS 9)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows blank
      And Player 2 holds Dodge (AW 155)
      When Player 1 plays Fortress Vader
      And Player 2 passes
      And Player 1 takes the action on Fortress Vader
      Then Dodge is in Player 2's deck
      And Player 2 holds 5 cards
      And Player 1 holds 6 cards
      And Player 1 has 1 resource

  @id:card.intel-breach-hs18
  Rule: Intel Breach recycles a card if its random discard hits an event
    With a leader to spot, [[HS 18]] also draws, but
    [[then.needs-full-resolution|only if you did put a card back]]. It is set aside either way.

    Scenario: Jetpack goes on top of the deck and is drawn
      Given Player 1 has Captain Phasma (AW 1)
      And Player 1 holds Intel Breach (HS 18)
      And Jetpack (AW 66) is in Player 1's discard pile
      And Player 2 holds Dodge (AW 155)
      When Player 1 plays Intel Breach, choosing Jetpack
      Then Player 1 holds only Jetpack
      And Intel Breach is set aside

  @id:card.xanadu-blood-hs35
  Rule: Xanadu Blood gives Cad Bane Piloting
    [[HS 35]] helps only your own Cad Bane.

    Scenario: Only its controller's Cad Bane can pilot
      Given Player 1 has Cad Bane (HS 25) and Xanadu Blood (HS 35)
      And Player 2 has Cad Bane (HS 25)
      Then Player 1's Cad Bane has Piloting
      And Player 2's Cad Bane does not have Piloting

  @id:card.ahsoka-tanos-lightsaber-hs49
  Rule: Ahsoka Tano can carry two of her Lightsabers
    While one [[HS 49]] is on her, your copies escape the
    [[uniqueness.one-in-play|uniqueness rule]].

    Scenario: A second copy is played on Ahsoka
      Given Player 1 has Ahsoka Tano (EaW 31)
      And Ahsoka Tano's Lightsaber (HS 49) is attached to Ahsoka Tano
      And Player 1 holds Ahsoka Tano's Lightsaber (HS 49)
      And Player 1 has 2 resources
      When Player 1 plays the second Ahsoka Tano's Lightsaber on Ahsoka Tano
      Then the first Ahsoka Tano's Lightsaber and the second Ahsoka Tano's Lightsaber are attached to Ahsoka Tano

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

  @id:card.whistling-birds-hs75
  Rule: Whistling Birds comes loaded with 1 resource
    [[HS 75]] has it from the moment it enters play.

    Scenario: The token arrives with the upgrade
      Given Player 1 has Han Solo (AW 46)
      And Player 1 holds Whistling Birds (HS 75)
      And Player 1 has 2 resources
      When Player 1 plays Whistling Birds on Han Solo
      Then Whistling Birds has 1 resource

  @id:card.contentious-opportunity-hs78
  Rule: With Makashi Mastery, Contentious Opportunity also resolves the die
    [[HS 78]] needs [[HS 84]] on the character who lost it.

    Scenario: Luke's blocked die returns and strikes
      Given Player 1 has Luke Skywalker (AW 35)
      And Makashi Mastery (HS 84) is attached to Luke Skywalker
      And the Luke Skywalker die shows 2 melee
      And Player 1 holds Contentious Opportunity (HS 78)
      And Player 2 has Han Solo (AW 46)
      And Player 2 holds Block (AW 153)
      And Player 2 has 2 resources
      When Player 2 plays Block
      And Player 1 plays Contentious Opportunity
      And the Luke Skywalker die rolls 3 melee
      And Player 1 uses Contentious Opportunity
      And Player 1 chooses Han Solo for the Luke Skywalker die
      Then Han Solo has 3 damage

  @id:card.makashi-mastery-hs84
  Rule: Makashi Mastery parries a melee die and turns any damage die to your use
    The special on [[HS 84]] costs a card from your hand.

    Scenario: Playing it removes a melee die
      Given Player 1 has Luke Skywalker (AW 35)
      And Player 1 holds Makashi Mastery (HS 84)
      And Player 1 has 3 resources
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays Makashi Mastery on Luke Skywalker
      And Player 1 uses Makashi Mastery
      Then the Darth Vader die is on its card

    Scenario: The special strikes Vader with his own die
      Given Player 1 has Luke Skywalker (AW 35)
      And Makashi Mastery (HS 84) is attached to Luke Skywalker
      And the Makashi Mastery die shows special
      And Player 1 holds Dodge (AW 155)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 resolves the Makashi Mastery die
      And Player 1 chooses Darth Vader for the Darth Vader die
      Then Darth Vader has 3 damage
      And Player 1's hand is empty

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

  @id:card.slice-hs100
  Rule: Slice gives up a die to detect a card of your choice
    The opponent picks the die that [[HS 100]] costs you.

    Scenario: Han's die buys a look and a detected Dodge
      Given Player 1 has Han Solo (AW 46)
      And the Han Solo die shows blank
      And Player 1 holds Slice (HS 100)
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      When Player 1 plays Slice, choosing Dodge
      Then the Han Solo die is on its card
      And Dodge is detected
      And Block is not detected

  @id:card.darksaber-hs103
  Rule: The Darksaber cannot be discarded from play
    Only uniqueness discards [[HS 103]], so it cannot even be
    [[upgrades.replace-for-discount|replaced]]. No book says where it goes if its bearer falls and
    nobody takes it; we set it aside.

    Scenario: It cannot be replaced, though the pistol beside it can
      Given Player 1 has Jango Fett (AW 21)
      And Darksaber (HS 103) and DH-17 Blaster Pistol (AW 54) are attached to Jango Fett
      And Player 1 holds Hunting Rifle (LEG 73)
      Then Player 1 cannot play Hunting Rifle on Jango Fett, replacing Darksaber
      When Player 1 plays Hunting Rifle on Jango Fett, replacing DH-17 Blaster Pistol
      Then Hunting Rifle is attached to Jango Fett

    @house
    Scenario: Left on a defeated character, it is set aside
      Given Player 1 has Padawan (AW 36) and Han Solo (AW 46)
      And Darksaber (HS 103) is attached to Padawan
      And Padawan has 6 damage
      And Player 1 holds Enrage (AW 81)
      When Player 1 plays Enrage
      And Player 1 declines Redeploy on Darksaber
      Then Darksaber is set aside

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

  @id:card.outland-tie-fighter-hs22
  Rule: A deck may hold four Outland TIE Fighters, and one in play takes 1 off the next
    [[HS 22]] has Ambush. The discount is 1 however many you have, and
    [[spotting.not-opponents|an opponent's copy]] gives none. You must
    [[play-card.cannot-afford|be able to pay]] the rest.

    Scenario: Four copies are legal
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1's deck is 4 copies of Outland TIE Fighter (HS 22)
      Then Player 1's deck is legal apart from its size

    Scenario: Five are not
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1's deck is 5 copies of Outland TIE Fighter (HS 22)
      Then Player 1's deck is illegal because of copies

    Scenario: Other cards are still held to two
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1's deck is Outland TIE Fighter (HS 22) and 3 copies of Dodge (AW 155)
      Then Player 1's deck is illegal because of copies

    Scenario: Three in a row cost 2, 1 and 1
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds 3 copies of Outland TIE Fighter (HS 22)
      And Player 1 has 5 resources
      When Player 1 plays the first Outland TIE Fighter
      Then Player 1 has 3 resources
      And Player 1 has 1 extra action
      When Player 1 plays the second Outland TIE Fighter
      Then Player 1 has 2 resources
      When Player 1 plays the third Outland TIE Fighter
      Then Player 1 has 1 resource

    Scenario: One resource is enough with a copy in play
      Given Player 1 has First Order Stormtrooper (AW 2) and Outland TIE Fighter (HS 22)
      And Player 1 holds Outland TIE Fighter (HS 22)
      And Player 1 has 1 resource
      When Player 1 plays the second Outland TIE Fighter
      Then the second Outland TIE Fighter is in play
      And Player 1 has 0 resources

    Scenario: It is not enough when the copy is the opponent's
      Given Player 1 holds Outland TIE Fighter (HS 22)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2) and Outland TIE Fighter (HS 22)
      Then Player 1 cannot play Player 1's Outland TIE Fighter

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

  @id:card.protect-the-child-hs45
  Rule: Protect The Child passes Grogu's damage to another of your characters
    [[HS 45]] needs [[HS 39A]] on the team, and exhausts to do this. The other character, who
    [[choose-target.must-be-valid|must be yours]], [[taking-damage.tokens-placed|takes]] the damage
    without being dealt it, so we let only Grogu's shields block.

    Scenario: It may join Grogu
      Given Player 1 has Grogu (HS 39A), Han Solo (AW 46) and Protect The Child (HS 45)
      Then Player 1's team is legal

    Scenario: Another Blue hero will not do
      Given Player 1 has Padawan (AW 36), Han Solo (AW 46) and Protect The Child (HS 45)
      Then Player 1's team is illegal because of restriction

    Scenario: Han takes the first blow, and Grogu the second
      Given Player 1 has elite Darth Vader (AW 10)
      And the first Darth Vader die shows 3 melee
      And the second Darth Vader die shows 2 melee
      And Player 2 has Grogu (HS 39A), Han Solo (AW 46) and Protect The Child (HS 45)
      When Player 1 resolves the first Darth Vader die on Grogu
      And Player 2 uses Protect The Child, choosing Han Solo
      Then Han Solo has 3 damage
      And Grogu has 0 damage
      And Protect The Child is exhausted
      But Player 2 could not have chosen Darth Vader for Protect The Child
      When Player 2 passes
      And Player 1 resolves the second Darth Vader die on Grogu
      Then Grogu has 2 damage

    Scenario: Damage to anyone else is not passed on
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      And Player 2 has Grogu (HS 39A), Han Solo (AW 46) and Protect The Child (HS 45)
      When Player 1 resolves the Darth Vader die on Han Solo
      Then Han Solo has 3 damage
      And Protect The Child is ready

    @house
    Scenario: Grogu's shield blocks 1, and Han's block none of the rest
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      And Player 2 has Grogu (HS 39A), Han Solo (AW 46) and Protect The Child (HS 45)
      And Grogu has 1 shield
      And Han Solo has 2 shields
      When Player 1 resolves the Darth Vader die on Grogu
      And Player 2 uses Protect The Child, choosing Han Solo
      Then Grogu has 0 damage and 0 shields
      And Han Solo has 2 damage and 2 shields
