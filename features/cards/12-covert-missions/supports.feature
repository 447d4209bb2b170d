Feature: Covert Missions supports
  What the supports of Covert Missions do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.bloodletting-cm13
  Rule: Bloodletting turns a die of the character that it hurts
    [[CM 13]] reaches [[choose-target.must-be-valid|that character's dice and its upgrades']],
    and only on your own team. A shield can absorb the price, since
    [[taking-damage.blocked-still-dealt|blocked damage is still dealt]].

    Scenario: Vader bleeds to turn his lightsaber's die
      Given Player 1 has Darth Vader (AW 10), Nightsister (AW 12) and Bloodletting (CM 13)
      And Lightsaber (AW 59) is attached to Darth Vader
      And the Darth Vader die shows blank
      And the Lightsaber die shows blank
      And the Nightsister die shows blank
      And Player 2 has Rey (AW 38)
      And the Rey die shows 1 melee
      When Player 1 takes the action on Bloodletting, choosing Darth Vader, then the Lightsaber die, then special
      Then Darth Vader has 1 damage
      And the Lightsaber die shows special
      And Bloodletting is exhausted
      But Player 1 could not have chosen Darth Vader, then the Nightsister die, then 2 ranged for Bloodletting
      And Player 1 could not have chosen Rey, then the Rey die, then blank for Bloodletting

    Scenario: A shield pays for the turn
      Given Player 1 has Darth Vader (AW 10) and Bloodletting (CM 13)
      And Darth Vader has 1 shield
      And the Darth Vader die shows blank
      When Player 1 takes the action on Bloodletting, choosing Darth Vader, then the Darth Vader die, then 3 melee
      Then Darth Vader has 0 damage and 0 shields
      And the Darth Vader die shows 3 melee

  @id:card.darth-vaders-tie-advanced-cm14
  Rule: Darth Vader's TIE Advanced must damage a vehicle before it can discard one
    The discard on [[CM 14]] needs Vader as pilot, and
    [[then.after-may|needs you to have placed]] the 1 damage. It can take
    [[choose-target.must-be-valid|any vehicle with at least 2]], not just the one that you
    damaged.

    Background:
      Given Player 1 has Darth Vader (CM 2), Imperial Pilot (CM 24) and Darth Vader's TIE Advanced (CM 14)
      And the Darth Vader's TIE Advanced die shows special
      And Player 2 has Rey (AW 38), Z-95 Headhunter (EaW 56), Black One (AW 32) and Millennium Falcon (AW 49)
      And Z-95 Headhunter has 1 damage
      And Black One has 2 damage

    Scenario: The Z-95's second damage destroys it
      Given Darth Vader is piloting Darth Vader's TIE Advanced
      When Player 1 resolves the Darth Vader's TIE Advanced die, choosing Rey, then Z-95 Headhunter, then Z-95 Headhunter
      Then Rey has 2 damage
      And Z-95 Headhunter is in Player 2's discard pile
      And Black One is in play

    Scenario: Vader scratches the Falcon and destroys Black One
      Given Darth Vader is piloting Darth Vader's TIE Advanced
      When Player 1 resolves the Darth Vader's TIE Advanced die, choosing Rey, then Millennium Falcon, then Black One
      Then Millennium Falcon has 1 damage
      And Black One is in Player 2's discard pile
      But Player 1 could not have chosen Rey, then Millennium Falcon, then Millennium Falcon for Darth Vader's TIE Advanced

    Scenario: With no damage placed, nothing is discarded
      Given Darth Vader is piloting Darth Vader's TIE Advanced
      When Player 1 resolves the Darth Vader's TIE Advanced die, choosing Rey, then nothing
      Then Rey has 2 damage
      And Black One is in play

    Scenario: Another pilot places the damage and stops there
      Given Imperial Pilot is piloting Darth Vader's TIE Advanced
      When Player 1 resolves the Darth Vader's TIE Advanced die, choosing Rey, then Z-95 Headhunter
      Then Z-95 Headhunter has 2 damage
      And Z-95 Headhunter and Black One are in play

  @id:card.elrik-vonregs-tie-interceptor-cm31
  Rule: Any side of the Interceptor's die can shoot down a vehicle, if Elrik Vonreg is flying
    [[CM 31]] compares the value of its die with the cost of
    [[choose-target.must-be-valid|an opposing vehicle]]. The symbol does not matter, and
    [[removing-dice.unresolvable-counts|a lone modifier works]].

    Scenario: A +3 discards a vehicle that costs 3, but not one that costs 4
      Given Player 1 has Elrik Vonreg (CM 22), Elrik Vonreg's TIE Interceptor (CM 31) and First Order TIE Fighter (AW 6)
      And Elrik Vonreg is piloting Elrik Vonreg's TIE Interceptor
      And the Elrik Vonreg's TIE Interceptor die shows +3 ranged
      And Player 2 has Ghost (CM 83), Z-95 Headhunter (EaW 56), Black One (AW 32) and Outpost (AW 53)
      When Player 1 takes the action on Elrik Vonreg's TIE Interceptor, choosing Ghost
      Then Ghost is in Player 2's discard pile
      And the Elrik Vonreg's TIE Interceptor die is on its card
      But Player 1 could not have chosen Black One for Elrik Vonreg's TIE Interceptor
      And Player 1 could not have chosen Outpost for Elrik Vonreg's TIE Interceptor
      And Player 1 could not have chosen First Order TIE Fighter for Elrik Vonreg's TIE Interceptor

    Scenario: With another pilot the Interceptor's action does nothing
      Given Player 1 has Elrik Vonreg (CM 22), Imperial Pilot (CM 24) and Elrik Vonreg's TIE Interceptor (CM 31)
      And Imperial Pilot is piloting Elrik Vonreg's TIE Interceptor
      And the Elrik Vonreg's TIE Interceptor die shows 3 disrupt
      And Player 2 has Z-95 Headhunter (EaW 56)
      When Player 1 takes the action on Elrik Vonreg's TIE Interceptor
      Then Z-95 Headhunter is in play
      And the Elrik Vonreg's TIE Interceptor die shows 3 disrupt

  @id:card.the-duchess-cm32
  Rule: The "Duchess" hits every opponent's characters, and their troopers a second time
    [[CM 32]] spares your own troopers. An opposing trooper is dealt the extra 1 even if
    shields stopped the first 2, because
    [[taking-damage.blocked-still-dealt|those were still dealt]].

    Scenario: Troopers are dealt 3 and others 2
      Given Player 1 has First Order Stormtrooper (AW 2) and The "Duchess" (CM 32)
      And the The "Duchess" die shows special
      And Player 2 has Rey (AW 38), Rebel Trooper (AW 30) and Wookiee Warrior (EaW 41)
      And Wookiee Warrior has 2 shields
      When Player 1 resolves the The "Duchess" die
      Then Rey has 2 damage
      And Rebel Trooper has 3 damage
      And Wookiee Warrior has 1 damage and 0 shields
      And First Order Stormtrooper has 0 damage

    Scenario: In a free-for-all both opponents are shelled
      Given there are 3 players
      And Player 1 has First Order Stormtrooper (AW 2) and The "Duchess" (CM 32)
      And the The "Duchess" die shows special
      And Player 2 has Rey (AW 38)
      And Player 3 has Rebel Trooper (AW 30)
      When Player 1 resolves the The "Duchess" die
      Then Rey has 2 damage
      And Rebel Trooper has 3 damage

  @id:card.tie-bomber-cm33
  Rule: TIE Bomber carries three bombs, and reloads by going back to your hand
    The special on [[CM 33]] spends a resource from the card, never one of yours. You may take
    the Bomber back even when it is empty, and it
    [[in-play.new-instance|returns with a full load]].

    Scenario: It drops the first of three and stays
      Given Player 1 holds TIE Bomber (CM 33)
      And Player 1 has 4 resources
      And Player 2 has Rey (AW 38) and Padawan (AW 36)
      When Player 1 plays TIE Bomber
      Then TIE Bomber has 3 resources
      When Player 2 passes
      And Player 1 activates TIE Bomber
      And the TIE Bomber die rolls special
      And Player 2 passes
      And Player 1 resolves the TIE Bomber die
      And Player 2 assigns 3 to Rey and 1 to Padawan
      And Player 1 declines TIE Bomber
      Then Rey has 3 damage
      And Padawan has 1 damage
      And TIE Bomber has 2 resources
      And Player 1 has 1 resource

    Scenario: Empty, it deals nothing and goes home to reload
      Given Player 1 has TIE Bomber (CM 33)
      And TIE Bomber has 0 resources
      And the TIE Bomber die shows special
      And Player 1 has 3 resources
      And Player 2 has Rey (AW 38)
      When Player 1 resolves the TIE Bomber die
      And Player 1 uses TIE Bomber
      Then Rey has 0 damage
      And Player 1 holds only TIE Bomber
      When Player 2 passes
      And Player 1 plays TIE Bomber
      Then TIE Bomber has 3 resources

  @id:card.viper-probe-droid-cm34
  Rule: Viper Probe Droid is discarded only once it has removed a die
    [[CM 34]] needs a Red character [[spotting.not-opponents|of your own]] and 1 resource, and
    [[rolling.includes-rerolls|a reroll counts]]. If you let the die be,
    [[then.after-may|the droid stays]]. Dice that roll together
    [[ruling.viper-probe-droid-cm34.one-trigger-per-die|each trigger it]].

    Background:
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 2 has Viper Probe Droid (CM 34)

    Scenario: It lets the first shot be, and removes the rerolled one
      Given Player 2 has General Veers (AW 4)
      And Player 2 has 2 resources
      And Player 1 holds Dodge (AW 155)
      When Player 1 activates First Order Stormtrooper
      And the First Order Stormtrooper die rolls 1 ranged
      And Player 2 declines Viper Probe Droid
      Then Viper Probe Droid is in play
      When Player 2 passes
      And Player 1 discards Dodge to reroll the First Order Stormtrooper die
      And the First Order Stormtrooper die rolls 2 ranged
      And Player 2 uses Viper Probe Droid
      Then Player 1's pool is empty
      And Player 2 has 1 resource
      And Viper Probe Droid is in Player 2's discard pile

    Scenario Outline: The droid is idle beside <character> with <resources> to spend on <side>
      Given Player 2 has <character>
      And Player 2 has <resources> resources
      When Player 1 activates First Order Stormtrooper
      And the First Order Stormtrooper die rolls <side>
      Then the First Order Stormtrooper die shows <side>
      And Viper Probe Droid is in play

      Examples:
        | character             | resources | side       |
        | Tusken Raider (AW 22) | 1         | 2 ranged   |
        | General Veers (AW 4)  | 0         | 2 ranged   |
        | General Veers (AW 4)  | 1         | 1 resource |

  @id:card.pirate-ship-cm49
  Rule: Pirate Ship can activate a pirate whether or not it removes a die
    The two halves of [[CM 49]] are [[abilities.may-is-optional|separate options]]. They need
    [[choose-target.must-be-valid|a damage die and a pirate of yours]], and the pirate can be a
    support.

    Scenario: It removes Luke's die and sends in a Loyalist
      Given Player 1 has Pirate Loyalist (RM 27), Tusken Raider (AW 22) and Pirate Ship (CM 49)
      And Player 2 has Luke Skywalker (AW 35) and Padawan (AW 36)
      And the Luke Skywalker die shows 3 melee
      And the Padawan die shows 1 resource
      When Player 1 activates Pirate Ship
      And Player 1 chooses the Luke Skywalker die, then Pirate Loyalist for Pirate Ship
      Then the Luke Skywalker die is on its card
      And Pirate Loyalist is exhausted
      And the Pirate Loyalist die is in Player 1's pool
      But Player 1 could not have chosen the Padawan die, then Pirate Loyalist for Pirate Ship
      And Player 1 could not have chosen the Luke Skywalker die, then Tusken Raider for Pirate Ship

    Scenario: It keeps its own damage die and sends in a Raiding Party
      Given Player 1 has Tusken Raider (AW 22), Pirate Ship (CM 49) and Raiding Party (CM 143)
      When Player 1 activates Pirate Ship
      And the Pirate Ship die rolls 2 ranged
      And Player 1 chooses nothing, then Raiding Party for Pirate Ship
      Then the Pirate Ship die shows 2 ranged
      And the Raiding Party die is in Player 1's pool

  @id:card.slave-i-cm50
  Rule: Slave I lets your Fetts pilot any vehicle, and fires when any bounty hunter boards it
    [[CM 50]] gives Piloting to [[card-titles.any-version|every version]] of Boba Fett and
    Jango Fett on your team. The 1 damage is only for a bounty hunter who starts to pilot Slave
    I itself.

    Scenario: Boba boards and deals 1
      Given Player 1 has Boba Fett (LEG 19), Trandoshan Hunter (CM 42) and Slave I (CM 50)
      And Player 2 has Rey (AW 38)
      When Player 1 activates Boba Fett
      And Player 1 uses Piloting on Boba Fett, choosing Slave I
      And Player 1 uses Slave I, choosing Rey
      Then Boba Fett is piloting Slave I
      And Rey has 1 damage
      But Trandoshan Hunter does not have Piloting

    Scenario: Jango flies a Z-95 for no damage, and the opposing Boba stays on foot
      Given Player 1 has Jango Fett (AW 21), Slave I (CM 50) and Z-95 Headhunter (EaW 56)
      And Player 2 has Boba Fett (LEG 19)
      When Player 1 activates Jango Fett
      And Player 1 uses Piloting on Jango Fett, choosing Z-95 Headhunter
      Then Jango Fett is piloting Z-95 Headhunter
      And Boba Fett has 0 damage
      And Boba Fett does not have Piloting

    Scenario: An Imperial Pilot fires nothing, and a licensed Trandoshan who joins him does
      Given Player 1 has Imperial Pilot (CM 24), Trandoshan Hunter (CM 42) and Slave I (CM 50)
      And Licensed to Fly (CM 128) is attached to Trandoshan Hunter
      And Player 2 has Rey (AW 38)
      When Player 1 activates Imperial Pilot
      And Player 1 uses Piloting on Imperial Pilot, choosing Slave I
      Then Rey has 0 damage
      When Player 2 passes
      And Player 1 activates Trandoshan Hunter
      And Player 1 uses Piloting on Trandoshan Hunter, choosing Slave I
      And Player 1 uses Slave I, choosing Rey
      Then Rey has 1 damage

  @id:card.luke-skywalkers-x-wing-cm66
  Rule: Luke Skywalker's X-Wing turns its die only with Luke at the controls
    Luke must [[piloting.activate-vehicle|be piloting]] [[CM 66]], and not merely be on the
    team. Otherwise its [[power-action.once-per-round|power action]] is a reroll.

    Scenario: Luke picks the side, once a round
      Given Player 1 has Luke Skywalker (CM 56) and Luke Skywalker's X-Wing (CM 66)
      And Luke Skywalker is piloting Luke Skywalker's X-Wing
      And the Luke Skywalker's X-Wing die shows blank
      When Player 1 takes the power action on Luke Skywalker's X-Wing, choosing the second option (turn), then 2 ranged
      Then the Luke Skywalker's X-Wing die shows 2 ranged
      When Player 2 passes
      Then Player 1 cannot take the power action on Luke Skywalker's X-Wing

    Scenario: Another pilot has to reroll
      Given Player 1 has Luke Skywalker (CM 56), Rebel Pilot (HS 52) and Luke Skywalker's X-Wing (CM 66)
      And Rebel Pilot is piloting Luke Skywalker's X-Wing
      And the Luke Skywalker's X-Wing die shows blank
      When Player 1 takes the power action on Luke Skywalker's X-Wing
      And the Luke Skywalker's X-Wing die rolls 1 shield
      Then the Luke Skywalker's X-Wing die shows 1 shield

  @id:card.fireball-cm82
  Rule: Fireball stores up damage, and a rolled blank deals it to you unless Kazuda is flying
    [[CM 82]] gains 1 damage whenever its die resolves, even as a modifier.
    [[rolling.includes-rerolls|A reroll can set it off and a turn cannot]]. Kazuda Xiono counts
    as its pilot for
    [[after-abilities.wait-for-whole-ability|the roll that his Piloting makes]].

    Scenario: Its +3 adds a second damage to the card
      Given Player 1 has Rebel Trooper (AW 30) and Fireball (CM 82)
      And Fireball has 1 damage
      And the Rebel Trooper die shows 1 ranged
      And the Fireball die shows +3 ranged
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the Rebel Trooper die with the Fireball die on Darth Vader
      Then Darth Vader has 4 damage
      And Fireball has 2 damage

    Scenario: It blows up on a reroll while Kazuda is on the ground
      Given Player 1 has Kazuda Xiono (CM 72), Hired Gun (AW 47) and Fireball (CM 82)
      And Fireball has 3 damage
      And Player 1 holds Dodge (AW 155)
      When Player 1 activates Fireball
      And the Fireball die rolls 1 disrupt
      Then Fireball has 3 damage
      When Player 2 passes
      And Player 1 discards Dodge to reroll the Fireball die
      And the Fireball die rolls blank
      And Player 1 assigns 1 to Kazuda Xiono and 2 to Player 1's Hired Gun
      Then Fireball has 0 damage
      And Kazuda Xiono has 1 damage
      And Player 1's Hired Gun has 2 damage

    Scenario: Kazuda takes off on a blank and holds it together
      Given Player 1 has Kazuda Xiono (CM 72) and Fireball (CM 82)
      And Fireball has 3 damage
      When Player 1 activates Kazuda Xiono
      And Player 1 uses Piloting on Kazuda Xiono, choosing Fireball
      And the Fireball die rolls blank
      Then Fireball has 3 damage
      And Kazuda Xiono has 0 damage

    Scenario: A die turned to its blank sets nothing off
      Given Player 1 has Rebel Trooper (AW 30) and Fireball (CM 82)
      And Fireball has 3 damage
      And the Fireball die shows 2 indirect
      And Player 2 has Nightsister (AW 12)
      And Player 2 holds Use The Force (AW 149)
      And Player 2 has 1 resource
      When Player 2 plays Use The Force, choosing the Fireball die, then blank
      Then Fireball has 3 damage
      And Rebel Trooper has 0 damage

  @id:card.ghost-cm83
  Rule: Ghost activates a Spectre as it enters play, and shields its pilots
    [[CM 83]] has Ambush as well, so the Spectre's dice can be resolved straight away. The
    shields follow any resolution of its die, even as a modifier.

    Scenario: Chopper comes aboard
      Given Player 1 has Chopper (SoH 94)
      And Player 1 holds Ghost (CM 83)
      And Player 1 has 3 resources
      When Player 1 plays Ghost
      And Player 1 uses Ghost
      Then Chopper is exhausted
      And Player 1 has 1 extra action

    Scenario: Its +3 joins the pilot's shot and shields him
      Given Player 1 has Rebel Pilot (HS 52) and Ghost (CM 83)
      And Rebel Pilot is piloting Ghost
      And the Rebel Pilot die shows 1 ranged
      And the Ghost die shows +3 ranged
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the Rebel Pilot die with the Ghost die on Darth Vader
      And Player 1 uses Ghost
      Then Rebel Pilot has 1 shield

  @id:card.phantom-cm84
  Rule: A docked Phantom rolls with Ghost, and does not ready by undocking
    On your own Ghost, [[CM 84]] is a mod and [[type-change.loses-old-type|no support]], so its
    die [[upgrades.roll-with-host|rolls when Ghost activates]]. Either change
    [[type-change.dice-return|returns its die]], and leaves it
    [[type-change.keeps-ready-state|ready or exhausted as it was]].

    Scenario: It rolls, docks, rolls again with Ghost, and undocks still exhausted
      Given Player 1 has Ghost (CM 83) and Phantom (CM 84)
      When Player 1 activates Phantom
      And Player 2 passes
      And Player 1 takes the power action on Phantom
      Then Phantom is attached to Ghost
      And Phantom is not support
      And the Phantom die is on its card
      When Player 2 passes
      And Player 1 activates Ghost
      Then the Phantom die is in Player 1's pool
      When Player 2 passes
      And Player 1 takes the action on Phantom
      Then Phantom is support
      And Phantom is exhausted
      And the Phantom die is on its card

    Scenario: It cannot dock with an opposing Ghost
      Given Player 1 has Phantom (CM 84)
      And Player 2 has Ghost (CM 83)
      When Player 1 takes the power action on Phantom
      Then Phantom is support

  @id:card.rebel-hangar-cm85
  Rule: Rebel Hangar plays one or two vehicles from your deck that cost 4 or less together
    [[CM 85]] holds you to [[choose-target.must-be-valid|both limits]]. The vehicles are
    [[free.no-cost|free]], and they count as played, so their Ambush works.

    Scenario: Two ships that cost 2 launch, one of them with Ambush
      Given Player 1 holds Rebel Hangar (CM 85)
      And Player 1 has 6 resources
      And Player 1's deck starts with Z-95 Headhunter (EaW 56), Sabine Wren's TIE Fighter (CM 100), Blue Ace (CM 98), Outpost (AW 53) and Dodge (AW 155)
      When Player 1 plays Rebel Hangar
      And Player 1 chooses Z-95 Headhunter and Sabine Wren's TIE Fighter for Rebel Hangar
      And Player 1's deck is shuffled to Dodge
      Then Z-95 Headhunter and Sabine Wren's TIE Fighter are in play
      And Player 1 has 0 resources
      And Player 1 has 1 extra action
      And Player 1's deck starts with Dodge
      But Player 1 could not have chosen Z-95 Headhunter and Blue Ace for Rebel Hangar
      And Player 1 could not have chosen Z-95 Headhunter and Outpost for Rebel Hangar

    Scenario: One ship may use the whole allowance, and three may not share it
      Given Player 1 holds Rebel Hangar (CM 85)
      And Player 1 has 6 resources
      And Player 1's deck starts with Black One (AW 32), Z-95 Headhunter (EaW 56) and 2 copies of Merchant Freighter (CM 154)
      When Player 1 plays Rebel Hangar
      And Player 1 chooses Black One for Rebel Hangar
      Then Black One is in play
      And Z-95 Headhunter is in Player 1's deck
      But Player 1 could not have chosen Z-95 Headhunter, the first Merchant Freighter and the second Merchant Freighter for Rebel Hangar

  @id:card.wookiee-protection-cm86
  Rule: Wookiee Protection draws for any Guardian of yours, Wookiee or not
    [[CM 86]] gives your Wookiees [[guardian.take-damage-remove-die|Guardian]], and goes on
    doing so after it has exhausted for the draw.

    Scenario: A Rebel Trooper earns the card, and the Wookiee can still guard
      Given Player 1 has Rebel Trooper (AW 30), Wookiee Warrior (EaW 41), Padawan (AW 36) and Wookiee Protection (CM 86)
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And the Darth Vader die shows 3 melee
      And the Nightsister die shows 2 ranged
      When Player 1 activates Rebel Trooper
      And Player 1 uses Guardian on Rebel Trooper, choosing the Nightsister die
      And Player 1 uses Wookiee Protection
      Then Player 1 holds 1 card
      And Wookiee Protection is exhausted
      When Player 2 passes
      And Player 1 activates Wookiee Warrior
      And Player 1 uses Guardian on Wookiee Warrior, choosing the Darth Vader die
      Then Wookiee Warrior has 3 damage
      And Player 2's pool is empty
      And Player 1 holds 1 card
      But Padawan does not have Guardian

    Scenario: Neither another kind of removal nor an opposing Guardian draws a card
      Given Player 1 has Padawan (AW 36) and Wookiee Protection (CM 86)
      And the Padawan die shows 2 melee
      And Player 1 holds Dodge (AW 155)
      And Player 1 has 2 resources
      And Player 2 has Rebel Trooper (AW 30), Kashyyyk Warrior (CM 71) and Finn (AW 45)
      And the Finn die shows 2 ranged
      When Player 1 plays Dodge
      And Player 2 activates Rebel Trooper
      And Player 2 uses Guardian on Rebel Trooper, choosing the Padawan die
      Then Player 1's hand is empty
      And Wookiee Protection is ready
      And Kashyyyk Warrior does not have Guardian

  @id:card.blue-ace-cm98
  Rule: Blue Ace saves up resources on the card to boost a later die
    The resource that [[CM 98]] earns [[after-abilities.follow-trigger|comes after]] its die
    resolves, from the supply. You [[edge.any-number-bounds|choose how many]] to cash in, on
    any symbol.

    Scenario: The first shot is plain and stores one
      Given Player 1 has Blue Ace (CM 98)
      And the Blue Ace die shows 1 ranged
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the Blue Ace die on Darth Vader
      And Player 1 uses Blue Ace
      Then Darth Vader has 1 damage
      And Blue Ace has 1 resource
      And Player 1 has 2 resources

    Scenario: Two of three make a resource side worth 3
      Given Player 1 has Blue Ace (CM 98)
      And Blue Ace has 3 resources
      And the Blue Ace die shows 1 resource
      When Player 1 resolves the Blue Ace die
      And Player 1 chooses 2 for Blue Ace
      And Player 1 uses Blue Ace
      Then Player 1 has 3 resources
      And Blue Ace has 2 resources

    Scenario: Another die neither spends nor stores
      Given Player 1 has Han Solo (AW 46) and Blue Ace (CM 98)
      And Blue Ace has 2 resources
      And the Han Solo die shows 1 resource
      When Player 1 resolves the Han Solo die
      Then Player 1 has 1 resource
      And Blue Ace has 2 resources

  @id:card.bucket-cm99
  Rule: Bucket gains you a resource, and also loads or repairs a support
    The token that [[CM 99]] places [[supply.tokens-come-and-go|comes from the supply]], so you
    keep the one that you gained. Either option can pick an opponent's support.

    Scenario: A resource for the player and another for Blue Ace
      Given Player 1 has Bucket (CM 99) and Blue Ace (CM 98)
      And Blue Ace has 1 damage
      And the Bucket die shows special
      When Player 1 resolves the Bucket die, choosing the first option (place a resource), then Blue Ace
      Then Player 1 has 1 resource
      And Blue Ace has 1 damage and 1 resource

    Scenario: Bucket wears down an opposing Backup Muscle
      Given Player 1 has Bucket (CM 99)
      And the Bucket die shows special
      And Player 2 has Backup Muscle (AW 99)
      And Backup Muscle has 3 damage
      When Player 1 resolves the Bucket die, choosing the second option (remove damage), then Backup Muscle
      Then Player 1 has 1 resource
      And Backup Muscle has 2 damage and 0 resources

  @id:card.sabine-wrens-tie-fighter-cm100
  Rule: Sabine Wren's TIE Fighter comes back only from modifying a Spectre's die
    For a card from your hand, the die of [[CM 100]] is rolled in again. It
    [[resolve-dice.once-per-action|cannot resolve a second time]] in that action.

    Scenario: Ambush lets it roll on the turn that it is played
      Given Player 1 holds Sabine Wren's TIE Fighter (CM 100)
      And Player 1 has 2 resources
      When Player 1 plays Sabine Wren's TIE Fighter
      And Player 1 activates Sabine Wren's TIE Fighter
      Then the Sabine Wren's TIE Fighter die is in Player 1's pool

    Scenario: It joins Hera's shot and returns for a card
      Given Player 1 has Hera Syndulla (CM 70) and Sabine Wren's TIE Fighter (CM 100)
      And the Hera Syndulla die shows 1 ranged
      And the Sabine Wren's TIE Fighter die shows +2 ranged
      And Player 1 holds Dodge (AW 155)
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the Hera Syndulla die with the Sabine Wren's TIE Fighter die on Darth Vader
      And Player 1 uses Sabine Wren's TIE Fighter, choosing Dodge
      And the Sabine Wren's TIE Fighter die rolls 1 ranged
      Then Darth Vader has 3 damage
      And Dodge is in Player 1's discard pile
      And the Sabine Wren's TIE Fighter die shows 1 ranged
      But Player 1 cannot also resolve the Sabine Wren's TIE Fighter die on Darth Vader

    Scenario: A Spectre's rifle is no Spectre die
      Given Player 1 has Hera Syndulla (CM 70) and Sabine Wren's TIE Fighter (CM 100)
      And Hunting Rifle (LEG 73) is attached to Hera Syndulla
      And the Hunting Rifle die shows 1 ranged
      And the Sabine Wren's TIE Fighter die shows +2 ranged
      And Player 1 holds Dodge (AW 155)
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the Hunting Rifle die with the Sabine Wren's TIE Fighter die on Darth Vader
      Then Player 1's pool is empty
      And Player 1 holds only Dodge

  @id:card.seeking-knowledge-cm113
  Rule: Seeking Knowledge draws three cards two rounds later, on top of a full hand
    [[CM 113]] counts down after upkeep has refilled your hand, and
    [[hand.no-maximum|you keep every card]]. If something else takes its last resource, it has
    none to remove and [[then.needs-full-resolution|never pays out]].

    Scenario: Played in round 1, it makes a hand of eight in round 3
      Given Player 1 holds Seeking Knowledge (CM 113)
      And Player 1 has 1 resource
      When Player 1 plays Seeking Knowledge
      Then Seeking Knowledge has 2 resources
      When Player 2 passes
      And Player 1 passes
      Then Seeking Knowledge has 1 resource
      And Player 1 holds 5 cards
      When Player 1 passes
      And Player 2 passes
      Then Seeking Knowledge is in Player 1's discard pile
      And Player 1 holds 8 cards

    Scenario: Emptied by a Raiding Party, it stays in play and draws nothing
      Given Player 1 has Seeking Knowledge (CM 113)
      And Seeking Knowledge has 1 resource
      And Player 2 has Raiding Party (CM 143)
      When Player 2 activates Raiding Party
      And Player 2 uses Raiding Party, choosing Seeking Knowledge
      And Player 1 passes
      And Player 2 passes
      Then it is round 2
      And Seeking Knowledge is in play
      And Player 1 holds 5 cards

  @id:card.tactical-delay-cm125
  Rule: Tactical Delay counts down from 2
    [[CM 125]] loses one resource each round, and does nothing until the last has gone.

    Scenario: One round later it is still waiting
      Given Player 1 holds Tactical Delay (CM 125)
      And Player 1 has 1 resource
      When Player 1 plays Tactical Delay
      And Player 2 passes
      And Player 1 passes
      Then Tactical Delay has 1 resource
      And Player 1 has 0 extra actions

    Scenario: Its last resource brings two actions
      Given Player 1 has Tactical Delay (CM 125)
      And Tactical Delay has 1 resource
      When Player 1 passes
      And Player 2 passes
      Then Tactical Delay is in Player 1's discard pile
      And Player 1 has 2 extra actions

  @id:card.cloud-car-cm140 @house
  Rule: Cloud Car changes sides only if you took it for free
    The action on [[CM 140]] [[abilities.from-out-of-play|works from your hand]]. We read the
    handover as a [[delayed-effects.happen-later|delayed effect]] of that action, which happens
    once, because the two sentences [[abilities.one-per-paragraph|share a paragraph]].

    Scenario: The free car goes to the opponent in upkeep, and stays there
      Given Player 1 holds Cloud Car (CM 140)
      When Player 1 takes the action on Cloud Car
      Then Cloud Car is in play
      And Player 1 controls Cloud Car
      When Player 2 passes
      And Player 1 passes
      Then Player 2 controls Cloud Car
      And Player 1 owns Cloud Car
      When Player 1 passes
      And Player 2 passes
      Then it is round 3
      And Player 2 controls Cloud Car

    Scenario: A car that was paid for is kept
      Given Player 1 holds Cloud Car (CM 140)
      And Player 1 has 3 resources
      When Player 1 plays Cloud Car
      Then Player 1 has 0 resources
      When Player 2 passes
      And Player 1 passes
      Then it is round 2
      And Player 1 controls Cloud Car

  @id:card.double-agent-cm141
  Rule: Double Agent hurts whoever controls it when upkeep begins
    "Yourself" on [[CM 141]] is [[controller.your|its controller]], not its owner. Each new
    controller can pass it on for [[choose-target.must-be-valid|an event]] from their hand.

    Background:
      Given Player 1 has Han Solo (AW 46) and Double Agent (CM 141)
      And Player 2 has Darth Vader (AW 10)

    Scenario: Handed over, it deals 2 to the opponent
      Given Player 1 holds Dodge (AW 155), Block (AW 153) and Jetpack (AW 66)
      When Player 1 takes the action on Double Agent, choosing Dodge
      Then Player 2 controls Double Agent
      And Dodge is in Player 1's discard pile
      But Player 1 could not have chosen Jetpack for Double Agent
      When Player 2 passes
      And Player 1 passes
      Then Darth Vader has 2 damage
      And Han Solo has 0 damage

    Scenario: Handed back, it deals 2 to its owner
      Given Player 1 holds Dodge (AW 155)
      And Player 2 holds Block (AW 153)
      When Player 1 takes the action on Double Agent
      And Player 2 takes the action on Double Agent
      And Player 1 passes
      And Player 2 passes
      Then Han Solo has 2 damage
      And Darth Vader has 0 damage

    Scenario: With no event in hand you are stuck with it
      Given Player 1 holds Jetpack (AW 66)
      When Player 1 takes the action on Double Agent
      Then Player 1 controls Double Agent
      And Player 1 holds only Jetpack

  @id:card.improvised-explosive-cm142
  Rule: Improvised Explosive goes off two rounds later, at a player whom you pick then
    [[CM 142]] can be aimed at any player, who
    [[indirect.opponent-distributes|shares out the 3 damage]]. It goes off only
    [[then.needs-full-resolution|by removing its own last resource]].

    Scenario: Planted in round 1, it explodes as round 3 opens
      Given Player 1 holds Improvised Explosive (CM 142)
      And Player 1 has 1 resource
      And Player 2 has Rey (AW 38) and Padawan (AW 36)
      When Player 1 plays Improvised Explosive
      Then Improvised Explosive has 2 resources
      When Player 2 passes
      And Player 1 passes
      Then Improvised Explosive has 1 resource
      And Rey has 0 damage
      When Player 1 passes
      And Player 2 passes
      And Player 1 chooses Player 2 for Improvised Explosive
      And Player 2 assigns 2 to Rey and 1 to Padawan
      Then Rey has 2 damage
      And Padawan has 1 damage
      And Improvised Explosive is in Player 1's discard pile

    Scenario: Its own player can take the blast
      Given Player 1 has Han Solo (AW 46) and Improvised Explosive (CM 142)
      And Improvised Explosive has 1 resource
      When Player 1 passes
      And Player 2 passes
      And Player 1 chooses Player 1 for Improvised Explosive
      Then Han Solo has 3 damage

    Scenario: With its resources already gone, it is a dud
      Given Player 1 has Improvised Explosive (CM 142)
      And Improvised Explosive has 0 resources
      And Player 2 has Rey (AW 38)
      When Player 1 passes
      And Player 2 passes
      Then Improvised Explosive is in play
      And Rey has 0 damage

  @id:card.raiding-party-cm143
  Rule: Raiding Party gains a resource only if it takes one off a card
    [[CM 143]] can raid [[choose-target.must-be-valid|a support or upgrade]] of either player,
    but not a plot. With nothing removed, [[then.after-may|nothing is gained]].

    Scenario: It raids an opposing jetpack
      Given Player 1 has Raiding Party (CM 143) and Merchant Freighter (CM 154)
      And Merchant Freighter has 3 resources
      And Player 2 has General Veers (AW 4) and Construct the Death Star (CM 30)
      And Construct the Death Star has 2 resources
      And Z-6 Jetpack (CM 146) is attached to General Veers
      And Z-6 Jetpack has 2 resources
      When Player 1 activates Raiding Party
      And Player 1 uses Raiding Party, choosing Z-6 Jetpack
      Then Z-6 Jetpack has 1 resource
      And Player 1 has 1 resource
      But Player 1 could not have used Raiding Party, choosing Construct the Death Star

    Scenario: It raids its own player's freighter
      Given Player 1 has Raiding Party (CM 143) and Merchant Freighter (CM 154)
      And Merchant Freighter has 3 resources
      When Player 1 activates Raiding Party
      And Player 1 uses Raiding Party, choosing Merchant Freighter
      Then Merchant Freighter has 2 resources
      And Player 1 has 1 resource

    Scenario: A player's own stock is out of its reach
      Given Player 1 has Raiding Party (CM 143)
      And Player 2 has 2 resources
      When Player 1 activates Raiding Party
      Then Player 1 has 0 resources
      And Player 2 has 2 resources

  @id:card.repurposing-cm144
  Rule: Repurposing uses up an opponent's discarded gear to cheapen yours
    Each card for [[CM 144]] must be [[choose-target.must-be-valid|an equipment or a weapon]],
    and the two need not be the same kind. Your own discard pile cannot pay.

    Scenario: A scrapped rifle takes 1 off Survival Gear
      Given Player 1 has Han Solo (AW 46) and Repurposing (CM 144)
      And Player 1 holds Survival Gear (AW 34), Punch Dagger (CONV 171) and Infiltrate (AW 52)
      And Player 1 has 2 resources
      And F-11D Rifle (AW 8), Datapad (AW 62) and Force Choke (AW 13) are in Player 2's discard pile
      When Player 1 takes the action on Repurposing, choosing F-11D Rifle, then Survival Gear, then Han Solo
      Then F-11D Rifle is set aside
      And Survival Gear is attached to Han Solo
      And Player 1 has 1 resource
      And Repurposing is exhausted
      But Player 1 could not have chosen Force Choke, then Survival Gear, then Han Solo for Repurposing
      And Player 1 could not have chosen F-11D Rifle, then Infiltrate, then Han Solo for Repurposing

    Scenario: A scrapped Datapad pays for a dagger
      Given Player 1 has Han Solo (AW 46) and Repurposing (CM 144)
      And Player 1 holds Punch Dagger (CONV 171)
      And Datapad (AW 62) is in Player 2's discard pile
      When Player 1 takes the action on Repurposing
      Then Datapad is set aside
      And Punch Dagger is attached to Han Solo

    Scenario: Scrap in your own pile plays nothing
      Given Player 1 has Han Solo (AW 46) and Repurposing (CM 144)
      And Player 1 holds Punch Dagger (CONV 171)
      And Datapad (AW 62) is in Player 1's discard pile
      When Player 1 takes the action on Repurposing
      Then Player 1 holds only Punch Dagger
      And Datapad is in Player 1's discard pile

  @id:card.merchant-freighter-cm154
  Rule: Merchant Freighter activates without a die, and unloads one resource each time
    [[CM 154]] is an exception to [[activate.diceless-support|the rule for diceless supports]],
    so [[piloting.activate-vehicle|Piloting]] activates it too. It stays in play when it is
    empty.

    Scenario: It arrives with three and unloads the first
      Given Player 1 holds Merchant Freighter (CM 154)
      And Player 1 has 1 resource
      When Player 1 plays Merchant Freighter
      Then Merchant Freighter has 3 resources
      When Player 2 passes
      And Player 1 activates Merchant Freighter
      And Player 1 uses Merchant Freighter
      Then Merchant Freighter has 2 resources
      And Merchant Freighter is exhausted
      And Player 1 has 1 resource

    Scenario: A pilot unloads the last, and the next round brings nothing
      Given Player 1 has Rebel Pilot (HS 52) and Merchant Freighter (CM 154)
      And Merchant Freighter has 1 resource
      When Player 1 activates Rebel Pilot
      And Player 1 uses Piloting on Rebel Pilot, choosing Merchant Freighter
      And Player 1 uses Merchant Freighter
      Then Player 1 has 1 resource
      When Player 2 passes
      And Player 1 passes
      And Player 1 activates Merchant Freighter
      Then Merchant Freighter is exhausted
      And Player 1 has 3 resources

  @id:card.sandcrawler-cm155
  Rule: Sandcrawler starts a round late, and needs four cards in the deck for each Jawa
    [[CM 155]] arrives exhausted, so it [[activate.not-exhausted|cannot activate]] until it
    readies. Its special adds a [[CM 147]] that you [[set-aside.referenced|brought with you]],
    and only if all four cards were discarded.

    Scenario: It cannot roll until the next round
      Given Player 1 holds Sandcrawler (CM 155)
      And Player 1 has 2 resources
      When Player 1 plays Sandcrawler
      And Player 2 passes
      Then Sandcrawler is exhausted
      And Player 1 cannot activate Sandcrawler
      When Player 1 passes
      And Player 1 activates Sandcrawler
      Then the Sandcrawler die is in Player 1's pool

    Scenario: Four cards buy a ready Junk Dealer
      Given Player 1 has Sandcrawler (CM 155)
      And Player 1 brings Jawa Junk Dealer (CM 147)
      And the Sandcrawler die shows special
      And Player 1's deck has 5 cards
      When Player 1 resolves the Sandcrawler die
      Then Player 1 has Jawa Junk Dealer
      And Jawa Junk Dealer is ready
      And Player 1's deck has 1 card
      And Player 1's discard pile has 4 cards

    Scenario: Three cards do not
      Given Player 1 has Sandcrawler (CM 155)
      And Player 1 brings Jawa Junk Dealer (CM 147)
      And the Sandcrawler die shows special
      And Player 1's deck has 3 cards
      When Player 1 resolves the Sandcrawler die
      Then Jawa Junk Dealer is set aside

  @id:card.wretched-hive-cm156
  Rule: Wretched Hive lets the opponent pick between paying you and discarding
    [[CM 156]] needs a scavenger [[spotting.not-opponents|of your own]]. An opponent with no
    resource to hand over must discard, and chooses the card.

    Background:
      Given Player 1 has Wretched Hive (CM 156)
      And Player 2 has Rey (AW 38)
      And Player 2 holds Dodge (AW 155) and Block (AW 153)

    Scenario: The opponent pays and keeps both cards
      Given Player 1 has Tusken Raider (AW 22)
      And Player 2 has 2 resources
      When Player 1 takes the action on Wretched Hive
      And Player 2 uses Wretched Hive
      Then Player 1 has 1 resource
      And Player 2 has 1 resource
      And Player 2 holds 2 cards
      And Wretched Hive is exhausted

    Scenario: The opponent keeps the resources and gives up Dodge
      Given Player 1 has Tusken Raider (AW 22)
      And Player 2 has 2 resources
      When Player 1 takes the action on Wretched Hive
      And Player 2 declines Wretched Hive
      And Player 2 chooses Dodge for Wretched Hive
      Then Player 2 holds only Block
      And Player 2 has 2 resources

    Scenario: A penniless opponent has to discard
      Given Player 1 has Tusken Raider (AW 22)
      When Player 1 takes the action on Wretched Hive
      And Player 2 chooses Dodge for Wretched Hive
      Then Player 2 holds only Block
      And Player 1 has 0 resources

    Scenario: The only scavenger is the opponent's
      When Player 1 takes the action on Wretched Hive
      Then Player 2 holds 2 cards
