Feature: Awakenings neutral events
  What the neutral events of Awakenings do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.award-ceremony-aw138
  Rule: Award Ceremony draws a card for each of your exhausted characters
    [[AW 138]] needs you to spot a Red character. Under
    [[errata.award-ceremony|its erratum]] you then set as many cards aside.

    Scenario: One exhausted character of two draws one card
      Given Player 1 has Leia Organa (AW 28) and Padawan (AW 36)
      And Padawan is exhausted
      And Player 1 holds Award Ceremony (AW 138)
      And Player 1 has 1 resource
      When Player 1 plays Award Ceremony
      Then Player 1's deck has 9 cards

    Scenario: A team with no Red character draws nothing
      Given Player 1 has Padawan (AW 36)
      And Padawan is exhausted
      And Player 1 holds Award Ceremony (AW 138)
      And Player 1 has 1 resource
      When Player 1 plays Award Ceremony
      Then Player 1's deck has 10 cards

  @id:card.dug-in-aw139
  Rule: Dug in shares 3 shields among your characters
    [[AW 139]] can be played [[play-restrictions.only|only]] by the battlefield's
    controller.

    Scenario: The shields are split two and one
      Given Player 1 has Rebel Trooper (AW 30) and Padawan (AW 36)
      And Player 1 holds Dug in (AW 139)
      And Player 1 has 1 resource
      When Player 1 plays Dug in
      And Player 1 assigns 2 to Rebel Trooper and 1 to Padawan
      Then Rebel Trooper has 2 shields
      And Padawan has 1 shield

    Scenario: Nobody digs in on an opponent's battlefield
      Given Player 2 controls the battlefield
      And Player 1 holds Dug in (AW 139)
      And Player 1 has 1 resource
      Then Player 1 cannot play Dug in

  @id:card.firepower-aw140
  Rule: Firepower adds 1 to a Red ranged die, or 2 to a vehicle's
    [[AW 140]] resolves the die. A die is a vehicle die
    [[dice.share-card-traits|if its card is a vehicle]].

    Scenario: A trooper's 2 deals 3
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 1 holds Firepower (AW 140)
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36)
      When Player 1 plays Firepower, choosing the First Order Stormtrooper die
      And Player 1 chooses Padawan for the First Order Stormtrooper die
      Then Padawan has 3 damage

    Scenario: A fighter's 2 deals 4
      Given Player 1 has First Order TIE Fighter (AW 6)
      And the First Order TIE Fighter die shows 2 ranged
      And Player 1 holds Firepower (AW 140)
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36)
      When Player 1 plays Firepower, choosing the First Order TIE Fighter die
      And Player 1 chooses Padawan for the First Order TIE Fighter die
      Then Padawan has 4 damage

    Scenario: A Blue character's ranged die is left in the pool
      Given Player 1 has Nightsister (AW 12)
      And the Nightsister die shows 2 ranged
      And Player 1 holds Firepower (AW 140)
      And Player 1 has 1 resource
      When Player 1 plays Firepower
      Then the Nightsister die shows 2 ranged
      And Player 1 has 0 resources

  @id:card.leadership-aw141
  Rule: Leadership exhausts a unique Red character to ready another
    The leader exhausted by [[AW 141]] rolls no dice and
    [[choose-target.must-be-valid|cannot be the one]] who is [[ready.readying|readied]].

    Scenario: Leia gives her activation to Luke
      Given Player 1 has Leia Organa (AW 28) and Luke Skywalker (AW 35)
      And Luke Skywalker is exhausted
      And Player 1 holds Leadership (AW 141)
      And Player 1 has 1 resource
      When Player 1 plays Leadership, choosing Leia Organa, then Luke Skywalker
      Then Leia Organa is exhausted
      And Luke Skywalker is ready
      But Player 1 could not have chosen Leia Organa, then Leia Organa for Leadership

    Scenario: An exhausted leader has nothing to give
      Given Player 1 has Leia Organa (AW 28) and Luke Skywalker (AW 35)
      And Leia Organa and Luke Skywalker are exhausted
      And Player 1 holds Leadership (AW 141)
      And Player 1 has 1 resource
      When Player 1 plays Leadership
      Then Luke Skywalker is exhausted

    Scenario: A non-unique Red character cannot lead
      Given Player 1 has Rebel Trooper (AW 30) and Luke Skywalker (AW 35)
      And Luke Skywalker is exhausted
      And Player 1 holds Leadership (AW 141)
      And Player 1 has 1 resource
      When Player 1 plays Leadership
      Then Rebel Trooper is ready
      And Luke Skywalker is exhausted

  @id:card.logistics-aw142
  Rule: Logistics resolves a resource die at 1 more
    [[AW 142]] needs you to spot a Red character, but the die can be any color.
    [[through-cards.either-pool|Whose die it may be]] depends on the edition.

    Scenario: A Blue die pays 2
      Given Player 1 has Rebel Trooper (AW 30) and Padawan (AW 36)
      And the Padawan die shows 1 resource
      And Player 1 holds Logistics (AW 142)
      When Player 1 plays Logistics, choosing the Padawan die
      Then Player 1 has 2 resources

    Scenario: With no Red character the die stays unresolved
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows 1 resource
      And Player 1 holds Logistics (AW 142)
      When Player 1 plays Logistics
      Then Player 1 has 0 resources
      And the Padawan die shows 1 resource

  @id:card.logistics-tpg35
  Rule: Logistics resolves a resource die, adding 1 to its value
    [[TPG 35]] reprints [[AW 142]], and needs a Red character of yours to
    [[spotting.must-have-in-play|spot]].

    Scenario: One resource becomes two
      Given Player 1 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 1 resource
      And Player 1 holds Logistics (TPG 35)
      When Player 1 plays Logistics, choosing the Rebel Trooper die
      Then Player 1 has 2 resources

  @id:card.squad-tactics-aw143
  Rule: Squad Tactics activates several non-unique characters at once
    [[AW 143]] takes any number of yours, but
    [[choose-target.must-be-valid|no unique one]].

    Scenario: A trooper and a Nightsister roll together while their general waits
      Given Player 1 has First Order Stormtrooper (AW 2), Nightsister (AW 12) and General Veers (AW 4)
      And Player 1 holds Squad Tactics (AW 143)
      When Player 1 plays Squad Tactics, choosing First Order Stormtrooper and Nightsister
      Then First Order Stormtrooper and Nightsister are exhausted
      And Player 1's pool has 2 dice
      But Player 1 could not have chosen First Order Stormtrooper and General Veers for Squad Tactics

  @id:card.deflect-aw145
  Rule: Deflect sends half of a ranged die back
    [[AW 145]] needs you to spot a Blue character. It rounds up, and the damage is
    [[damage.example-deflect|not ranged damage]].

    Scenario: Three ranged comes back as 2
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Deflect (AW 145)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 3 ranged costing 1
      When Player 1 plays Deflect, choosing the Han Solo die, then Han Solo
      Then Han Solo has 2 damage
      And the Han Solo die is on its card

    Scenario: A trooper deflects nothing
      Given Player 1 has Rebel Trooper (AW 30)
      And Player 1 holds Deflect (AW 145)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 plays Deflect
      Then the First Order Stormtrooper die shows 2 ranged
      And First Order Stormtrooper has 0 damage

    Scenario: A melee die cannot be deflected
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Deflect (AW 145)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays Deflect
      Then the Darth Vader die shows 3 melee
      And Darth Vader has 0 damage

  @id:card.disturbance-in-the-force-aw146
  Rule: Disturbance in the Force rerolls every die in every pool
    [[AW 146]] does not touch [[dice-on-cards.inactive|dice on their cards]].

    Scenario: Both pools change
      Given Player 1 has Padawan (AW 36) and Rebel Trooper (AW 30)
      And the Padawan die shows blank
      And Player 1 holds Disturbance in the Force (AW 146)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 plays Disturbance in the Force
      And the Padawan die rolls 2 melee
      And the First Order Stormtrooper die rolls 1 resource
      Then the Padawan die shows 2 melee
      And the First Order Stormtrooper die shows 1 resource
      And the Rebel Trooper die is on its card

  @id:card.mind-trick-aw147
  Rule: Mind Trick has an opponent split their pool and removes the part you pick
    [[AW 147]] needs you to spot a Blue character. The two groups can be of any size, and
    one may be empty. In a scenario the opponent names one group, which is the first
    option; the rest is the second.

    Scenario: The group that the opponent named is removed
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Mind Trick (AW 147)
      And Player 1 has 2 resources
      And Player 2 has First Order Stormtrooper (AW 2) and Tusken Raider (AW 22)
      And the First Order Stormtrooper die shows 2 ranged
      And the Tusken Raider die shows 1 melee
      When Player 1 plays Mind Trick
      And Player 2 chooses the First Order Stormtrooper die for Mind Trick
      And Player 1 chooses the first option for Mind Trick
      Then the First Order Stormtrooper die is on its card
      And the Tusken Raider die shows 1 melee

    Scenario: An empty group leaves the whole pool in the other
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Mind Trick (AW 147)
      And Player 1 has 2 resources
      And Player 2 has First Order Stormtrooper (AW 2) and Tusken Raider (AW 22)
      And the First Order Stormtrooper die shows 2 ranged
      And the Tusken Raider die shows 1 melee
      When Player 1 plays Mind Trick
      And Player 2 chooses nothing for Mind Trick
      And Player 1 chooses the second option for Mind Trick
      Then Player 2's pool is empty

    Scenario: Without a Blue character the pool is never split
      Given Player 1 has Rebel Trooper (AW 30)
      And Player 1 holds Mind Trick (AW 147)
      And Player 1 has 2 resources
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 plays Mind Trick
      Then the First Order Stormtrooper die shows 2 ranged

  @id:card.the-power-of-the-force-aw148
  Rule: The Power of the Force sets a die's value to your number of Blue upgrades
    [[AW 148]] replaces the printed value, even with a lower one. It counts only your own
    Blue upgrades.

    Scenario: Two Blue upgrades make 1 melee deal 2
      Given Player 1 has Padawan (AW 36)
      And Lightsaber (AW 59), Jedi Robes (AW 40) and DH-17 Blaster Pistol (AW 54) are attached to Padawan
      And the Padawan die shows 1 melee
      And Player 1 holds The Power of the Force (AW 148)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 plays The Power of the Force, choosing the Padawan die
      And Player 1 chooses First Order Stormtrooper for the Padawan die
      Then First Order Stormtrooper has 2 damage

    Scenario: An opponent's Blue upgrade does not count, so 2 melee deals 1
      Given Player 1 has Padawan (AW 36)
      And Jedi Robes (AW 40) is attached to Padawan
      And the Padawan die shows 2 melee
      And Player 1 holds The Power of the Force (AW 148)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      And Lightsaber (AW 59) is attached to First Order Stormtrooper
      When Player 1 plays The Power of the Force, choosing the Padawan die
      And Player 1 chooses First Order Stormtrooper for the Padawan die
      Then First Order Stormtrooper has 1 damage

  @id:card.use-the-force-aw149
  Rule: Use The Force turns any die
    [[AW 149]] needs you to [[spotting.must-have-in-play|spot]] a Blue character, and
    reaches either pool.

    Scenario: An opposing die is blanked
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Use The Force (AW 149)
      And Player 1 has 1 resource
      And Player 2 has Tusken Raider (AW 22)
      And the Tusken Raider die shows 1 melee
      When Player 1 plays Use The Force, choosing the Tusken Raider die, then blank
      Then the Tusken Raider die shows blank

    Scenario: A defeated Padawan cannot be spotted
      Given Player 1 has Rebel Trooper (AW 30)
      And Player 1's Padawan (AW 36) is defeated
      And Player 1 holds Use The Force (AW 149)
      And Player 1 has 1 resource
      And Player 2 has Tusken Raider (AW 22)
      And the Tusken Raider die shows 1 melee
      When Player 1 plays Use The Force
      Then the Tusken Raider die shows 1 melee

  @id:card.aim-aw151
  Rule: Aim turns your die to ranged damage
    [[AW 151]] can pick [[turn-die.must-change-side|any other ranged side]] of the die,
    modifiers included, and no other symbol. The die
    [[edge.turn-needs-such-a-side|must have such a side]] to be [[choose-target.must-be-valid|a target]].

    Scenario: A blank becomes ranged but not melee
      Given Player 1 has Jango Fett (AW 21)
      And the Jango Fett die shows blank
      And Player 1 holds Aim (AW 151)
      And Player 1 has 1 resource
      When Player 1 plays Aim, choosing the Jango Fett die, then 2 ranged
      Then the Jango Fett die shows 2 ranged
      But Player 1 could not have chosen the Jango Fett die, then 1 melee for Aim

    @house
    Scenario: A die with no ranged side cannot be picked
      Given Player 1 has Jango Fett (AW 21) and Darth Vader (AW 10)
      And the Jango Fett die shows blank
      And the Darth Vader die shows blank
      And Player 1 holds Aim (AW 151)
      And Player 1 has 1 resource
      When Player 1 plays Aim, choosing the Jango Fett die, then 2 ranged
      Then the Jango Fett die shows 2 ranged
      But Player 1 could not have chosen the Darth Vader die for Aim

  @id:card.all-in-aw152
  Rule: All In resolves any of your dice, whatever their symbols
    [[AW 152]] takes as many of [[choose-target.must-be-valid|your own dice]] as you like, in
    any order, and [[through-cards.modifiers-need-multiple|modifiers can join]] their dice. The
    rest stay in your pool.

    Scenario: A resource die pays for the modified shot that follows
      Given Player 1 has Han Solo (AW 46) and Rebel Trooper (AW 30)
      And DH-17 Blaster Pistol (AW 54) is attached to Han Solo
      And the Rebel Trooper die shows 1 resource
      And the Han Solo die shows 3 ranged costing 1
      And the DH-17 Blaster Pistol die shows +2 ranged
      And Player 1 holds All In (AW 152)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 plays All In, choosing the Rebel Trooper die, the Han Solo die and the DH-17 Blaster Pistol die
      And Player 1 chooses First Order Stormtrooper for the Han Solo die
      Then First Order Stormtrooper has 5 damage
      And Player 1 has 0 resources

    Scenario: A die can be held back, and an opponent's cannot be resolved
      Given Player 1 has Han Solo (AW 46) and Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 1 resource
      And the Han Solo die shows 2 ranged
      And Player 1 holds All In (AW 152)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 1 resource
      When Player 1 plays All In, choosing the Rebel Trooper die
      Then Player 1 has 1 resource
      And the Han Solo die shows 2 ranged
      But Player 1 could not have chosen the First Order Stormtrooper die for All In

    Scenario: Any number includes none
      Given Player 1 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 1 resource
      And Player 1 holds All In (AW 152)
      And Player 1 has 1 resource
      When Player 1 plays All In, choosing nothing
      Then Player 1 has 0 resources
      And the Rebel Trooper die shows 1 resource

  @id:card.block-aw153
  Rule: Block removes all of an opponent's melee dice
    [[AW 153]] takes [[showing.includes-modifiers|modifiers]] too.

    Scenario: Melee goes, modifier and all, and ranged stays
      Given Player 1 holds Block (AW 153)
      And Player 1 has 2 resources
      And Player 2 has Padawan (AW 36), Rey (AW 38) and Rebel Trooper (AW 30)
      And the Padawan die shows 2 melee
      And the Rey die shows +2 melee
      And the Rebel Trooper die shows 2 ranged
      When Player 1 plays Block
      Then the Padawan die and the Rey die are on their cards
      And the Rebel Trooper die shows 2 ranged

  @id:card.close-quarters-assault-aw154
  Rule: Close Quarters Assault discards a random card for each of your melee dice
    [[AW 154]] counts your melee dice, [[showing.includes-modifiers|modifiers included]],
    without spending them. Their values do not matter.

    Scenario: One melee die worth 2 takes one card
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      And Player 1 holds Close Quarters Assault (AW 154)
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      When Player 1 plays Close Quarters Assault
      And Block is picked at random
      Then Player 2 holds only Dodge
      And the Padawan die shows 2 melee

    Scenario: A melee modifier counts, and a ranged die or an opponent's melee die does not
      Given Player 1 has Rey (AW 38) and Rebel Trooper (AW 30)
      And the Rey die shows +2 melee
      And the Rebel Trooper die shows 2 ranged
      And Player 1 holds Close Quarters Assault (AW 154)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      When Player 1 plays Close Quarters Assault
      And Block is picked at random
      Then Player 2 holds only Dodge

  @id:card.dodge-aw155
  Rule: Dodge removes all of an opponent's ranged dice
    [[AW 155]] leaves your own ranged dice alone.

    Scenario: Both opposing ranged dice go and yours stays
      Given Player 1 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 2 ranged
      And Player 1 holds Dodge (AW 155)
      And Player 1 has 2 resources
      And Player 2 has First Order Stormtrooper (AW 2) and General Veers (AW 4)
      And the First Order Stormtrooper die shows 1 ranged
      And the General Veers die shows +2 ranged
      When Player 1 plays Dodge
      Then Player 2's pool is empty
      And the Rebel Trooper die shows 2 ranged

  @id:card.flank-aw156
  Rule: Flank removes a die if you have more ready characters
    A tie is not enough [[play-restrictions.only|to play]] [[AW 156]]. The die must be
    [[choose-target.must-be-valid|that of an opponent whom you outnumber]].

    Scenario: Two ready characters outflank one
      Given Player 1 has Rebel Trooper (AW 30) and Padawan (AW 36)
      And Player 1 holds Flank (AW 156)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 plays Flank, choosing the First Order Stormtrooper die
      Then the First Order Stormtrooper die is on its card

    Scenario: One each is no flank
      Given Player 1 has Rebel Trooper (AW 30) and Padawan (AW 36)
      And Padawan is exhausted
      And Player 1 holds Flank (AW 156)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      Then Player 1 cannot play Flank

    Scenario: With three players only the outnumbered opponent can lose a die
      Given there are 3 players
      And Player 1 has Rebel Trooper (AW 30) and Padawan (AW 36)
      And Player 1 holds Flank (AW 156)
      And Player 1 has 1 resource
      And Player 2 has Nightsister (AW 12) and Tusken Raider (AW 22)
      And the Nightsister die shows 2 ranged
      And Player 3 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 1 ranged
      When Player 1 plays Flank, choosing the First Order Stormtrooper die
      Then the First Order Stormtrooper die is on its card
      But Player 1 could not have chosen the Nightsister die for Flank

  @id:card.flank-tpg44
  Rule: Flank removes a die from an opponent with fewer ready characters
    [[TPG 44]] reprints [[AW 156]]. With equal numbers it [[play-restrictions.only|cannot be played]].

    Scenario: Flank waits until the opponent has activated
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Flank (TPG 44)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      Then Player 1 cannot play Flank
      When Player 1 passes
      And Player 2 activates First Order Stormtrooper
      And Player 1 plays Flank, choosing the First Order Stormtrooper die
      Then the First Order Stormtrooper die is on its card

  @id:card.take-cover-aw157
  Rule: Take Cover gives a shield
    [[AW 157]] is free and can shield any character, though not past its limit.

    Scenario: A trooper gains a shield
      Given Player 1 has Rebel Trooper (AW 30)
      And Player 1 holds Take Cover (AW 157)
      When Player 1 plays Take Cover, choosing Rebel Trooper
      Then Rebel Trooper has 1 shield

    Scenario: An opponent's character can be shielded
      Given Player 1 holds Take Cover (AW 157)
      And Player 2 has Padawan (AW 36)
      When Player 1 plays Take Cover, choosing Padawan
      Then Padawan has 1 shield

    Scenario: A fourth shield is not kept
      Given Player 1 has Rebel Trooper (AW 30)
      And Rebel Trooper has 3 shields
      And Player 1 holds Take Cover (AW 157)
      When Player 1 plays Take Cover, choosing Rebel Trooper
      Then Rebel Trooper has 3 shields

  @id:card.disarm-aw158
  Rule: Disarm spends a damage die to discard a weapon or equipment
    The target of [[AW 158]] must
    [[choose-target.must-be-valid|cost no more than the die's value]].

    Scenario: A 2 discards 2-cost equipment but not a 3-cost weapon
      Given Player 1 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 2 ranged
      And Player 1 holds Disarm (AW 158)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      And Survival Gear (AW 34) and Lightsaber (AW 59) are attached to First Order Stormtrooper
      When Player 1 plays Disarm, choosing the Rebel Trooper die, then Survival Gear
      Then Survival Gear is in Player 2's discard pile
      And the Rebel Trooper die is on its card
      But Player 1 could not have chosen the Rebel Trooper die, then Lightsaber for Disarm

    Scenario: A resource side cannot pay for it
      Given Player 1 has Hired Gun (AW 47)
      And the Hired Gun die shows 1 resource
      And Player 1 holds Disarm (AW 158)
      And Player 1 has 1 resource
      And Player 2 has Rebel Trooper (AW 30)
      And DH-17 Blaster Pistol (AW 54) is attached to Rebel Trooper
      When Player 1 plays Disarm
      Then DH-17 Blaster Pistol is attached to Rebel Trooper
      And the Hired Gun die shows 1 resource
      And Player 1 has 0 resources

  @id:card.electroshock-aw159
  Rule: Electroshock removes a die worth 2 or less
    [[AW 159]] needs you to spot a Yellow character.
    [[value.blank-and-special-zero|Specials count as 0]], and
    [[choose-target.must-be-valid|a 3 is out of reach]].

    Scenario: A special can be removed and a 3 cannot
      Given Player 1 has Tusken Raider (AW 22)
      And Player 1 holds Electroshock (AW 159)
      And Player 1 has 1 resource
      And Player 2 has Luke Skywalker (AW 35) and Padme Amidala (AW 48)
      And the Luke Skywalker die shows 3 melee
      And the Padme Amidala die shows special
      When Player 1 plays Electroshock, choosing the Padme Amidala die
      Then the Padme Amidala die is on its card
      But Player 1 could not have chosen the Luke Skywalker die for Electroshock

    Scenario: A Red team pays and removes nothing
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds Electroshock (AW 159)
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 1 melee
      When Player 1 plays Electroshock
      Then the Padawan die shows 1 melee
      And Player 1 has 0 resources

  @id:card.reversal-aw160
  Rule: Reversal removes a damage die and deals its value
    [[AW 160]] needs you to spot a Yellow character, and removes a die that shows
    [[showing.damage-kinds|any kind of damage]]. The damage that it deals is
    [[damage.untyped-by-default|neither melee nor ranged]].

    Scenario: Luke is hit by his own 3
      Given Player 1 has Tusken Raider (AW 22)
      And Player 1 holds Reversal (AW 160)
      And Player 1 has 3 resources
      And Player 2 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 3 melee
      When Player 1 plays Reversal, choosing the Luke Skywalker die, then Luke Skywalker
      Then Luke Skywalker has 3 damage
      And the Luke Skywalker die is on its card

    Scenario: Without a Yellow character Luke keeps his die
      Given Player 1 has Nightsister (AW 12)
      And Player 1 holds Reversal (AW 160)
      And Player 1 has 3 resources
      And Player 2 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 3 melee
      When Player 1 plays Reversal
      Then Luke Skywalker has 0 damage
      And the Luke Skywalker die shows 3 melee

    Scenario: A disrupt die cannot be reversed
      Given Player 1 has Tusken Raider (AW 22)
      And Player 1 holds Reversal (AW 160)
      And Player 1 has 3 resources
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 disrupt
      When Player 1 plays Reversal
      Then the Darth Vader die shows 2 disrupt
      And Darth Vader has 0 damage

  @id:card.scramble-aw161
  Rule: Scramble rerolls an opponent's whole pool
    [[AW 161]] needs you to spot a Yellow character, and rerolls their bad dice along with
    the good.

    Scenario: The blank is rerolled too
      Given Player 1 has Tusken Raider (AW 22)
      And Player 1 holds Scramble (AW 161)
      And Player 2 has Rebel Trooper (AW 30) and Padawan (AW 36)
      And the Rebel Trooper die shows 2 ranged
      And the Padawan die shows blank
      When Player 1 plays Scramble
      And the Rebel Trooper die rolls 1 shield
      And the Padawan die rolls 2 melee
      Then the Rebel Trooper die shows 1 shield
      And the Padawan die shows 2 melee

    Scenario: A Blue team scrambles nothing
      Given Player 1 has Nightsister (AW 12)
      And Player 1 holds Scramble (AW 161)
      And Player 2 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 2 ranged
      When Player 1 plays Scramble
      Then the Rebel Trooper die shows 2 ranged

  @id:card.unpredictable-aw162
  Rule: Unpredictable rerolls any die and acts again
    [[AW 162]] has [[ambush.extra-action|Ambush]] and reaches any pool. Its words in
    parentheses are only a reminder, so a teammate's die will do as well.

    Scenario: A rerolled blank is fired at once
      Given Player 1 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows blank
      And Player 1 holds Unpredictable (AW 162)
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 plays Unpredictable, choosing the Rebel Trooper die
      And the Rebel Trooper die rolls 2 ranged
      And Player 1 resolves the Rebel Trooper die on First Order Stormtrooper
      Then First Order Stormtrooper has 2 damage

    @since:arh-1.07
    Scenario: In Alliances it rerolls a teammate's blank
      Given four players play Alliances
      And Player 1 holds Unpredictable (AW 162)
      And Player 3 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows blank
      When Player 1 plays Unpredictable, choosing the Rebel Trooper die
      And the Rebel Trooper die rolls 2 ranged
      Then the Rebel Trooper die shows 2 ranged

    Scenario: With every pool empty, only the extra action is left
      Given Player 1 has Rebel Trooper (AW 30)
      And Player 1 holds Unpredictable (AW 162)
      When Player 1 plays Unpredictable
      Then the Rebel Trooper die is on its card
      And Player 1 has 1 extra action
