Feature: Transformations plots
  What the plots of Transformations do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.sweeper-droid-infiltration-tr4a
  Rule: Sweeper Droid Infiltration plays an event to reroll a die, and brings a second copy if elite
    The extra [[TR 4A]] joins your team once setup is over. The action flips the plot
    [[then.needs-full-resolution|only if]] you have both played an event and rerolled a die.

    Scenario: Setup ends with two plots
      Given Player 1 has General Veers (AW 4) and elite Sweeper Droid Infiltration (TR 4A)
      And Player 1 brings Sweeper Droid Infiltration (TR 4A)
      When the game is set up
      And the General Veers die rolls 2 ranged
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then the second Sweeper Droid Infiltration is in play

    Scenario: A plot that is not elite comes alone
      Given Player 1 has General Veers (AW 4) and Sweeper Droid Infiltration (TR 4A)
      And Player 1 brings Sweeper Droid Infiltration (TR 4A)
      When the game is set up
      And the General Veers die rolls 2 ranged
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then the second Sweeper Droid Infiltration is set aside

    Scenario: Mobilize pays for the reroll of an opposing die
      Given Player 1 has General Veers (AW 4) and Sweeper Droid Infiltration (TR 4A)
      And Player 1 holds Mobilize (TPG 14)
      And Player 1 has 3 resources
      And Player 2 has Rey (AW 38)
      And the Rey die shows 1 melee
      When Player 1 takes the action on Sweeper Droid Infiltration
      And the Rey die rolls blank
      Then the Rey die shows blank
      And Player 1 has 4 resources
      And Sweeper Droid Infiltration is flipped

    Scenario: With no die to reroll, the event is played and the plot does not flip
      Given Player 1 has General Veers (AW 4) and Sweeper Droid Infiltration (TR 4A)
      And Player 1 holds Mobilize (TPG 14)
      And Player 1 has 3 resources
      When Player 1 takes the action on Sweeper Droid Infiltration
      Then Player 1 has 4 resources
      And Sweeper Droid Infiltration is not flipped

    Scenario: A support buys neither the reroll nor the flip
      Given Player 1 has General Veers (AW 4) and Sweeper Droid Infiltration (TR 4A)
      And the General Veers die shows 1 shield
      And Player 1 holds Drudge Work (AW 76)
      When Player 1 takes the action on Sweeper Droid Infiltration
      Then Player 1 holds Drudge Work
      And the General Veers die shows 1 shield
      And Sweeper Droid Infiltration is not flipped

  @id:card.demolition-droid-tr4b
  Rule: Two Demolition Droids can be set aside for 4 more indirect damage
    [[TR 4B]] flips back instead if you do not set the bombs off. Only the first 1 damage
    depends on playing a card, which cannot be an event.

    Scenario: The bombs go off for 5 in all
      Given Player 1 has General Veers (AW 4) and 2 copies of Demolition Droid (TR 4B)
      And Player 1 holds Drudge Work (AW 76)
      And Player 2 has Rey (AW 38)
      When Player 1 takes the action on the first Demolition Droid
      And Player 1 uses the first Demolition Droid
      Then Rey has 5 damage
      And the first Demolition Droid and the second Demolition Droid are set aside

    Scenario: The bombs are saved, and only the one used flips back
      Given Player 1 has General Veers (AW 4) and 2 copies of Demolition Droid (TR 4B)
      And Player 1 holds Drudge Work (AW 76)
      And Player 2 has Rey (AW 38)
      When Player 1 takes the action on the first Demolition Droid
      And Player 1 declines the first Demolition Droid
      Then Rey has 1 damage
      And the first Demolition Droid is titled "Sweeper Droid Infiltration"
      And the second Demolition Droid is titled "Demolition Droid"

    Scenario: A lone bomb with only an event to play deals nothing, and still flips
      Given Player 1 has General Veers (AW 4) and Demolition Droid (TR 4B)
      And Player 1 holds Take Cover (AW 157)
      And Player 2 has Rey (AW 38)
      When Player 1 takes the action on Demolition Droid
      Then Rey has 0 damage
      And Player 1 holds Take Cover
      And Demolition Droid is titled "Sweeper Droid Infiltration"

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

    Scenario: The opponent names Echo, who arrives without being elite
      Given Player 1 has elite Leia Organa (AW 28), 3 copies of Rebel Trooper (AW 30) and Send in the Troopers (TR 5A)
      And Send in the Troopers has Arc Trooper Echo (TR 5B) on its back
      And the first Leia Organa die shows 1 ranged
      And the second Leia Organa die shows 1 ranged
      And the first Rebel Trooper die shows 1 ranged
      And the second Rebel Trooper die shows 1 ranged
      And the third Rebel Trooper die shows 1 ranged
      When Player 1 takes the action on Send in the Troopers
      And Player 2 chooses the first option (Echo) for Send in the Troopers
      Then Arc Trooper Echo is a character
      And Arc Trooper Echo is not elite

    Scenario: Five damage dice flip nothing without the battlefield
      Given Player 1 has elite Leia Organa (AW 28), 3 copies of Rebel Trooper (AW 30) and Send in the Troopers (TR 5A)
      And Send in the Troopers has Arc Trooper Echo (TR 5B) on its back
      And the first Leia Organa die shows 1 ranged
      And the second Leia Organa die shows 1 ranged
      And the first Rebel Trooper die shows 1 ranged
      And the second Rebel Trooper die shows 1 ranged
      And the third Rebel Trooper die shows 1 ranged
      And Player 2 controls the battlefield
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

    Scenario: The battlefield alone gives one die, and an enemy's goes to its own pool
      Given Player 1 has Arc Trooper Echo (TR 5B) and Leia Organa (AW 28)
      And Player 2 has Darth Vader (AW 10)
      When Player 1 activates Arc Trooper Echo
      And Player 1 uses Arc Trooper Echo, choosing the Darth Vader die
      Then the Darth Vader die is in Player 2's pool
      And Player 1's pool is empty

    Scenario: Being elite alone gives one die
      Given Player 1 has elite Arc Trooper Echo (TR 5B), Leia Organa (AW 28) and Han Solo (AW 46)
      And Player 2 controls the battlefield
      When Player 1 activates Arc Trooper Echo
      And Player 1 uses Arc Trooper Echo, choosing the Han Solo die
      Then the Han Solo die is in Player 1's pool
      And Player 1's pool has 1 die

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

    Scenario: Elite Fives rolls in two dice, and need reroll neither
      Given Player 1 has elite Arc Trooper Fives (TR 5C)
      And Player 1 brings 3 Clone Trooper (LEG 38) dice
      When Player 1 activates Arc Trooper Fives
      And Player 1 declines Arc Trooper Fives
      And Player 1 declines Arc Trooper Fives
      Then Player 1's pool has 2 dice

    Scenario: Without the battlefield the second roll stands
      Given Player 1 has Arc Trooper Fives (TR 5C)
      And Player 1 brings a Clone Trooper (LEG 38) die
      And Player 2 controls the battlefield
      When Player 1 activates Arc Trooper Fives
      And the Clone Trooper die rolls blank
      And Player 1 uses Arc Trooper Fives
      And the Clone Trooper die rolls 1 resource
      Then the Clone Trooper die shows 1 resource

  @id:card.clone-commander-wolffe-tr5d
  Rule: Clone Commander Wolffe adds a Clone Trooper die and activates a Red character
    If elite and with the battlefield, [[TR 5D]] also deals 1 indirect damage for each unique
    Red character that you [[choose-target.must-be-valid|spot]], even if you decline the die and
    the activation.

    Scenario: Elite Wolffe leads Leia into battle
      Given Player 1 has elite Clone Commander Wolffe (TR 5D) and Leia Organa (AW 28)
      And Player 1 brings a Clone Trooper (LEG 38) die
      And Player 2 has Darth Vader (AW 10)
      When Player 1 activates Clone Commander Wolffe
      And Player 1 uses Clone Commander Wolffe, choosing Leia Organa, then Clone Commander Wolffe and Leia Organa
      Then the Clone Trooper die and the Leia Organa die are in Player 1's pool
      And Darth Vader has 2 damage

    Scenario: Declining the first half leaves the damage, and a trooper adds none
      Given Player 1 has elite Clone Commander Wolffe (TR 5D) and Rebel Trooper (AW 30)
      And Player 1 brings a Clone Trooper (LEG 38) die
      And Player 2 has Darth Vader (AW 10)
      When Player 1 activates Clone Commander Wolffe
      And Player 1 declines Clone Commander Wolffe
      And Player 1 chooses Clone Commander Wolffe for Clone Commander Wolffe
      Then Player 1's pool is empty
      And Darth Vader has 1 damage
      But Player 1 could not have chosen Clone Commander Wolffe and Rebel Trooper for Clone Commander Wolffe

    Scenario Outline: He deals no damage <case>, and never activates a Yellow character
      Given Player 1 has <wolffe> and Han Solo (AW 46)
      And Player 1 brings a Clone Trooper (LEG 38) die
      And Player 2 has Darth Vader (AW 10)
      And <holder> controls the battlefield
      When Player 1 activates Clone Commander Wolffe
      And Player 1 uses Clone Commander Wolffe
      Then the Clone Trooper die is in Player 1's pool
      And Han Solo is ready
      And Darth Vader has 0 damage

      Examples:
        | case                    | wolffe                               | holder   |
        | unless he is elite      | Clone Commander Wolffe (TR 5D)       | Player 1 |
        | without the battlefield | elite Clone Commander Wolffe (TR 5D) | Player 2 |

  @id:card.closing-in-tr6a
  Rule: Closing In captures a character with a bounty
    [[TR 6A]] may flip onto the character that you hit with melee or ranged damage, who then
    [[negative-effects.cannot-wins|cannot]] be activated. It needs a bounty on that character,
    and must be ready. It has [[team-up.lowers-points|Team Up]] for each unique bounty hunter.

    Scenario: A wanted Rey is shot and captured
      Given Player 1 has Jango Fett (AW 21) and Closing In (TR 6A)
      And the Jango Fett die shows 1 ranged
      And Player 2 has Rey (AW 38)
      And Wanted (CONV 143) is attached to Rey
      When Player 1 resolves the Jango Fett die on Rey
      And Player 1 uses Closing In
      Then Captured is attached to Rey
      And Player 2 cannot activate Rey

    Scenario: With no bounty on her, Rey stays free
      Given Player 1 has Jango Fett (AW 21) and Closing In (TR 6A)
      And the Jango Fett die shows 1 melee
      And Player 2 has Rey (AW 38) and Finn (AW 45)
      And Wanted (CONV 143) is attached to Finn
      When Player 1 resolves the Jango Fett die on Rey
      Then Closing In is not flipped

    Scenario: Indirect damage captures nobody
      Given Player 1 has Veteran Stormtrooper (LEG 13) and Closing In (TR 6A)
      And the Veteran Stormtrooper die shows 3 indirect
      And Player 2 has Rey (AW 38)
      And Wanted (CONV 143) is attached to Rey
      When Player 1 resolves the Veteran Stormtrooper die
      Then Rey has 3 damage
      And Closing In is not flipped

    Scenario: An exhausted plot captures nobody
      Given Player 1 has Jango Fett (AW 21) and Closing In (TR 6A)
      And Closing In is exhausted
      And the Jango Fett die shows 1 ranged
      And Player 2 has Rey (AW 38)
      And Wanted (CONV 143) is attached to Rey
      When Player 1 resolves the Jango Fett die on Rey
      Then Closing In is not flipped

    Scenario: Jango Fett brings 31 printed points down to 30, and Jabba the Hutt does not
      Given Player 1 has Jango Fett (AW 21), First Order Stormtrooper (AW 2), Nightsister (AW 12) and Closing In (TR 6A)
      And Player 2 has Jabba the Hutt (AW 20), 2 copies of Nightsister (AW 12) and Closing In (TR 6A)
      Then Player 1's team is legal
      And Player 2's team is illegal because of points

  @id:card.captured-tr6b
  Rule: Captured stops an activation, and is set aside if its captive falls
    The character under [[TR 6B]] [[negative-effects.cannot-wins|cannot]] be activated until
    [[errata.captured|its player flips the card]], though dice already in the pool can be
    resolved. Back as [[TR 6A]], the card [[double-sided.flip-keeps-state|stays exhausted]]. It
    never reaches a discard pile.

    Scenario: Rey resolves her die in captivity, and activates only once she is freed
      Given Player 1 has Jango Fett (AW 21)
      And Jango Fett is exhausted
      And Player 2 has Rey (AW 38)
      And the Rey die shows 1 melee
      And Captured (TR 6B) is attached to Rey
      And Captured is exhausted
      When Player 2 resolves the Rey die on Jango Fett
      And Player 1 claims the battlefield
      Then Jango Fett has 1 damage
      And Player 2 cannot activate Rey
      When Player 2 takes the action on Captured
      And Player 2 activates Rey
      Then the Rey die is in Player 2's pool
      And Closing In is exhausted
      And Player 1 has 1 resource

    Scenario: A teammate activates freely, and the captive's defeat sets the card aside
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Rey (AW 38) and Hired Gun (AW 47)
      And Rey has 8 damage
      And Captured (TR 6B) is attached to Rey
      When Player 2 activates Hired Gun
      And Player 1 resolves the First Order Stormtrooper die on Rey
      Then Rey is defeated
      And Captured is set aside

  @id:card.rescue-han-solo-tr7a
  Rule: Rescue Han Solo counts up through cards that cost 0 to 4, and then frees Han
    The action on [[TR 7A]] plays a card whose cost
    [[choose-target.must-be-valid|matches the resources on the plot]], at full price, and then adds
    a resource. The fifth flips it to an exhausted [[TR 7B]], who
    [[double-sided.flip-keeps-state|keeps them]]. It has [[team-up.lowers-points|Team Up]] for
    Chewbacca, Lando Calrissian, Leia Organa and Luke Skywalker.

    Scenario: Chewbacca and Luke save 2 points, but not the 3 that an elite plot would need
      Given Player 1 has elite Chewbacca (CONV 88), Luke Skywalker (AW 35) and Rescue Han Solo (TR 7A)
      And Player 2 has elite Chewbacca (CONV 88), Luke Skywalker (AW 35) and elite Rescue Han Solo (TR 7A)
      Then Player 1's team is legal
      And Player 2's team is illegal because of points

    Scenario: Leia and Lando each save a point, and Qui-Gon Jinn saves none
      Given Player 1 has elite Leia Organa (RM 39), elite Lando Calrissian (AtG 89) and Rescue Han Solo (TR 7A)
      And Player 2 has Qui-Gon Jinn (RM 41), elite Lando Calrissian (AtG 89) and Rescue Han Solo (TR 7A)
      Then Player 1's team is legal
      And Player 2's team is illegal because of points

    Scenario: Han Solo cannot join his own rescue
      Given Player 1 has Han Solo (AW 46) and Rescue Han Solo (TR 7A)
      Then Player 1's team is illegal because of uniqueness

    Scenario: With 1 resource on the plot, only a card that costs 1 will do
      Given Player 1 has Finn (AW 45) and Rescue Han Solo (TR 7A)
      And Rescue Han Solo has 1 resource
      And Player 1 holds Infamous (AW 163), Take Cover (AW 157) and Dodge (AW 155)
      And Player 1 has 3 resources
      When Player 1 takes the action on Rescue Han Solo, choosing Infamous
      Then Infamous is in play
      And Player 1 has 2 resources
      And Rescue Han Solo has 2 resources
      And Rescue Han Solo is not flipped
      But Player 1 could not have chosen Take Cover for Rescue Han Solo
      And Player 1 could not have chosen Dodge for Rescue Han Solo

    Scenario: Neither a discount nor an upgrade to replace brings a Lightsaber within reach
      Given Player 1 has Finn (AW 45), It Binds All Things (AW 150) and Rescue Han Solo (TR 7A)
      And Comlink (AW 61) is attached to Finn
      And Rescue Han Solo has 3 resources
      And Player 1 holds Lightsaber (AW 59)
      And Player 1 has 2 resources
      When Player 1 takes the action on Rescue Han Solo
      Then Player 1 holds Lightsaber
      And Rescue Han Solo has 3 resources

    Scenario: The Youngling's discount still works on the next card
      Given Player 1 has Youngling (SoH 59) and Rescue Han Solo (TR 7A)
      And Player 1 holds Street Informants (AW 136) and Lightsaber (AW 59)
      And Player 1 has 2 resources
      When Player 1 takes the action on Rescue Han Solo, choosing Street Informants
      And Player 1 takes the power action on Youngling, choosing Lightsaber, then Youngling
      Then Lightsaber is attached to Youngling
      And Rescue Han Solo has 1 resource

    Scenario: Rearm is played at full price, and its own discount still works
      Given Player 1 has Finn (AW 45) and Rescue Han Solo (TR 7A)
      And Player 1 holds Rearm (AW 109)
      And Survival Gear (AW 34) is in Player 1's discard pile
      And Player 1 has 1 resource
      When Player 1 takes the action on Rescue Han Solo
      Then Survival Gear is attached to Finn
      And Player 1 has 0 resources

    Scenario: The fifth resource on an elite plot frees an elite Han
      Given Player 1 has Finn (AW 45) and elite Rescue Han Solo (TR 7A)
      And Rescue Han Solo has 4 resources
      And Player 1 holds Black One (AW 32)
      And Player 1 has 4 resources
      When Player 1 takes the action on Rescue Han Solo, choosing Black One
      Then Black One is in play
      And Han Solo is a character and elite
      And Han Solo is exhausted
      And Han Solo has 2 dice
      And Han Solo has 5 resources

  @id:card.han-solo-tr7b
  Rule: Han Solo pays out a resource as he activates, and his defeat hands yours to each opponent
    [[TR 7B]] has [[piloting.activate-vehicle|Piloting]]. He pays only from the resources on his
    card, and those are not among the ones that you lose when he falls.

    Scenario: He pays out and takes off
      Given Player 1 has Han Solo (TR 7B) and Z-95 Headhunter (EaW 56)
      And Han Solo has 5 resources
      When Player 1 activates Han Solo
      And Player 1 uses Piloting on Han Solo, choosing Z-95 Headhunter
      Then Han Solo has 4 resources
      And Player 1 has 1 resource
      And Han Solo is piloting Z-95 Headhunter

    Scenario: With none on him he pays nothing
      Given Player 1 has Han Solo (TR 7B)
      When Player 1 activates Han Solo
      Then Player 1 has 0 resources

    Scenario: Both opponents gain the 3 resources that his player loses
      Given there are 3 players
      And Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee
      And Player 2 has Han Solo (TR 7B) and Finn (AW 45)
      And Han Solo has 10 damage and 2 resources
      And Player 2 has 3 resources
      When Player 1 resolves the Darth Vader die on Han Solo
      Then Player 2 has 0 resources
      And Player 1 has 3 resources
      And Player 3 has 3 resources

    Scenario: A teammate's defeat costs nothing
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee
      And Player 2 has Han Solo (TR 7B) and Finn (AW 45)
      And Finn has 8 damage
      And Player 2 has 3 resources
      When Player 1 resolves the Darth Vader die on Finn
      Then Player 2 has 3 resources

  @id:card.choose-your-destiny-tr8a @house
  Rule: Choose Your Destiny holds a list to three sets, and flips when you play from all three in a round
    [[TR 8A]] is [[formats.card-names-a-format|for Infinite formats]]. The three sets cover the
    rest of your team and your deck, but not your battlefield. We take a card's set to be that of
    the printing listed, and the chosen sets to be those that your own cards come from.

    Scenario: Three sets besides the plot's and the battlefield's
      Given Player 1 has Han Solo (AW 46), Rose (LEG 40) and Choose Your Destiny (TR 8A)
      And Player 1's deck is Dodge (AW 155) and Long Con (SoR 113)
      And Player 1 brings Training Room (AtG 160)
      Then Player 1's team is legal
      And Player 1's deck is legal apart from its size
      And Player 1's kit is legal

    Scenario: The Convergence printing of Dodge is a fourth set
      Given Player 1 has Han Solo (AW 46), Rose (LEG 40) and Choose Your Destiny (TR 8A)
      And Player 1's deck is Dodge (CONV 164) and Long Con (SoR 113)
      Then Player 1's deck is illegal because of restriction

    Scenario: The team alone can have too many
      Given Player 1 has Padawan (AW 36), Jar Jar Binks (LEG 47), Jawa Scavenger (RIV 4), Gungan Warrior (WotF 72) and Choose Your Destiny (TR 8A)
      Then Player 1's team is illegal because of restriction

    Scenario: The third set flips it, and the third card does not
      Given Player 1 has Han Solo (AW 46) and Choose Your Destiny (TR 8A)
      And Player 1 holds Don't Get Cocky (AW 127), Scramble (AW 161), Long Con (SoR 113) and Luke's Protection (TPG 32)
      When Player 1 plays Don't Get Cocky
      And Player 2 passes
      And Player 1 plays Scramble
      And Player 2 passes
      And Player 1 plays Long Con
      Then Choose Your Destiny is not flipped
      When Player 2 passes
      And Player 1 plays Luke's Protection
      Then Choose Your Destiny is titled "I Will Not Turn"

    Scenario: Last round's card and an opponent's play do not count
      Given Player 1 has Han Solo (AW 46) and Choose Your Destiny (TR 8A)
      And Player 1 holds Scramble (AW 161), Long Con (SoR 113) and Luke's Protection (TPG 32)
      And Player 2 holds Drudge Work (AW 76)
      When Player 1 plays Scramble
      And Player 2 passes
      And Player 1 passes
      And Player 1 plays Long Con
      And Player 2 plays Drudge Work
      And Player 1 plays Luke's Protection
      Then Choose Your Destiny is not flipped

    Scenario: A stolen ship from a fourth set does not stand in for the third
      Given Player 1 has Leia Organa (AW 28) and Choose Your Destiny (TR 8A)
      And Player 1 holds Scramble (AW 161), Take Control (SoH 85) and Long Con (SoR 113)
      And Player 1 has 1 resource
      And Z-95 Headhunter (EaW 56) is in Player 2's discard pile
      When Player 1 plays Scramble
      And Player 2 passes
      And Player 1 plays Take Control, choosing Z-95 Headhunter
      Then Player 1 controls Z-95 Headhunter
      And Choose Your Destiny is not flipped
      When Player 2 passes
      And Player 1 plays Long Con
      Then Choose Your Destiny is flipped

    Scenario: A team from one set still cannot bring it to FFG Standard
      Given the format is FFG Standard
      And Player 1 has Captain Phasma (CONV 18) and Choose Your Destiny (TR 8A)
      Then Player 1's team is illegal because of not in format

  @id:card.i-will-not-turn-tr8b
  Rule: I Will Not Turn stops opponents turning your dice, and pays 1 resource a round
    [[TR 8B]] leaves you free to turn them yourself, and an opponent free to reroll them. It flips
    back once one opponent has played cards from three sets in a round.

    Scenario: Use The Force cannot turn Han's die
      Given Player 1 has Count Dooku (AW 9)
      And Player 1 holds Use The Force (AW 149)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46) and I Will Not Turn (TR 8B)
      And the Han Solo die shows 2 ranged
      When Player 1 plays Use The Force, choosing the Han Solo die, then blank
      Then the Han Solo die shows 2 ranged

    Scenario: His own player turns it, and an opponent rerolls it
      Given Player 1 has Han Solo (AW 46) and I Will Not Turn (TR 8B)
      And the Han Solo die shows blank
      And Player 1 holds Aim (AW 151)
      And Player 1 has 1 resource
      And Player 2 holds Scramble (AW 161)
      When Player 1 plays Aim, choosing the Han Solo die, then 2 ranged
      Then the Han Solo die shows 2 ranged
      When Player 2 plays Scramble
      And the Han Solo die rolls 2 disrupt
      Then the Han Solo die shows 2 disrupt

    Scenario: The round ends with a third resource
      Given Player 1 has Han Solo (AW 46) and I Will Not Turn (TR 8B)
      When Player 1 passes
      And Player 2 passes
      Then Player 1 has 3 resources
      And Player 2 has 2 resources

    Scenario: The opponent's third set flips it back, and your own play does not count
      Given Player 1 holds Scramble (AW 161), Long Con (SoR 113) and Luke's Protection (TPG 32)
      And Player 2 has Han Solo (AW 46) and I Will Not Turn (TR 8B)
      And Player 2 holds Viper Probe Droid (CM 34)
      When Player 1 plays Scramble
      And Player 2 plays Viper Probe Droid
      And Player 1 plays Long Con
      Then I Will Not Turn is titled "I Will Not Turn"
      When Player 2 passes
      And Player 1 plays Luke's Protection
      Then I Will Not Turn is titled "Choose Your Destiny"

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

    Scenario: Two Yellow characters are united
      Given Player 1 has Hired Gun (AW 47), Han Solo (AW 46) and United (TR 9A)
      Then Player 1's team is legal

    Scenario: A die that you remove yourself does not come back
      Given Player 1 has Leia Organa (AW 28) and United (TR 9A)
      And the Leia Organa die shows blank
      When Player 1 takes the action on Leia Organa
      Then the Leia Organa die is on its card
      And United is in play

  @id:card.we-stand-tr9b
  Rule: We Stand answers only the removal of a character die, and needs its whole price
    [[TR 9B]] readies the character whose [[character-die.matches-character|own die]] an opponent
    removes, for 2 resources and 2 cards. With less of either you cannot use it, and
    [[errata.we-stand|it stays in play]]. The die is not rolled back in.

    Scenario: Han is readied for two cards of his player's choice
      Given Player 1 holds Subjugate (TPG 22)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46), Finn (AW 45) and We Stand (TR 9B)
      And Han Solo and Finn are exhausted
      And the Han Solo die shows 2 ranged
      And Player 2 has 3 resources
      And Player 2 holds Dodge (AW 155), Jetpack (AW 66) and Comlink (AW 61)
      When Player 1 plays Subjugate
      And Player 2 uses We Stand, choosing Dodge and Comlink
      Then Han Solo is ready
      And Finn is exhausted
      And the Han Solo die is on its card
      And Player 2 holds only Jetpack
      And Player 2 has 1 resource
      And We Stand is set aside

    Scenario Outline: It is not offered for <case>
      Given Player 1 holds Subjugate (TPG 22)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46) and We Stand (TR 9B)
      And Holdout Blaster (AW 63) is attached to Han Solo
      And Han Solo is exhausted
      And the <card> die shows 1 resource
      And Player 2 has <resources> resources
      And Player 2 holds <cards> cards
      When Player 1 plays Subjugate
      Then Han Solo is exhausted
      And Player 2 has <resources> resources
      And Player 2 holds <cards> cards
      And We Stand is in play

      Examples:
        | case                     | card            | resources | cards |
        | an upgrade die           | Holdout Blaster | 2         | 2     |
        | a player with 1 resource | Han Solo        | 1         | 2     |
        | a player with 1 card     | Han Solo        | 2         | 1     |

    Scenario: Removing your own die does not set it off
      Given Player 1 has Darth Vader (AW 10) and We Stand (TR 9B)
      And Darth Vader is exhausted
      And the Darth Vader die shows blank
      And Player 1 holds Subjugate (TPG 22)
      And Player 1 holds 3 cards
      And Player 1 has 4 resources
      When Player 1 plays Subjugate
      Then Darth Vader is exhausted
      And We Stand is in play
