Feature: Faltering Allegiances supports
  What the supports of Faltering Allegiances do. Errata and clarifications have entries of
  their own.

  Source: the cards' own text

  @id:card.kamino-cloning-facility-fa72
  Rule: Kamino Cloning Facility grows with each Red die resolved
    You may put 1 resource on [[FA 72]] each time. We count a Red modifier as a die resolved.

    Scenario: A Stormtrooper die adds a token
      Given Player 1 has First Order Stormtrooper (AW 2) and Kamino Cloning Facility (FA 72)
      And the First Order Stormtrooper die shows 1 resource
      When Player 1 resolves the First Order Stormtrooper die
      And Player 1 uses Kamino Cloning Facility
      Then Kamino Cloning Facility has 1 resource

    @house
    Scenario: A Red die with a Red modifier adds two
      Given Player 1 has First Order Stormtrooper (AW 2) and Kamino Cloning Facility (FA 72)
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      And the First Order Stormtrooper die shows 1 ranged
      And the DH-17 Blaster Pistol die shows +2 ranged
      And Player 2 has Han Solo (AW 46)
      When Player 1 resolves the First Order Stormtrooper die with the DH-17 Blaster Pistol die on Han Solo
      And Player 1 uses Kamino Cloning Facility
      And Player 1 uses Kamino Cloning Facility
      Then Kamino Cloning Facility has 2 resources
