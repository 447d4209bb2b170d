Feature: Way of the Force upgrades
  What the upgrades of Way of the Force do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.bardottan-sphere-wotf14
  Rule: Bardottan Sphere always discards, and deals damage only for an odd cost
    You pick [[edge.one-deck|one deck]] for [[WotF 14]], which may be your own. A cost of 0 is
    even, and an empty deck yields no card and so no damage.

    Background:
      Given Player 1 has Nightsister (AW 12)
      And Bardottan Sphere (WotF 14) is attached to Nightsister
      And the Bardottan Sphere die shows special
      And Player 2 has Rey (AW 38)

    Scenario: A cost of 3 from your own deck deals 1
      Given Player 1's deck starts with Lightsaber (AW 59)
      When Player 1 resolves the Bardottan Sphere die, choosing Player 1, then Rey
      Then Lightsaber is in Player 1's discard pile
      And Rey has 1 damage
      And Player 2's deck has 10 cards

    Scenario: A cost of 1 from the opponent's deck deals 1
      Given Player 2's deck starts with Flank (AW 156)
      When Player 1 resolves the Bardottan Sphere die, choosing Player 2, then Rey
      Then Flank is in Player 2's discard pile
      And Rey has 1 damage

    Scenario: An empty deck deals nothing
      Given Player 2's deck is empty
      When Player 1 resolves the Bardottan Sphere die, choosing Player 2
      Then Rey has 0 damage

    Scenario Outline: A cost of <cost> is discarded for no damage
      Given Player 2's deck is <card> and Flank (AW 156)
      When Player 1 resolves the Bardottan Sphere die, choosing Player 2
      Then Player 2's deck is Flank
      And Rey has 0 damage

      Examples:
        | cost | card                |
        | 0    | Take Cover (AW 157) |
        | 2    | Dodge (AW 155)      |

  @id:card.fifth-brothers-lightsaber-wotf15
  Rule: Fifth Brother's Lightsaber adds 1 damage on anyone, but stands alone only on him
    On another character, the plus sides of [[WotF 15]]
    [[modifier.not-alone|need a plain die]]. On him they can be used either way. The extra
    damage follows any side, and is [[damage.separate-per-die|dealt separately]], so it can go
    to a different character.

    Scenario: Fifth Brother's lone +3 hits Rey, and the extra 1 hits Finn
      Given Player 1 has Fifth Brother (WotF 2)
      And Fifth Brother's Lightsaber (WotF 15) and Lightsaber (AW 59) are attached to Fifth Brother
      And the Fifth Brother's Lightsaber die shows +3 melee
      And the Lightsaber die shows +2 melee
      And Player 2 has Rey (AW 38) and Finn (AW 45)
      Then Player 1 cannot resolve the Lightsaber die on Rey
      When Player 1 resolves the Fifth Brother's Lightsaber die on Rey
      And Player 1 uses Fifth Brother's Lightsaber, choosing Finn
      Then Rey has 3 damage
      And Finn has 1 damage

    Scenario: Fifth Brother can still use it as a modifier
      Given Player 1 has Fifth Brother (WotF 2)
      And Fifth Brother's Lightsaber (WotF 15) is attached to Fifth Brother
      And the Fifth Brother die shows 2 melee
      And the Fifth Brother's Lightsaber die shows +2 melee
      And Player 2 has Rey (AW 38)
      When Player 1 resolves the Fifth Brother die with the Fifth Brother's Lightsaber die on Rey
      And Player 1 declines Fifth Brother's Lightsaber
      Then Rey has 4 damage

    Scenario: His special resolves the plus side and keeps it for another action
      Given Player 1 has Fifth Brother (WotF 2)
      And Fifth Brother's Lightsaber (WotF 15) is attached to Fifth Brother
      And the Fifth Brother die shows special
      And the Fifth Brother's Lightsaber die shows +3 melee
      And Player 2 has Rey (AW 38)
      When Player 1 resolves the Fifth Brother die
      And Player 1 chooses Rey for the Fifth Brother's Lightsaber die
      And Player 1 uses Fifth Brother's Lightsaber, choosing Rey
      Then Rey has 4 damage
      And the Fifth Brother's Lightsaber die shows +3 melee

    Scenario: On his teammate it must modify, and still adds its damage
      Given Player 1 has Fifth Brother (WotF 2) and Nightsister (AW 12)
      And Fifth Brother's Lightsaber (WotF 15) is attached to Nightsister
      And the Nightsister die shows 1 resource
      And the Fifth Brother's Lightsaber die shows +1 resource
      And Player 2 has Rey (AW 38)
      Then Player 1 cannot resolve the Fifth Brother's Lightsaber die
      When Player 1 resolves the Nightsister die with the Fifth Brother's Lightsaber die
      And Player 1 uses Fifth Brother's Lightsaber, choosing Rey
      Then Player 1 has 2 resources
      And Rey has 1 damage

  @id:card.force-fear-wotf16
  Rule: You pick the die for Force Fear, and the opponent picks the price
    They keep [[choose-target.must-be-valid|the character die]] by dealing that character 2
    damage, which counts even if [[taking-damage.blocked-still-dealt|shields block it]].
    [[WotF 16]] is for [[play-restrictions.color-character|a Blue character]].

    Scenario: The opponent lets the die go
      Given Player 1 has Nightsister (AW 12)
      And Force Fear (WotF 16) is attached to Nightsister
      And the Force Fear die shows special
      And the Nightsister die shows blank
      And Player 2 has Padawan (AW 36) and Rey (AW 38)
      And Lightsaber (AW 59) is attached to Rey
      And the Padawan die shows 2 melee
      And the Rey die shows 1 melee
      And the Lightsaber die shows +2 melee
      When Player 1 resolves the Force Fear die, choosing the Padawan die
      And Player 2 declines Force Fear
      Then the Padawan die is on its card
      And Padawan has 0 damage
      But Player 1 could not have chosen the Lightsaber die for Force Fear
      And Player 1 could not have chosen the Nightsister die for Force Fear

    Scenario Outline: A Padawan with <shields> shields pays to keep the die
      Given Player 1 has Nightsister (AW 12)
      And Force Fear (WotF 16) is attached to Nightsister
      And the Force Fear die shows special
      And Player 2 has Padawan (AW 36) and Rey (AW 38)
      And Padawan has <shields> shields
      And the Padawan die shows 2 melee
      When Player 1 resolves the Force Fear die
      And Player 2 uses Force Fear
      Then the Padawan die shows 2 melee
      And Padawan has <damage> damage and 0 shields
      And Rey has 0 damage

      Examples:
        | shields | damage |
        | 0       | 2      |
        | 2       | 0      |

    Scenario: A Stormtrooper cannot learn Force Fear
      Given Player 1 has Nightsister (AW 12) and First Order Stormtrooper (AW 2)
      And Player 1 holds Force Fear (WotF 16)
      And Player 1 has 2 resources
      Then Player 1 cannot play Force Fear on First Order Stormtrooper
      When Player 1 plays Force Fear on Nightsister
      Then Force Fear is attached to Nightsister

  @id:card.torment-wotf17
  Rule: Torment pays 1 for any hit on its bearer, even one that shields stop
    [[WotF 17]] needs damage to be [[taking-damage.blocked-still-dealt|dealt, not taken]],
    and your own damage will do. It must exhaust, so it pays once until it readies.
    [[damage.zero-is-none|A hit for 0]] does not count.

    Scenario: A blocked 2 pays 1, and the next hit pays nothing
      Given Player 1 has elite Darth Vader (AW 10)
      And the first Darth Vader die shows 2 melee
      And the second Darth Vader die shows 3 melee
      And Player 2 has Nightsister (AW 12)
      And Nightsister has 2 shields
      And Torment (WotF 17) is attached to Nightsister
      When Player 1 resolves the first Darth Vader die on Nightsister
      And Player 2 uses Torment
      Then Nightsister has 0 damage
      And Player 2 has 1 resource
      And Torment is exhausted
      When Player 2 passes
      And Player 1 resolves the second Darth Vader die on Nightsister
      Then Player 2 has 1 resource

    Scenario: Torment pays for your own Enrage, but not for a hit on a teammate
      Given Player 1 has Nightsister (AW 12) and First Order Stormtrooper (AW 2)
      And Torment (WotF 17) is attached to Nightsister
      And Player 1 holds Enrage (AW 81)
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 2 resolves the Padawan die on First Order Stormtrooper
      Then Torment is ready
      When Player 1 plays Enrage
      And Player 1 uses Torment
      Then Player 1 has 2 resources

    Scenario: A lethal hit discards Torment before it can exhaust
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      And Player 2 has Nightsister (AW 12) and First Order Stormtrooper (AW 2)
      And Nightsister has 5 damage
      And Torment (WotF 17) is attached to Nightsister
      When Player 1 resolves the Padawan die on Nightsister
      Then Torment is in Player 2's discard pile
      And Player 2 has 0 resources

  @id:card.executioners-axe-wotf34
  Rule: Executioner's Axe rolls in when an opposing character falls, whoever struck
    [[WotF 34]] [[triggered.condition|asks only whose character it was]]. Its bearer does not
    activate, and need not be an Executioner.

    Scenario: A teammate's kill rolls in the Axe alone
      Given Player 1 has First Order Stormtrooper (AW 2) and Nightsister (AW 12)
      And Executioner's Axe (WotF 34) is attached to First Order Stormtrooper
      And the Nightsister die shows 2 ranged
      And Player 2 has Padawan (AW 36) and Rey (AW 38)
      And Padawan has 5 damage
      When Player 1 resolves the Nightsister die on Padawan
      And Player 1 uses Executioner's Axe
      And the Executioner's Axe die rolls +2 melee
      Then the Executioner's Axe die shows +2 melee
      And Player 1's pool has 1 die
      And First Order Stormtrooper is ready

    Scenario: A teammate's defeat leaves the Axe on its card
      Given Player 1 has First Order Stormtrooper (AW 2) and Nightsister (AW 12)
      And Executioner's Axe (WotF 34) is attached to First Order Stormtrooper
      And Nightsister has 5 damage
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 2 resolves the Padawan die on Nightsister
      Then Nightsister is defeated
      And the Executioner's Axe die is on its card

  @id:card.formidable-wotf51
  Rule: Formidable knocks a weapon or equipment onto another opposing character
    One [[shields.block-one-each|shield]] stops both the damage of [[WotF 51]] and the move.
    The upgrade [[choose-target.must-be-valid|stays on that opponent's team]], and
    [[move.upgrade-die-returns|its die leaves the pool]].

    Background:
      Given Player 1 has Tusken Raider (AW 22)
      And Formidable (WotF 51) is attached to Tusken Raider
      And the Formidable die shows special
      And Player 2 has Rey (AW 38) and Finn (AW 45)
      And Lightsaber (AW 59), Datapad (AW 62) and Force Throw (AW 57) are attached to Rey
      And the Lightsaber die shows 3 melee costing 1

    Scenario: Rey drops her Lightsaber and its die
      When Player 1 resolves the Formidable die, choosing Rey, then Lightsaber, then Finn
      Then Rey has 1 damage
      And Lightsaber is attached to Finn
      And the Lightsaber die is on its card
      But Player 1 could not have chosen Rey, then Force Throw, then Finn for Formidable
      And Player 1 could not have chosen Rey, then Lightsaber, then Tusken Raider for Formidable
      And Player 1 could not have chosen Tusken Raider for Formidable

    Scenario: Rey drops her Datapad
      When Player 1 resolves the Formidable die, choosing Rey, then Datapad, then Finn
      Then Datapad is attached to Finn
      And Lightsaber is attached to Rey

    Scenario: Behind a shield, Rey drops nothing
      Given Rey has 1 shield
      When Player 1 resolves the Formidable die, choosing Rey
      Then Rey has 0 damage and 0 shields
      And Lightsaber and Datapad are attached to Rey

  @id:card.underhanded-tactics-wotf52
  Rule: Underhanded Tactics deals 1 and lets one more die resolve, of any symbol
    The opponent places the damage of [[WotF 52]] before you pick the die. It must be
    [[choose-target.must-be-valid|yours]], and [[through-cards.no-lone-modifier|no modifier]].

    Background:
      Given Player 1 has Tusken Raider (AW 22) and First Order Stormtrooper (AW 2)
      And Underhanded Tactics (WotF 52) and Gaffi Stick (AW 25) are attached to Tusken Raider
      And the Underhanded Tactics die shows special
      And the First Order Stormtrooper die shows 2 ranged
      And the Tusken Raider die shows 1 resource
      And the Gaffi Stick die shows +2 melee
      And Player 2 has Rey (AW 38) and Finn (AW 45)
      And the Rey die shows 1 resource

    Scenario: The Stormtrooper fires in the same action
      When Player 1 resolves the Underhanded Tactics die
      And Player 2 assigns 1 to Finn
      And Player 1 uses Underhanded Tactics, choosing the First Order Stormtrooper die
      And Player 1 chooses Rey for the First Order Stormtrooper die
      Then Finn has 1 damage
      And Rey has 2 damage
      And the Tusken Raider die shows 1 resource
      But Player 1 could not have used Underhanded Tactics, choosing the Rey die
      And Player 1 could not have used Underhanded Tactics, choosing the Gaffi Stick die

    Scenario: The indirect damage is dealt though no other die resolves
      When Player 1 resolves the Underhanded Tactics die
      And Player 2 assigns 1 to Rey
      And Player 1 declines Underhanded Tactics
      Then Rey has 1 damage
      And Player 1's pool has 3 dice

  @id:card.a99-aquata-breather-wotf66
  Rule: A99 Aquata Breather blocks 1 indirect damage that was assigned to its bearer
    The damage is [[damage.distribute-assign|assigned in full]] before [[WotF 66]] blocks.
    Other damage that you distribute [[damage.untyped-by-default|is not indirect]].

    Scenario: The Breather stops 1 of 3, and none of the next 3
      Given Player 1 has 2 copies of Veteran Stormtrooper (LEG 13)
      And the first Veteran Stormtrooper die shows 3 indirect
      And the second Veteran Stormtrooper die shows 3 indirect
      And Player 2 has Rey (AW 38)
      And A99 Aquata Breather (WotF 66) is attached to Rey
      When Player 1 resolves the first Veteran Stormtrooper die
      And Player 2 uses A99 Aquata Breather
      Then Rey has 2 damage
      And A99 Aquata Breather is exhausted
      When Player 2 passes
      And Player 1 resolves the second Veteran Stormtrooper die
      Then Rey has 5 damage

    Scenario: The Breather is no help to a teammate, or against the F-11D Rifle
      Given Player 1 has Veteran Stormtrooper (LEG 13)
      And F-11D Rifle (AW 8) is attached to Veteran Stormtrooper
      And the Veteran Stormtrooper die shows 3 indirect
      And the F-11D Rifle die shows special
      And Player 2 has Rey (AW 38) and Finn (AW 45)
      And A99 Aquata Breather (WotF 66) is attached to Rey
      When Player 1 resolves the Veteran Stormtrooper die
      And Player 2 assigns 3 to Finn
      And Player 2 passes
      And Player 1 resolves the F-11D Rifle die
      And Player 2 assigns 2 to Rey
      Then Finn has 3 damage
      And Rey has 2 damage
      And A99 Aquata Breather is ready

  @id:card.ezra-bridgers-lightsaber-wotf67
  Rule: Ezra Bridger's Lightsaber costs the opponent a resource only while Ezra holds it
    [[card-titles.any-version|Any version]] of him will do for [[WotF 67]], and the resource is
    lost even if shields block the damage, which must go to
    [[choose-target.must-be-valid|an opposing character]]. The weapon has
    [[redeploy.move-on-defeat|Redeploy]].

    Scenario: Ezra strikes two shields and still costs a resource
      Given Player 1 has Ezra Bridger (WotF 54)
      And Ezra Bridger's Lightsaber (WotF 67) is attached to Ezra Bridger
      And the Ezra Bridger's Lightsaber die shows special
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And Darth Vader has 2 shields
      And Player 2 has 2 resources
      When Player 1 resolves the Ezra Bridger's Lightsaber die on Darth Vader
      Then Darth Vader has 0 damage and 0 shields
      And Player 2 has 1 resource
      And Player 1 has 0 resources
      But Player 1 could not have chosen Ezra Bridger for Ezra Bridger's Lightsaber

    Scenario: A Padawan only deals the 2, and passes the weapon to Ezra on falling
      Given Player 1 has Padawan (AW 36) and Ezra Bridger (WotF 54)
      And Ezra Bridger's Lightsaber (WotF 67) is attached to Padawan
      And Padawan has 5 damage
      And the Ezra Bridger's Lightsaber die shows special
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee
      And Player 2 has 2 resources
      When Player 1 resolves the Ezra Bridger's Lightsaber die on Darth Vader
      Then Darth Vader has 2 damage
      And Player 2 has 2 resources
      When Player 2 resolves the Darth Vader die on Padawan
      And Player 1 uses Redeploy on Ezra Bridger's Lightsaber
      Then Ezra Bridger's Lightsaber is attached to Ezra Bridger

  @id:card.guardian-of-the-whills-wotf68
  Rule: Guardian of the Whills rewards the color of the character that it moves to
    [[WotF 68]] must go to [[move.somewhere-else|a different character]]
    [[choose-target.must-be-valid|of yours]], so it does nothing for a lone one. It
    [[move.upgrade-keeps-state|arrives exhausted]], and cannot move again until it readies.

    Scenario: A Blue character gains a shield, and the title stays there
      Given Player 1 has Rebel Trooper (AW 30), Padawan (AW 36) and Hired Gun (AW 47)
      And Guardian of the Whills (WotF 68) is attached to Rebel Trooper
      And Player 2 has Rey (AW 38)
      When Player 1 takes the action on Guardian of the Whills, choosing Padawan
      Then Guardian of the Whills is attached to Padawan
      And Guardian of the Whills is exhausted
      And Padawan has 1 shield
      And Rey has 0 damage
      But Player 1 could not have chosen Rebel Trooper for Guardian of the Whills
      And Player 1 could not have chosen Rey for Guardian of the Whills
      When Player 2 activates Rey
      And Player 1 takes the action on Guardian of the Whills
      Then Guardian of the Whills is attached to Padawan
      And Padawan has 1 shield

    Scenario Outline: A move from a Padawan to a <color> character deals <damage>
      Given Player 1 has Padawan (AW 36), Rebel Trooper (AW 30) and Hired Gun (AW 47)
      And Guardian of the Whills (WotF 68) is attached to Padawan
      And Player 2 has Rey (AW 38)
      When Player 1 takes the action on Guardian of the Whills, choosing <character>
      Then Guardian of the Whills is attached to <character>
      And Rey has <damage> damage
      And <character> has 0 shields
      And Padawan has 0 shields

      Examples:
        | color  | character     | damage |
        | Red    | Rebel Trooper | 1      |
        | Yellow | Hired Gun     | 0      |

    Scenario: A lone Padawan gets no shield from it
      Given Player 1 has Padawan (AW 36)
      And Guardian of the Whills (WotF 68) is attached to Padawan
      When Player 1 takes the action on Guardian of the Whills
      Then Padawan has 0 shields

  @id:card.luke-skywalkers-lightning-rod-wotf69
  Rule: On Luke, the Lightning Rod's melee sides give shields if you want them to
    [[WotF 69]] works on [[card-titles.any-version|any Luke Skywalker]], and
    [[edge.substitution-named-dice|for its own die alone]]. On anyone else the die
    [[symbol.decides-effect|keeps its symbol]].

    Scenario: The Rod's 2 melee shields a teammate, and Luke's own cannot
      Given Player 1 has Luke Skywalker (AW 35) and Padawan (AW 36)
      And Luke Skywalker's Lightning Rod (WotF 69) is attached to Luke Skywalker
      And the Luke Skywalker's Lightning Rod die shows 2 melee
      And the Luke Skywalker die shows 3 melee
      Then Player 1 cannot resolve the Luke Skywalker die as shield on Padawan
      When Player 1 resolves the Luke Skywalker's Lightning Rod die as shield on Padawan
      Then Padawan has 0 damage and 2 shields

    Scenario: Luke can still strike with the Rod
      Given Player 1 has Luke Skywalker (AW 35)
      And Luke Skywalker's Lightning Rod (WotF 69) is attached to Luke Skywalker
      And the Luke Skywalker's Lightning Rod die shows 2 melee
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the Luke Skywalker's Lightning Rod die on Darth Vader
      Then Darth Vader has 2 damage and 0 shields

    Scenario: Luke's teammate gets no shields from the Rod's melee side
      Given Player 1 has Luke Skywalker (AW 35) and Padawan (AW 36)
      And Luke Skywalker's Lightning Rod (WotF 69) is attached to Padawan
      And the Luke Skywalker's Lightning Rod die shows 2 melee
      Then Player 1 cannot resolve the Luke Skywalker's Lightning Rod die as shield on Padawan

  @id:card.there-is-no-try-wotf70
  Rule: There Is No Try's die leaves the pool after its action, resolved or not
    [[WotF 70]] removes a side that you turn down, a blank, or one whose
    [[through-cards.pay-cost|cost you cannot pay]]. The action cannot bring in a die that is
    [[dice-on-cards.inactive|on its card]].

    Background:
      Given Player 1 has Padawan (AW 36)
      And There Is No Try (WotF 70) is attached to Padawan
      And Player 2 has Darth Vader (AW 10)

    Scenario: A paid 2 melee deals 3
      Given the There Is No Try die shows blank
      And Player 1 has 1 resource
      When Player 1 takes the action on There Is No Try
      And the There Is No Try die rolls 2 melee costing 1
      And Player 1 uses There Is No Try
      And Player 1 chooses Darth Vader for the There Is No Try die
      Then Darth Vader has 3 damage
      And Player 1 has 0 resources
      And the There Is No Try die is on its card

    Scenario: A side that is turned down is lost
      Given the There Is No Try die shows blank
      When Player 1 takes the action on There Is No Try
      And the There Is No Try die rolls 1 resource
      And Player 1 declines There Is No Try
      Then the There Is No Try die is on its card
      And Player 1 has 0 resources

    Scenario Outline: With no resources, a roll of <side> is lost
      Given the There Is No Try die shows 1 melee
      When Player 1 takes the action on There Is No Try
      And the There Is No Try die rolls <side>
      Then the There Is No Try die is on its card
      And Darth Vader has 0 damage

      Examples:
        | side              |
        | blank             |
        | 2 melee costing 1 |

    Scenario: With its die on the card, the action is a pass
      When Player 2 passes
      And Player 1 takes the action on There Is No Try
      Then it is round 2

  @id:card.electropole-wotf85
  Rule: Electropole passes from any falling bearer, but only to a Gungan
    [[WotF 85]] saves itself and not the character. It needs
    [[move.somewhere-else|a different]] [[choose-target.must-be-valid|Gungan]] to go to, and
    [[move.upgrade-die-returns|its die leaves the pool]]. The rulebook says that "would be" makes
    a replacement [[replacement.would-be-first|faster than other before abilities]]. We read it
    the same way here, though nothing is replaced.

    @house
    Scenario: The Electropole is gone before General Grievous can take it
      Given Player 1 has General Grievous (AW 3) and Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee
      And Player 2 has Padawan (AW 36) and Gungan Warrior (WotF 72)
      And Padawan has 5 damage
      And Electropole (WotF 85) is attached to Padawan
      When Player 1 resolves the Darth Vader die on Padawan
      And Player 2 uses Electropole
      Then Electropole is attached to Gungan Warrior

    Scenario: A falling Padawan hands the Electropole to a Gungan
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee
      And Player 2 has Padawan (AW 36), Gungan Warrior (WotF 72), Boss Nass (WotF 71) and Rebel Trooper (AW 30)
      And Padawan has 5 damage
      And Electropole (WotF 85) is attached to Padawan
      And the Electropole die shows 2 melee
      When Player 1 resolves the Darth Vader die on Padawan
      And Player 2 uses Electropole, choosing Gungan Warrior
      Then Padawan is defeated
      And Electropole is attached to Gungan Warrior
      And the Electropole die is on its card
      But Player 2 could not have used Electropole, choosing Rebel Trooper

    Scenario: The last Gungan takes the Electropole with it
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee
      And Player 2 has Gungan Warrior (WotF 72) and Rebel Trooper (AW 30)
      And Gungan Warrior has 4 damage
      And Electropole (WotF 85) is attached to Gungan Warrior
      When Player 1 resolves the Darth Vader die on Gungan Warrior
      Then Electropole is in Player 2's discard pile

  @id:card.inspiring-presence-wotf86
  Rule: Inspiring Presence gives Guardian to everyone on your team but its bearer
    [[WotF 86]] [[play-restrictions.only|must be played on a unique character]]. The teammates
    who gain [[guardian.take-damage-remove-die|Guardian]] may be unique or not.

    Scenario: Leia inspires Finn and a Padawan, who steps in front of Vader
      Given Player 1 has Leia Organa (AW 28), Finn (AW 45) and Padawan (AW 36)
      And Player 1 holds Inspiring Presence (WotF 86)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      Then Player 1 cannot play Inspiring Presence on Padawan
      When Player 1 plays Inspiring Presence on Leia Organa
      Then Finn has Guardian
      But Leia Organa does not have Guardian
      And Darth Vader does not have Guardian
      When Player 2 passes
      And Player 1 activates Padawan
      And Player 1 uses Guardian on Padawan
      Then Padawan has 3 damage
      And the Darth Vader die is on its card

    Scenario: The inspiration ends with its bearer
      Given Player 1 has Leia Organa (AW 28) and Padawan (AW 36)
      And Inspiring Presence (WotF 86) is attached to Leia Organa
      And Leia Organa has 8 damage
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 2 resolves the Darth Vader die on Leia Organa
      Then Padawan does not have Guardian

  @id:card.rexs-blaster-pistol-wotf87
  Rule: Rex's Blaster Pistol activates a second character if you have the battlefield
    [[WotF 87]] does this on any bearer, not only on Rex. It is non-unique only while he holds it.

    Scenario: On Rex the pistol is non-unique
      Given Player 1 has Rex (WotF 74)
      And Rex's Blaster Pistol (WotF 87) is attached to Rex
      Then Rex's Blaster Pistol is not unique

    Scenario: Leia brings Han with her
      Given Player 1 has Leia Organa (AW 28) and Han Solo (AW 46)
      And Rex's Blaster Pistol (WotF 87) is attached to Leia Organa
      When Player 1 activates Leia Organa
      And Player 1 uses Rex's Blaster Pistol
      Then Han Solo is exhausted

    Scenario: Without the battlefield she goes alone
      Given Player 1 has Leia Organa (AW 28) and Han Solo (AW 46)
      And Rex's Blaster Pistol (WotF 87) is attached to Leia Organa
      And Player 2 controls the battlefield
      When Player 1 activates Leia Organa
      Then Han Solo is ready

  @id:card.cr-2-heavy-blaster-wotf104
  Rule: CR-2 Heavy Blaster deals 4 only against an empty pool
    Even a blank holds the special of [[WotF 104]] to 2, though
    [[dice-on-cards.inactive|dice on cards]] do not. It looks at the opponent's whole pool, not
    just at the dice of the character that you hit.

    Background:
      Given Player 1 has Hired Gun (AW 47)
      And CR-2 Heavy Blaster (WotF 104) is attached to Hired Gun
      And the CR-2 Heavy Blaster die shows special
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)

    Scenario: The opponent has not rolled yet, and takes 4
      When Player 1 resolves the CR-2 Heavy Blaster die on Darth Vader
      Then Darth Vader has 4 damage

    Scenario: A teammate's blank spares Vader 2
      Given the Nightsister die shows blank
      When Player 1 resolves the CR-2 Heavy Blaster die on Darth Vader
      Then Darth Vader has 2 damage

  @id:card.stealthy-wotf105
  Rule: Stealthy's special discards as many cards off a deck as a character die shows
    [[WotF 105]] only reads the die, which stays in your pool. Its bearer is a trooper.

    Scenario: Han becomes a trooper, and his teammate does not
      Given Player 1 has Han Solo (AW 46) and Padawan (AW 36)
      And Stealthy (WotF 105) is attached to Han Solo
      Then Han Solo is trooper
      But Padawan is not trooper

    Scenario: With no character die in the pool, Stealthy discards nothing
      Given Player 1 has Han Solo (AW 46)
      And Stealthy (WotF 105) is attached to Han Solo
      And the Stealthy die shows special
      When Player 1 resolves the Stealthy die, choosing Player 2
      Then Player 2's deck has 10 cards

    Scenario: Han's 2 discards two cards
      Given Player 1 has Han Solo (AW 46)
      And Stealthy (WotF 105) is attached to Han Solo
      And the Stealthy die shows special
      And the Han Solo die shows 2 ranged
      When Player 1 resolves the Stealthy die, choosing Player 2, then the Han Solo die
      Then Player 2's deck has 8 cards
      And the Han Solo die shows 2 ranged

  @id:card.dagger-of-mortis-wotf117
  Rule: Dagger of Mortis can steal a shield from the Blue character it is about to hit
    [[WotF 117]] moves the shield [[before-abilities.interrupt|ahead of the damage]], from a
    Blue character on either side. Any melee side triggers it,
    [[showing.includes-modifiers|the modifier too]]. It has
    [[redeploy.move-on-defeat|Redeploy]].

    Scenario: Vader loses his shield and takes the full 2
      Given Player 1 has Hired Gun (AW 47)
      And Dagger of Mortis (WotF 117) is attached to Hired Gun
      And the Dagger of Mortis die shows 2 melee
      And Player 2 has Darth Vader (AW 10) and First Order Stormtrooper (AW 2)
      And Darth Vader has 1 shield
      And First Order Stormtrooper has 1 shield
      When Player 1 resolves the Dagger of Mortis die on Darth Vader
      And Player 1 uses Dagger of Mortis
      Then Darth Vader has 2 damage and 0 shields
      And Hired Gun has 1 shield
      And First Order Stormtrooper has 1 shield

    Scenario: As a modifier the Dagger borrows one of a teammate's shields
      Given Player 1 has Finn (AW 45) and Padawan (AW 36)
      And Dagger of Mortis (WotF 117) is attached to Finn
      And Padawan has 2 shields
      And the Finn die shows 1 melee
      And the Dagger of Mortis die shows +3 melee
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the Finn die with the Dagger of Mortis die on Darth Vader
      And Player 1 uses Dagger of Mortis
      Then Darth Vader has 4 damage
      And Finn has 1 shield
      And Padawan has 1 shield

    Scenario: The Dagger's resource side steals nothing, and it outlives its bearer
      Given Player 1 has Padawan (AW 36) and Finn (AW 45)
      And Dagger of Mortis (WotF 117) is attached to Padawan
      And Padawan has 5 damage
      And the Dagger of Mortis die shows 1 resource
      And Player 2 has Darth Vader (AW 10)
      And Darth Vader has 1 shield
      And the Darth Vader die shows 2 melee
      When Player 1 resolves the Dagger of Mortis die
      Then Darth Vader has 1 shield
      When Player 2 resolves the Darth Vader die on Padawan
      And Player 1 uses Redeploy on Dagger of Mortis
      Then Dagger of Mortis is attached to Finn

  @id:card.force-jump-wotf118
  Rule: Force Jump rerolls itself even when it finds no damage to blank
    The special of [[WotF 118]] must turn [[choose-target.must-be-valid|a damage die]] if there
    is one, even your own. It [[special.reroll-not-twice|cannot go again]]
    [[resolve-dice.once-per-action|in that action]]. The upgrade is for
    [[play-restrictions.color-character|a Blue character]].

    Scenario: Force Jump blanks indirect damage, and its new special must wait
      Given Player 1 has Padawan (AW 36)
      And Force Jump (WotF 118) is attached to Padawan
      And the Force Jump die shows special
      And Player 2 has Darth Vader (AW 10), Nightsister (AW 12) and Sebulba (WotF 38)
      And the Darth Vader die shows 3 melee
      And the Nightsister die shows 1 resource
      And the Sebulba die shows 2 indirect
      When Player 1 resolves the Force Jump die, choosing the Sebulba die, then blank
      And the Force Jump die rolls special
      Then the Sebulba die shows blank
      And the Force Jump die shows special
      But Player 1 could not have chosen the Nightsister die, then blank for Force Jump
      And Player 1 cannot also resolve the Force Jump die

    Scenario: The only damage showing is your own, and then there is none
      Given Player 1 has Padawan (AW 36)
      And Force Jump (WotF 118) is attached to Padawan
      And the Force Jump die shows special
      And the Padawan die shows 2 melee
      When Player 1 resolves the Force Jump die
      And the Force Jump die rolls special
      Then the Padawan die shows blank
      When Player 2 passes
      And Player 1 resolves the Force Jump die
      And the Force Jump die rolls 1 shield
      Then the Force Jump die shows 1 shield

    Scenario: Finn cannot learn Force Jump
      Given Player 1 has Padawan (AW 36) and Finn (AW 45)
      And Player 1 holds Force Jump (WotF 118)
      And Player 1 has 1 resource
      Then Player 1 cannot play Force Jump on Finn
      When Player 1 plays Force Jump on Padawan
      Then Force Jump is attached to Padawan

  @id:card.way-of-the-force-wotf119
  Rule: Way of the Force makes a character of any color elite, for as long as it stays
    You must [[play-restrictions.only|spot a Blue character]] to play [[WotF 119]], but it may
    go on another. The [[elite.gains-set-aside-die|second die]] must have been brought, and
    [[point-value.fixed-in-game|the point value does not change]].

    Scenario: Beside a Padawan, Han gains a die and keeps it until the upgrade is replaced
      Given Player 1 has Han Solo (AW 46) and Padawan (AW 36)
      And Player 1 brings a Han Solo die
      And Player 1 holds Way of the Force (WotF 119) and Lightsaber (AW 59)
      And Player 1 has 3 resources
      When Player 1 plays Way of the Force on Han Solo
      Then Han Solo is elite
      And Han Solo has 2 dice
      And Padawan has 1 die
      When Player 2 passes
      And Player 1 plays Lightsaber on Han Solo, replacing Way of the Force
      And Player 1 chooses the second Han Solo die for the limit
      Then Han Solo has 1 die

    Scenario: An opposing Padawan does not show Han the way
      Given Player 1 has Han Solo (AW 46)
      And Player 1 holds Way of the Force (WotF 119)
      And Player 1 has 3 resources
      And Player 2 has Padawan (AW 36)
      Then Player 1 cannot play Way of the Force on Han Solo

  @id:card.weapon-master-wotf131
  Rule: Weapon Master trades one of its bearer's dice for a weapon's best side
    Both dice [[choose-target.must-be-valid|must belong to the character]] that has
    [[WotF 131]], or to upgrades on it. The upgrade does not exhaust, so you can repeat the
    [[card-action.follow-text|action]] while dice last.

    Scenario: A character die and then an equipment die each turn the rifle
      Given Player 1 has Finn (AW 45) and Padawan (AW 36)
      And Weapon Master (WotF 131), IQA-11 Blaster Rifle (AW 55) and Datapad (AW 62) are attached to Finn
      And Lightsaber (AW 59) is attached to Padawan
      And the Finn die, the IQA-11 Blaster Rifle die, the Datapad die, the Padawan die and the Lightsaber die are in Player 1's pool
      When Player 1 takes the action on Weapon Master, choosing the Finn die, then the IQA-11 Blaster Rifle die, then 2 ranged
      Then the Finn die is on its card
      And the IQA-11 Blaster Rifle die shows 2 ranged
      But Player 1 could not have chosen the Padawan die, then the IQA-11 Blaster Rifle die, then 2 ranged for Weapon Master
      And Player 1 could not have chosen the Finn die, then the Lightsaber die, then special for Weapon Master
      And Player 1 could not have chosen the Finn die, then the Datapad die, then 1 resource for Weapon Master
      When Player 2 passes
      And Player 1 takes the action on Weapon Master, choosing the Datapad die, then the IQA-11 Blaster Rifle die, then special
      Then the Datapad die is on its card
      And the IQA-11 Blaster Rifle die shows special

    Scenario: A lone weapon die can only be removed, which leaves nothing to turn
      Given Player 1 has Finn (AW 45)
      And Weapon Master (WotF 131) and IQA-11 Blaster Rifle (AW 55) are attached to Finn
      And the IQA-11 Blaster Rifle die shows blank
      When Player 1 takes the action on Weapon Master
      Then Player 1's pool is empty

  @id:card.darksaber-wotf142
  Rule: Darksaber grows with the points that you paid for its bearer
    [[WotF 142]] reads [[point-value.by-dice-count|the elite value]] only on a character taken
    as elite. The increase is for any symbol, and comes
    [[increases.temporary|only as the die resolves]]. The weapon has
    [[redeploy.move-on-defeat|Redeploy]].

    Scenario Outline: At <points> points, the Darksaber's 2 melee deals <damage>
      Given Player 1 has <character>
      And Darksaber (WotF 142) is attached to <name>
      And the Darksaber die shows 2 melee
      And Player 2 has Darth Vader (AW 10)
      Then the Darksaber die has a value of 2
      When Player 1 resolves the Darksaber die on Darth Vader
      Then Darth Vader has <damage> damage

      Examples:
        | points | character                    | name           | damage |
        | 14     | Han Solo (AW 46)             | Han Solo       | 2      |
        | 15     | Luke Skywalker (AW 35)       | Luke Skywalker | 3      |
        | 18     | elite Han Solo (AW 46)       | Han Solo       | 3      |
        | 20     | elite Luke Skywalker (AW 35) | Luke Skywalker | 4      |

    Scenario: Redeployed from a Padawan to Luke, the Darksaber's resource side pays 3
      Given Player 1 has Padawan (AW 36) and elite Luke Skywalker (AW 35)
      And Darksaber (WotF 142) is attached to Padawan
      And Padawan has 5 damage
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee
      When Player 2 resolves the Darth Vader die on Padawan
      And Player 1 uses Redeploy on Darksaber
      And Player 1 activates Luke Skywalker
      And the Darksaber die rolls 1 resource
      And Player 2 passes
      And Player 1 resolves the Darksaber die
      Then Player 1 has 3 resources

  @id:card.mandalorian-vambraces-wotf143
  Rule: Mandalorian Vambraces take their die with them when they return to hand
    An unresolved die of [[WotF 143]] is [[dice-leaving-play.set-aside|set aside]], and nothing
    is refunded. You can play the card again at full cost, on any character of yours.

    Scenario: The Vambraces leave the Hired Gun and are bought again for a Padawan
      Given Player 1 has Hired Gun (AW 47) and Padawan (AW 36)
      And Mandalorian Vambraces (WotF 143) is attached to Hired Gun
      And the Mandalorian Vambraces die shows 1 ranged
      And Player 1 has 1 resource
      When Player 1 takes the action on Mandalorian Vambraces
      Then Player 1 holds Mandalorian Vambraces
      And the Mandalorian Vambraces die is set aside
      And Player 1 has 1 resource
      When Player 2 passes
      And Player 1 plays Mandalorian Vambraces on Padawan
      Then Player 1 has 0 resources
      And the Mandalorian Vambraces die is on its card

  @id:card.respected-businessman-wotf144
  Rule: Respected Businessman pays only when its bearer is activated
    [[WotF 144]] pays nothing for a character who is merely [[exhausted.exhausting|exhausted]].
    It does not exhaust itself, so a character who readies and
    [[activate.exhaust-and-roll|activates]] again earns again.

    Scenario: Readied by Leadership, the businessman earns twice
      Given Player 1 has Hired Gun (AW 47) and Leia Organa (AW 28)
      And Respected Businessman (WotF 144) is attached to Hired Gun
      And Player 1 holds Leadership (AW 141)
      When Player 1 activates Hired Gun
      And Player 1 uses Respected Businessman
      Then Player 1 has 1 resource
      When Player 2 passes
      And Player 1 plays Leadership, choosing Leia Organa, then Hired Gun
      And Player 2 passes
      And Player 1 activates Hired Gun
      And Player 1 uses Respected Businessman
      Then Player 1 has 1 resource

    Scenario: A teammate's activation earns nothing, and Drudge Work only its own resource
      Given Player 1 has Tusken Raider (AW 22), First Order Stormtrooper (AW 2) and Drudge Work (AW 76)
      And Respected Businessman (WotF 144) is attached to Tusken Raider
      When Player 1 activates First Order Stormtrooper
      And Player 2 passes
      And Player 1 takes the action on Drudge Work
      Then Tusken Raider is exhausted
      And Player 1 has 1 resource

  @id:card.v-1-thermal-detonator-wotf145
  Rule: V-1 Thermal Detonator must be discarded from play to go off
    The discard pays for the damage of [[WotF 145]], much as with
    [[then.needs-full-resolution|"then"]]. So its special is a dud when [[AW 92]] has rolled
    the die [[inherent.example-ace-in-the-hole|without the card in play]].

    Scenario: The V-1 deals 2 to each opposing character and is gone
      Given Player 1 has Tusken Raider (AW 22)
      And V-1 Thermal Detonator (WotF 145) is attached to Tusken Raider
      And the V-1 Thermal Detonator die shows special
      And Player 2 has Rey (AW 38) and Finn (AW 45)
      And Finn has 1 shield
      When Player 1 resolves the V-1 Thermal Detonator die
      Then Rey has 2 damage
      And Finn has 1 damage and 0 shields
      And Tusken Raider has 0 damage
      And V-1 Thermal Detonator is in Player 1's discard pile

    Scenario: Rolled by Ace in the Hole, the V-1 deals nothing
      Given Player 1 has Tusken Raider (AW 22)
      And Player 1 holds Ace in the Hole (AW 92) and V-1 Thermal Detonator (WotF 145)
      And Player 2 has Rey (AW 38)
      When Player 1 plays Ace in the Hole
      And the V-1 Thermal Detonator die rolls special
      And Player 2 passes
      And Player 1 resolves the V-1 Thermal Detonator die
      Then Rey has 0 damage

  @id:card.macrobinoculars-wotf154
  Rule: Macrobinoculars give their shield even if there is no hand to see
    The two sentences of [[WotF 154]] [[abilities.as-much-as-possible|resolve independently]].
    You look first, and can then shield any character.

    Background:
      Given Player 1 has Rey (AW 38) and Finn (AW 45)
      And Macrobinoculars (WotF 154) is attached to Rey
      And the Macrobinoculars die shows special

    Scenario: Rey sees the hand and shields Finn
      Given Player 2 holds Dodge (AW 155) and Block (AW 153)
      When Player 1 resolves the Macrobinoculars die on Finn
      Then Player 1 was shown Dodge and Block
      And Player 2 holds only Dodge and Block
      And Finn has 1 shield
      And Rey has 0 shields

    Scenario: An empty hand does not stop the shield
      When Player 1 resolves the Macrobinoculars die on Rey
      Then Rey has 1 shield
