Feature: Errata: Redemption
  Three cards of this set no longer do what is printed on them. One lost its ability
  altogether.

  Source: arh-1.07, Errata

  @id:errata.pirate-loyalist
  Rule: Pirate Loyalist has no ability
    The text box of [[RM 27]] is blank, so there is no [[card-action.follow-text|card action]]
    to take. As printed, its power action spotted another pirate, lent an opponent a ready
    character for the action phase and took 1 resource from them. The rulebook's heading
    spells the title "Loyalyst".

    Source: arh-1.07, Errata, Pirate Loyalist

    Scenario: There is no power action to take
      Given Player 1 has 2 copies of Pirate Loyalist (RM 27)
      And Player 2 has 1 resource
      Then Player 1 cannot take the power action on the first Pirate Loyalist
      When Player 1 activates the first Pirate Loyalist
      Then the first Pirate Loyalist is exhausted

    Scenario: As printed, a pirate was hired out for the action phase
      Given Player 1 has Pirate Loyalist (RM 27) and Hondo Ohnaka (RM 88)
      And Pirate Loyalist is played as printed
      And Player 2 has 1 resource
      When Player 1 takes the power action on Pirate Loyalist, choosing Pirate Loyalist
      Then Player 2 controls Pirate Loyalist
      And Player 1 has 1 resource
      When Player 2 passes
      And Player 1 passes
      Then Player 1 controls Pirate Loyalist

  @id:errata.den-of-thieves
  Rule: Den of Thieves keeps count with damage tokens
    Damage that [[RM 33]] [[replacement.original-never-happens|takes in place of]] a Yellow
    character goes on it as damage. It is discarded at 3 or more, and sheds 1 when an opponent
    loses resources. As printed it did all this with resource tokens.

    Source: arh-1.07, Errata, Den of Thieves

    Scenario: The Den takes 2 damage and a disrupt clears 1
      Given Player 1 has Han Solo (AW 46) and Den of Thieves (RM 33)
      And the Han Solo die shows 2 disrupt
      And Player 2 has First Order Stormtrooper (AW 2)
      And Player 2 has 2 resources
      And the First Order Stormtrooper die shows 2 ranged
      When Player 2 resolves the First Order Stormtrooper die on Han Solo
      And Player 1 uses Den of Thieves
      Then Den of Thieves has 2 damage and 0 resources
      And Han Solo has 0 damage
      When Player 1 resolves the Han Solo die
      Then Den of Thieves has 1 damage

    Scenario: A third damage discards the Den
      Given Player 1 has Han Solo (AW 46) and Den of Thieves (RM 33)
      And Den of Thieves has 2 damage
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 1 ranged
      When Player 2 resolves the First Order Stormtrooper die on Han Solo
      And Player 1 uses Den of Thieves
      Then Den of Thieves is in Player 1's discard pile
      And Han Solo has 0 damage

    Scenario: As printed, the Den collected resource tokens
      Given Player 1 has Han Solo (AW 46) and Den of Thieves (RM 33)
      And Den of Thieves is played as printed
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 2 resolves the First Order Stormtrooper die on Han Solo
      And Player 1 uses Den of Thieves
      Then Den of Thieves has 0 damage and 2 resources

  @id:errata.veteran-of-war
  Rule: Veteran of War's healing costs 1 resource
    After playing [[RM 62]] you [[abilities.may-is-optional|may]] pay 1 more resource to
    [[heal.removes-damage|heal]] 2 damage from its bearer. As printed the healing was free
    and automatic. Its play restriction and its special are unchanged.

    Source: arh-1.07, Errata, Veteran of War

    Scenario: A third resource buys the healing
      Given Player 1 has Leia Organa (AW 28)
      And Leia Organa has 3 damage
      And Player 1 holds Veteran of War (RM 62)
      And Player 1 has 3 resources
      When Player 1 plays Veteran of War on Leia Organa
      And Player 1 uses Veteran of War
      Then Leia Organa has 1 damage
      And Player 1 has 0 resources

    Scenario: With no resource left there is no healing
      Given Player 1 has Leia Organa (AW 28)
      And Leia Organa has 3 damage
      And Player 1 holds Veteran of War (RM 62)
      And Player 1 has 2 resources
      When Player 1 plays Veteran of War on Leia Organa
      Then Veteran of War is attached to Leia Organa
      And Leia Organa has 3 damage

    Scenario: As printed, the healing was free
      Given Player 1 has Leia Organa (AW 28)
      And Leia Organa has 3 damage
      And Player 1 holds Veteran of War (RM 62)
      And Veteran of War is played as printed
      And Player 1 has 2 resources
      When Player 1 plays Veteran of War on Leia Organa
      Then Leia Organa has 1 damage
