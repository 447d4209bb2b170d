Feature: Uncharted Alliances characters
  What the characters of Uncharted Alliances do. Errata and clarifications have entries of
  their own.

  Source: the cards' own text

  @id:card.seventh-sister-ua1
  Rule: Seventh Sister's damage sides are worth 1 more for as long as she has 4 damage
    The bonus of [[UA 1]] is [[ongoing-abilities.always-on|always on]], so it also counts when
    an opponent reads the value. Her power action blanks
    [[choose-target.must-be-valid|a character die]], even if a shield
    [[taking-damage.blocked-still-dealt|blocks the damage]] that pays for it.

    Background:
      Given Player 1 has elite Seventh Sister (UA 1)
      And Punch Dagger (CONV 171) is attached to Seventh Sister
      And Seventh Sister has 3 damage
      And the first Seventh Sister die shows 2 melee
      And the second Seventh Sister die shows 1 resource
      And the Punch Dagger die shows 1 melee
      And Player 2 has Han Solo (AW 46)
      And Hunting Rifle (LEG 73) is attached to Han Solo
      And the Han Solo die shows 2 ranged
      And the Hunting Rifle die shows 1 ranged

    Scenario: Her power action takes her to 4 damage, and only her melee die grows
      Then the first Seventh Sister die has a value of 2
      When Player 1 takes the power action on Seventh Sister, choosing the Han Solo die, then blank
      Then the Han Solo die shows blank
      And Seventh Sister has 4 damage
      And the first Seventh Sister die has a value of 3
      And the second Seventh Sister die has a value of 1
      And the Punch Dagger die has a value of 1
      But Player 1 could not have chosen the Hunting Rifle die, then blank for Seventh Sister
      When Player 2 passes
      And Player 1 resolves the first Seventh Sister die on Han Solo
      Then Han Solo has 3 damage

    Scenario: A shield pays for the blank and keeps her at 3
      Given Seventh Sister has 1 shield
      When Player 1 takes the power action on Seventh Sister, choosing the Han Solo die, then blank
      Then the Han Solo die shows blank
      And Seventh Sister has 3 damage and 0 shields
      And the first Seventh Sister die has a value of 2

  @id:card.general-veers-ua5
  Rule: General Veers marks a support with damage, which then adds 1 damage to each of its dice
    [[UA 5]] works with [[choose-target.must-be-valid|trooper and vehicle supports]] alone. The
    token stays and does the support no harm. The extra damage
    [[after-abilities.follow-trigger|follows the die]], whatever its symbol, and has a target
    of its own.

    Background:
      Given Player 1 has General Veers (UA 5), First Order Stormtrooper (AW 2), Z-95 Headhunter (EaW 56), Dark Trooper (HS 21) and Outpost (AW 53)
      And Player 2 has Han Solo (AW 46) and Rey (AW 38)

    Scenario: A marked vehicle's resource die deals 1
      Given the Z-95 Headhunter die shows 1 resource
      When Player 1 takes the power action on General Veers, choosing Z-95 Headhunter
      Then Z-95 Headhunter has 1 damage
      But Player 1 could not have chosen Outpost for General Veers
      And Player 1 could not have chosen First Order Stormtrooper for General Veers
      When Player 2 passes
      And Player 1 resolves the Z-95 Headhunter die
      And Player 1 chooses Rey for General Veers
      Then Rey has 1 damage
      And Z-95 Headhunter has 1 damage

    Scenario: A trooper support with two marks still adds only 1
      Given Dark Trooper has 1 damage
      And the Dark Trooper die shows 2 ranged
      When Player 1 takes the power action on General Veers, choosing Dark Trooper
      And Player 2 passes
      And Player 1 resolves the Dark Trooper die on Han Solo
      And Player 1 chooses Rey for General Veers
      Then Han Solo has 2 damage
      And Rey has 1 damage

    Scenario: An unmarked vehicle, a hurt trooper character and a marked Outpost add nothing
      Given First Order Stormtrooper has 1 damage
      And Outpost has 1 damage
      And the First Order Stormtrooper die shows 1 resource
      And the Z-95 Headhunter die shows 1 resource
      And the Outpost die shows 1 disrupt
      When Player 1 resolves the First Order Stormtrooper die
      And Player 1 also resolves the Z-95 Headhunter die
      And Player 2 passes
      And Player 1 resolves the Outpost die
      Then Han Solo has 0 damage
      And Rey has 0 damage

    Scenario: An opponent's marked vehicle adds nothing
      Given Player 2 has Black One (AW 32)
      And Black One has 1 damage
      And the Black One die shows 1 disrupt
      When Player 2 resolves the Black One die
      Then Han Solo has 0 damage
      And Rey has 0 damage

  @id:card.boba-fett-ua9
  Rule: Boba Fett heals 1 for each bounty on a fallen character, and rolls a die in for playing one
    The text of [[UA 9]] gives two amounts. We read it as 1 a bounty, because the count would
    otherwise mean nothing. His power action pays for
    [[choose-target.must-be-valid|a bounty]] as usual, and with none to play he rolls nothing.

    @house
    Scenario: Two bounties and an injury heal 2
      Given Player 1 has Boba Fett (UA 9)
      And Boba Fett has 5 damage
      And the Boba Fett die shows 2 ranged
      And Player 2 has Padawan (AW 36) and Finn (AW 45)
      And Padawan has 5 damage
      And Wanted (CONV 143), Hunters' Guild Target (UA 36) and Wounded (CONV 161) are attached to Padawan
      When Player 1 resolves the Boba Fett die on Padawan
      And Player 1 declines Wanted
      Then Boba Fett has 3 damage

    Scenario: A bounty on the survivor heals nothing
      Given Player 1 has Boba Fett (UA 9)
      And Boba Fett has 5 damage
      And the Boba Fett die shows 2 ranged
      And Player 2 has Padawan (AW 36) and Finn (AW 45)
      And Padawan has 5 damage
      And Wanted (CONV 143) is attached to Finn
      When Player 1 resolves the Boba Fett die on Padawan
      Then Boba Fett has 5 damage

    Scenario Outline: <bounty> is played for one of his two dice
      Given Player 1 has elite Boba Fett (UA 9)
      And Player 1 holds Wanted (CONV 143) and Wounded (CONV 161)
      And Hunters' Guild Target (UA 36) is in Player 1's discard pile
      And Player 1 has 1 resource
      And Player 2 has Finn (AW 45)
      When Player 1 takes the power action on Boba Fett, choosing <bounty>, then Finn, then the first Boba Fett die
      Then <bounty> is attached to Finn
      And Player 1 has <left> resources
      And Player 1's pool has 1 die
      And Boba Fett is ready
      But Player 1 could not have chosen Wounded, then Finn, then the first Boba Fett die for Boba Fett

      Examples:
        | bounty                | left |
        | Wanted                | 1    |
        | Hunters' Guild Target | 0    |

    Scenario: A bounty that he cannot afford rolls nothing in
      Given Player 1 has Boba Fett (UA 9)
      And Player 1 holds Hunters' Guild Target (UA 36)
      When Player 1 takes the power action on Boba Fett
      Then Player 1's pool is empty
      And Player 1 holds only Hunters' Guild Target

  @id:card.ezra-bridger-ua15
  Rule: Ezra Bridger costs 1 less beside another Spectre, and does two of three things on activating
    [[UA 15]] can activate [[choose-target.must-be-valid|a creature]], move 1 damage between two
    characters, or reroll a die, whoever they belong to. You do two different ones or none. His
    discount is 1 however many Spectres join him.

    Scenario: Kanan brings 31 points down to 30
      Given Player 1 has Ezra Bridger (UA 15), Kanan Jarrus (EaW 33) and Rey (AW 38)
      Then Player 1's team is legal

    Scenario: With no other Spectre they stay at 31
      Given Player 1 has Ezra Bridger (UA 15), Admiral Ackbar (AW 27) and Rey (AW 38)
      Then Player 1's team is illegal because of points

    Scenario: Two other Spectres bring 32 points down only to 31
      Given Player 1 has Ezra Bridger (UA 15), Kanan Jarrus (EaW 33) and Sabine Wren (AF 72)
      Then Player 1's team is illegal because of points

    Scenario: He activates a Krykna and rerolls its die
      Given Player 1 has Ezra Bridger (UA 15), Krykna (UA 14) and Z-95 Headhunter (EaW 56)
      When Player 1 activates Ezra Bridger
      And Player 1 uses Ezra Bridger, choosing the first option and the third option, then Krykna, then the Krykna die
      And the Krykna die rolls blank
      And the Krykna die rolls 2 indirect
      Then Krykna is exhausted
      And the Krykna die shows 2 indirect
      But Player 1 could not have chosen the first option and the third option, then Z-95 Headhunter, then the Ezra Bridger die for Ezra Bridger

    Scenario: He moves 1 damage past Vader's shield and rerolls Vader's die
      Given Player 1 has Ezra Bridger (UA 15)
      And Ezra Bridger has 2 damage
      And Player 2 has Darth Vader (AW 10)
      And Darth Vader has 1 shield
      And the Darth Vader die shows 3 melee
      When Player 1 activates Ezra Bridger
      And Player 1 uses Ezra Bridger, choosing the second option and the third option, then Ezra Bridger, then Darth Vader, then the Darth Vader die
      And the Darth Vader die rolls blank
      Then Ezra Bridger has 1 damage
      And Darth Vader has 1 damage and 1 shield
      And the Darth Vader die shows blank

    Scenario: The creature may be an opponent's, and its die goes to their pool
      Given Player 1 has Ezra Bridger (UA 15)
      And Player 2 has Darth Vader (AW 10) and Krykna (UA 14)
      When Player 1 activates Ezra Bridger
      And Player 1 uses Ezra Bridger, choosing the first option and the third option, then Krykna, then the Ezra Bridger die
      Then Krykna is exhausted
      And the Krykna die is in Player 2's pool

    Scenario: He may do nothing
      Given Player 1 has Ezra Bridger (UA 15) and Krykna (UA 14)
      When Player 1 activates Ezra Bridger
      And Player 1 declines Ezra Bridger
      Then Krykna is ready

  @id:card.leia-organa-ua19
  Rule: Leia Organa's 1s can be focus, and her power action uses a Red 1 without spending it
    The focus of [[UA 19]] [[edge.substitution-named-dice|covers only her own die]], and any
    other side [[symbol.decides-effect|does what it shows]]. The power action
    takes [[choose-target.must-be-valid|any Red die of yours with that value]], and the
    two [[edge.substitution-through-card|can be combined]].

    Background:
      Given Player 1 has elite Leia Organa (UA 19), Gungan Warrior (WotF 72) and Finn (AW 45)
      And the first Leia Organa die shows 1 resource
      And the second Leia Organa die shows 2 ranged
      And the Gungan Warrior die shows 1 melee
      And the Finn die shows 1 resource
      And Player 2 has Darth Vader (AW 10)

    Scenario: Her resource side turns a die, which her 2 and the Gungan's 1 cannot
      Then Player 1 cannot resolve the second Leia Organa die as focus, choosing the Finn die, then 2 ranged
      And Player 1 cannot resolve the Gungan Warrior die as focus, choosing the Finn die, then 2 ranged
      When Player 1 resolves the first Leia Organa die as focus, choosing the Finn die, then 2 ranged
      Then the Finn die shows 2 ranged
      And Player 1 has 0 resources
      And the first Leia Organa die is on its card

    Scenario: The Gungan strikes and keeps his die
      When Player 1 takes the power action on Leia Organa, choosing the Gungan Warrior die
      And Player 1 chooses Darth Vader for the Gungan Warrior die
      Then Darth Vader has 1 damage
      And the Gungan Warrior die shows 1 melee
      But Player 1 could not have chosen the Finn die for Leia Organa
      And Player 1 could not have chosen the second Leia Organa die for Leia Organa

    Scenario: Her own die serves as a focus and stays
      When Player 1 takes the power action on Leia Organa, choosing the first Leia Organa die
      And Player 1 chooses focus, then the Finn die, then 2 ranged for the first Leia Organa die
      Then the Finn die shows 2 ranged
      And the first Leia Organa die shows 1 resource
      And Player 1 has 0 resources

  @id:card.saw-gerrera-ua23
  Rule: Saw Gerrera's special deals damage for his tokens without spending them
    [[UA 23]] may gain a token for each partisan that you activate, himself and supports
    included. The special deals 4 at most. Two tokens can
    [[then.needs-full-resolution|then]] roll in
    [[choose-target.must-be-valid|a different partisan die]].

    Background:
      Given Player 1 has Saw Gerrera (UA 23), Finn (AW 45), Moroff (UA 26) and Twi'lek Resistance Fighter (DoP 78)
      And Player 2 has Cham Syndulla (DoP 69)

    Scenario: Saw and Moroff add tokens, but Finn and an opposing partisan do not
      When Player 1 activates Saw Gerrera
      And Player 1 uses Saw Gerrera
      And Player 2 activates Cham Syndulla
      And Player 1 activates Moroff
      And Player 1 uses Saw Gerrera
      And Player 2 passes
      And Player 1 activates Finn
      Then Saw Gerrera has 2 resources

    Scenario: Five tokens deal 4, and two of them roll Moroff's die in
      Given Saw Gerrera has 5 resources
      And the Saw Gerrera die shows special
      When Player 1 resolves the Saw Gerrera die, choosing the Moroff die
      Then Cham Syndulla has 4 damage
      And Saw Gerrera has 3 resources
      And the Moroff die is in Player 1's pool
      And Moroff is ready
      But Player 1 could not have chosen the Finn die for the Saw Gerrera die
      And Player 1 could not have chosen the Saw Gerrera die for the Saw Gerrera die

    Scenario: Two tokens deal 2 and may be kept
      Given Saw Gerrera has 2 resources
      And the Saw Gerrera die shows special
      When Player 1 resolves the Saw Gerrera die, choosing nothing
      Then Cham Syndulla has 2 damage
      And Saw Gerrera has 2 resources

    Scenario: One token deals 1 and buys no die
      Given Saw Gerrera has 1 resource
      And the Saw Gerrera die shows special
      When Player 1 resolves the Saw Gerrera die
      Then Cham Syndulla has 1 damage
      And Saw Gerrera has 1 resource
      And Player 1's pool is empty
