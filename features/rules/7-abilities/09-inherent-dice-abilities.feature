Feature: Specials and inherent dice abilities
  Some text is printed on a card but belongs to its die. Such an ability is inherent: it
  goes wherever the die goes. This matters when a die is rolled or resolved without its
  card in play, or ends up on another card.

  Source: arh-1.07, Part 7, Inherent dice abilities

  @id:inherent.work-without-card
  Rule: An inherent ability works while its card is out of play
    It is an exception to the rule that
    [[out-of-play.abilities-inactive|out-of-play text is inactive]]. Read the card
    wherever it lies to see what the die does.

    Scenario: Poe Dameron uses the special of a card in the discard pile
      Given Player 1 has Poe Dameron (AW 29)
      And the Poe Dameron die shows special
      And Player 1 holds IQA-11 Blaster Rifle (AW 55)
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 resolves the Poe Dameron die, choosing IQA-11 Blaster Rifle, then special
      And Player 1 chooses First Order Stormtrooper for IQA-11 Blaster Rifle
      Then IQA-11 Blaster Rifle is in Player 1's discard pile
      And First Order Stormtrooper has 2 damage

  @id:inherent.which-abilities
  Rule: Only specials, X values and sides with no symbol are inherent
    Any other text about a die needs its card in play: without it, [[AW 50]] shields
    [[shield-symbol.one-target-per-die|one character]].

    Rule in swdb-web and ffg-1.7: Specials, X values and some other text on how a die resolves are inherent
    That takes in sides with no symbol, and the split of [[AW 50]], which works without the
    card. In ffg-1.7 such text never says "before", "after" or "while". Any other text needs its
    card in play.

    Rule in ffg-launch: Only specials are inherent
    Any other text about a die needs its card in play. Without it an X has no value, and
    [[AW 50]] shields [[shield-symbol.one-target-per-die|one character]].

    Source: arh-1.07, Part 7, Inherent dice abilities; ffg-1.7, Part 7, Inherent dice abilities; swdb-web, Part 7, Inherent dice abilities; ffg-launch, Part 7, Special abilities

    @since:swdb-web
    Scenario: The X of a discarded Launch Bay still counts the hand
      Given Player 1 has Poe Dameron (AW 29)
      And the Poe Dameron die shows special
      And Player 1 holds Launch Bay (AW 31), Dodge (AW 155) and Block (AW 153)
      And Player 2 has First Order Stormtrooper (AW 2)
      And Player 2 has 3 resources
      When Player 1 resolves the Poe Dameron die, choosing Launch Bay, then X disrupt
      Then Player 2 has 1 resource

    @only:ffg-launch
    Scenario: The X of a discarded Launch Bay is worth nothing
      Given Player 1 has Poe Dameron (AW 29)
      And the Poe Dameron die shows special
      And Player 1 holds Launch Bay (AW 31), Dodge (AW 155) and Block (AW 153)
      And Player 2 has First Order Stormtrooper (AW 2)
      And Player 2 has 3 resources
      When Player 1 resolves the Poe Dameron die, choosing Launch Bay, then X disrupt
      Then Launch Bay is in Player 1's discard pile
      And Player 2 has 3 resources

    @since:swdb-web @until:ffg-1.7
    Scenario: A Diplomatic Immunity die with no card still splits its shields
      Given Player 1 has Tusken Raider (AW 22) and Bala-Tik (AW 19)
      And Player 1 holds Ace in the Hole (AW 92) and Diplomatic Immunity (AW 50)
      When Player 1 plays Ace in the Hole
      And the Diplomatic Immunity die rolls 2 shield
      And Player 2 passes
      And Player 1 resolves the Diplomatic Immunity die
      And Player 1 assigns 1 to Tusken Raider and 1 to Bala-Tik
      Then Tusken Raider has 1 shield
      And Bala-Tik has 1 shield

    @only:arh-1.07 @only:ffg-launch
    Scenario: A Diplomatic Immunity die with no card is an ordinary shield die
      Given Player 1 has Tusken Raider (AW 22) and Bala-Tik (AW 19)
      And Player 1 holds Ace in the Hole (AW 92) and Diplomatic Immunity (AW 50)
      When Player 1 plays Ace in the Hole
      And the Diplomatic Immunity die rolls 2 shield
      And Player 2 passes
      Then Player 1 cannot resolve the Diplomatic Immunity die on Tusken Raider and Bala-Tik
      When Player 1 resolves the Diplomatic Immunity die on Bala-Tik
      Then Bala-Tik has 2 shields

    Scenario: An after ability does not travel with the Blackmail die
      Given Player 1 has Tusken Raider (AW 22)
      And Player 1 holds Ace in the Hole (AW 92) and Blackmail (SoR 23)
      And Player 2 has 1 resource
      When Player 1 plays Ace in the Hole
      And the Blackmail die rolls 3 discard
      Then the Blackmail die shows 3 discard
      And Player 2 has 1 resource

  @id:inherent.listed-dice @since:swdb-web
  Rule: The rulebook lists the dice with an inherent ability other than a special
    For X: [[AW 31]], [[EaW 13]], [[LEG 68]], [[WotF 32]] and [[AtG 86]]. For sides with no
    symbol: [[SoR 16]], [[EaW 35]], [[SoH 134]] and [[DoP 80]]. Neither [[AW 50]] nor [[SoR 57]]
    is listed. ffg-launch has no list.

    Rule in swdb-web and ffg-1.7:
    For X: [[AW 31]], [[EaW 13]] and [[LEG 68]]. For sides with no symbol: [[SoR 16]] and
    [[EaW 35]]. [[AW 50]] and [[SoR 57]] are listed too, so their text works without the card.

    Source: arh-1.07, Part 7, Inherent dice abilities; ffg-1.7, Part 7, Inherent dice abilities

    Scenario: Gang Up counts Yellow characters from the discard pile
      Given Player 1 has Tusken Raider (AW 22) and Bala-Tik (AW 19)
      And Player 1 holds Ace in the Hole (AW 92) and Gang Up (LEG 68)
      When Player 1 plays Ace in the Hole
      And the Gang Up die rolls X disrupt
      Then the Gang Up die has a value of 2

    Scenario: The other X dice go on counting without their cards
      Given Player 1 has Captain Phasma (AW 1), 2 copies of Nightsister (AW 12) and X-Wing (AtG 86)
      And Player 1 brings an ID9 Seeker Droid (EaW 13) die, an Imperial Troop Transport (WotF 32) die and an X-Wing (AtG 86) die
      And the ID9 Seeker Droid die shows X disrupt
      And the Imperial Troop Transport die shows X disrupt
      And the second X-Wing die shows X ranged
      Then the ID9 Seeker Droid die has a value of 1
      And the Imperial Troop Transport die has a value of 2
      And the second X-Wing die has a value of 1

    Scenario: A Lure of Power die with no card still modifies any symbol
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 brings a Lure of Power (SoR 16) die
      And the First Order Stormtrooper die shows 1 resource
      And the Lure of Power die shows +2
      When Player 1 resolves the First Order Stormtrooper die with the Lure of Power die
      Then Player 1 has 3 resources

    @until:ffg-1.7
    Scenario: A discarded Vibroknife still cuts past shields
      Given Player 1 has Poe Dameron (AW 29)
      And the Poe Dameron die shows special
      And Player 1 holds Vibroknife (SoR 57)
      And Player 2 has First Order Stormtrooper (AW 2)
      And First Order Stormtrooper has 1 shield
      When Player 1 resolves the Poe Dameron die, choosing Vibroknife, then 1 melee
      And Player 1 chooses First Order Stormtrooper for the Vibroknife die
      Then First Order Stormtrooper has 1 damage and 1 shield

    @since:arh-1.07
    Scenario: A discarded Vibroknife is blocked like any other die
      Given Player 1 has Poe Dameron (AW 29)
      And the Poe Dameron die shows special
      And Player 1 holds Vibroknife (SoR 57)
      And Player 2 has First Order Stormtrooper (AW 2)
      And First Order Stormtrooper has 1 shield
      When Player 1 resolves the Poe Dameron die, choosing Vibroknife, then 1 melee
      And Player 1 chooses First Order Stormtrooper for the Vibroknife die
      Then First Order Stormtrooper has 0 damage and 0 shields

  @id:inherent.example-diplomatic-immunity
  Rule: Diplomatic Immunity cannot split its shields from out of play
    The text of [[AW 50]] is not inherent. When [[AW 29]] discards it, the die gives all its
    shields to [[shield-symbol.one-target-per-die|one character]].

    Rule in swdb-web and ffg-1.7: Diplomatic Immunity splits its shields even from out of play
    The text of [[AW 50]] is inherent, so [[AW 29]] can discard it and share out the shields.

    Rule in ffg-launch: the same

    Source: ffg-1.7, Part 7, Inherent dice abilities; arh-1.07, Part 7, Inherent dice abilities

    @since:swdb-web @until:ffg-1.7
    Scenario: Poe Dameron shares four shields between two characters
      Given Player 1 has Poe Dameron (AW 29) and Hired Gun (AW 47)
      And the Poe Dameron die shows special
      And Player 1 holds Diplomatic Immunity (AW 50)
      When Player 1 resolves the Poe Dameron die, choosing Diplomatic Immunity, then 4 shield
      And Player 1 assigns 2 to Poe Dameron and 2 to Hired Gun
      Then Poe Dameron has 2 shields
      And Hired Gun has 2 shields

    @only:arh-1.07 @only:ffg-launch
    Scenario: Poe Dameron gives all four to one character, who keeps three
      Given Player 1 has Poe Dameron (AW 29) and Hired Gun (AW 47)
      And the Poe Dameron die shows special
      And Player 1 holds Diplomatic Immunity (AW 50)
      When Player 1 resolves the Poe Dameron die, choosing Diplomatic Immunity, then 4 shield
      And Player 1 chooses Hired Gun for the Diplomatic Immunity die
      Then Hired Gun has 3 shields
      And Poe Dameron has 0 shields

  @id:inherent.example-ace-in-the-hole
  Rule: A die rolled by Ace in the Hole keeps its special
    [[AW 92]] leaves the upgrade in the discard pile and puts only the die in your pool.
    Resolve its special side in a later action, exactly as the card words it.

    Source: ffg-launch, Part 7, Special abilities; arh-1.07, Card clarifications, Ace in the Hole

    Scenario: A Thermal Detonator goes off without ever being played
      Given Player 1 has Tusken Raider (AW 22)
      And Player 1 holds Ace in the Hole (AW 92) and Thermal Detonator (AW 67)
      And Player 2 has Rebel Trooper (AW 30) and Hired Gun (AW 47)
      When Player 1 plays Ace in the Hole
      And the Thermal Detonator die rolls special
      And Player 2 passes
      And Player 1 resolves the Thermal Detonator die
      Then Rebel Trooper has 3 damage
      And Hired Gun has 3 damage

  @id:special.choose-among-several @since:ffg-1.7
  Rule: With several special abilities on a card, you pick one
    The special sides are not tied to particular paragraphs. Choose as you resolve the
    die, and you get that ability alone.

    Source: arh-1.07, Part 7, Special abilities

    Scenario: U-Wing deals damage and gives no shields
      Given Player 1 has Rebel Trooper (AW 30) and U-Wing (SoR 31)
      And the U-Wing die shows special
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 resolves the U-Wing die, choosing the first option
      Then First Order Stormtrooper has 2 damage
      And Rebel Trooper has 0 shields

    Scenario: U-Wing gives shields and deals no damage
      Given Player 1 has Rebel Trooper (AW 30) and U-Wing (SoR 31)
      And the U-Wing die shows special
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 resolves the U-Wing die, choosing the second option
      Then Rebel Trooper has 2 shields
      And First Order Stormtrooper has 0 damage

  @id:inherent.kept-on-new-card
  Rule: A die keeps its inherent abilities when it moves to a new card
    The die takes [[dice.share-card-traits|its new card's color and type]], but its
    special is still the one printed on the card it came from.

    Source: arh-1.07, Part 7, Special abilities

    Scenario: Captain Phasma's special outlives her on Chain Of Command
      Given Player 1 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 2 ranged
      And Player 2 has Captain Phasma (TPG 2) and First Order Stormtrooper (AW 2)
      And Captain Phasma has 8 damage
      And Chain Of Command (DoP 97) is attached to Captain Phasma
      When Player 1 resolves the Rebel Trooper die on Captain Phasma
      And Player 2 uses Redeploy on Chain Of Command
      And Player 2 activates First Order Stormtrooper
      And the Captain Phasma die rolls special
      And Player 1 passes
      And Player 2 resolves the Captain Phasma die on Rebel Trooper
      Then the Captain Phasma die matches Chain Of Command
      And Rebel Trooper has 2 damage
