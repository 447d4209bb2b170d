Feature: Awaiting Fate plots
  What the plots of Awaiting Fate do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.awaiting-fate-af10 @house
  Rule: Awaiting Fate saves a token each round, and is spent once to blank up to three dice
    [[AF 10]] blanks [[choose-target.must-be-valid|one die for each token]] removed, and
    [[then.needs-full-resolution|then]] gives an action. Tokens normally
    [[out-of-play.tokens-removed|fall off a card that leaves play]]. We read them as spent in
    the same moment, because the action could otherwise never turn a die.

    Background:
      Given Player 1 has Nightsister (AW 12) and Awaiting Fate (AF 10)
      And Player 2 has elite Han Solo (AW 46) and elite Rey (AW 38)
      And the first Han Solo die shows 2 ranged
      And the second Han Solo die shows 2 disrupt
      And the first Rey die shows 1 melee
      And the second Rey die shows +2 melee

    Scenario: Upkeep adds a token to the plot, beside the usual income
      When Player 1 passes
      And Player 2 passes
      Then Awaiting Fate has 1 resource
      And Player 1 has 2 resources

    Scenario: Four tokens blank three dice at most
      Given Awaiting Fate has 4 resources
      When Player 1 takes the action on Awaiting Fate, choosing 3, then the first Han Solo die, the second Han Solo die and the first Rey die, then blank, then blank, then blank
      Then the first Han Solo die shows blank
      And the second Han Solo die shows blank
      And the first Rey die shows blank
      And the second Rey die shows +2 melee
      And Awaiting Fate is set aside
      And Player 1 has 1 extra action
      But Player 1 could not have chosen 4, then the first Han Solo die, the second Han Solo die, the first Rey die and the second Rey die, then blank, then blank, then blank, then blank for Awaiting Fate

    Scenario: One token blanks one die
      Given Awaiting Fate has 1 resource
      When Player 1 takes the action on Awaiting Fate, choosing 1, then the first Han Solo die, then blank
      Then the first Han Solo die shows blank
      But Player 1 could not have chosen 2, then the first Han Solo die and the first Rey die, then blank, then blank for Awaiting Fate

    Scenario: Tokens for two dice with only one to turn earn no action
      Given Awaiting Fate has 2 resources
      And the first Han Solo die shows blank
      And the second Han Solo die shows blank
      And the first Rey die shows blank
      When Player 1 takes the action on Awaiting Fate, choosing 2, then the second Rey die, then blank
      Then the second Rey die shows blank
      And it is Player 2's turn

  @id:card.warfare-af63
  Rule: Warfare answers one Red support a round, and hits only an exhausted character
    [[AF 63]] ignores other colors, other types and an opponent's plays. It
    [[exhausted.not-twice|must be ready]], and a ready character is
    [[choose-target.must-be-valid|no target]].

    Background:
      Given Player 1 has Leia Organa (AW 28) and Warfare (AF 63)
      And Player 2 has Darth Vader (AW 10), Nightsister (AW 12) and General Veers (AW 4)
      And Darth Vader and Nightsister are exhausted

    Scenario: The first Red support deals 1 and the second none
      Given Player 1 holds Outpost (AW 53) and Supporting Fire (AW 144)
      And Player 1 has 4 resources
      When Player 1 plays Outpost
      And Player 1 uses Warfare, choosing Darth Vader
      Then Darth Vader has 1 damage
      And Warfare is exhausted
      But Player 1 could not have used Warfare, choosing General Veers
      When Player 2 passes
      And Player 1 plays Supporting Fire
      Then Darth Vader has 1 damage

    Scenario: A Gray support, an opposing Red support and a Red upgrade offer nothing
      Given Player 1 holds Z-95 Headhunter (EaW 56) and Survival Gear (AW 34)
      And Player 1 has 4 resources
      And Player 2 holds Drudge Work (AW 76)
      When Player 1 plays Z-95 Headhunter
      And Player 2 plays Drudge Work
      And Player 1 plays Survival Gear on Leia Organa
      Then Warfare is ready
      And Darth Vader has 0 damage

  @id:card.far-far-away-af81
  Rule: Far, Far Away needs twelve vehicle dice to bring Ezra Bridger home
    [[AF 81]] counts each vehicle die that you resolve, whatever its value. Used too soon, the
    action [[abilities.as-much-as-possible|still sets the plot aside]] and
    [[then.needs-full-resolution|brings nobody]]. Ezra is Blue as well as Yellow, and an elite
    plot gives him [[elite.gains-set-aside-die|a second die]].

    Scenario: Only your own vehicle dice add tokens, one each
      Given Player 1 has Finn (AW 45), Far, Far Away (AF 81), Z-95 Headhunter (EaW 56) and Black One (AW 32)
      And the Finn die shows 1 ranged
      And the Z-95 Headhunter die shows 1 ranged
      And the Black One die shows 3 ranged
      And Player 2 has Darth Vader (AW 10) and First Order TIE Fighter (AW 6)
      And the First Order TIE Fighter die shows 1 ranged
      When Player 1 resolves the Finn die on Darth Vader
      And Player 1 also resolves the Z-95 Headhunter die on Darth Vader
      And Player 1 also resolves the Black One die on Darth Vader
      And Player 2 resolves the First Order TIE Fighter die on Finn
      Then Far, Far Away has 2 resources

    Scenario: Twelve tokens add Ezra with one die
      Given Player 1 has Finn (AW 45) and Far, Far Away (AF 81)
      And Far, Far Away has 12 resources
      And Player 1 brings Ezra Bridger (DoP 70)
      And Player 1 brings an Ezra Bridger (DoP 70) die
      When Player 1 takes the action on Far, Far Away
      Then Ezra Bridger is in play
      And Ezra Bridger is Yellow and Blue
      And Ezra Bridger has 1 die
      And Far, Far Away is set aside

    Scenario: The elite plot adds him with two
      Given Player 1 has Finn (AW 45) and elite Far, Far Away (AF 81)
      And Far, Far Away has 12 resources
      And Player 1 brings Ezra Bridger (DoP 70)
      And Player 1 brings an Ezra Bridger (DoP 70) die
      When Player 1 takes the action on Far, Far Away
      Then Ezra Bridger is in play
      And Ezra Bridger has 2 dice

    Scenario: Eleven tokens are thrown away
      Given Player 1 has Finn (AW 45) and Far, Far Away (AF 81)
      And Far, Far Away has 11 resources
      And Player 1 brings Ezra Bridger (DoP 70)
      When Player 1 takes the action on Far, Far Away
      Then Ezra Bridger is not in play
      And Far, Far Away is set aside

    Scenario: With only a neutral character left, Ezra stays away
      Given Player 1 has Ketsu Onyo (RIV 3) and Far, Far Away (AF 81)
      And Far, Far Away has 12 resources
      And Player 1 brings Ezra Bridger (DoP 70)
      And Player 2 has Han Solo (AW 46)
      When Player 1 takes the action on Far, Far Away
      Then Ezra Bridger is not in play
      And Far, Far Away is set aside

  @id:card.the-force-af84
  Rule: The Force rerolls a die in any pool, while you still have a Blue character
    [[AF 84]] [[exhausted.not-twice|exhausts]] to do it. The character must be
    [[spotting.must-have-in-play|yours and undefeated]].

    Background:
      Given Player 1 has Rey (AW 38), Finn (AW 45) and The Force (AF 84)
      And the Finn die shows blank
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee

    Scenario: Vader's die is rerolled, and the exhausted plot does no more
      When Player 1 takes the action on The Force, choosing the Darth Vader die
      And the Darth Vader die rolls 1 shield
      Then the Darth Vader die shows 1 shield
      And The Force is exhausted
      When Player 2 passes
      And Player 1 takes the action on The Force
      Then it is round 2

    Scenario: With Rey defeated nothing is rerolled
      Given Rey is defeated
      When Player 1 takes the action on The Force
      Then the Darth Vader die shows 3 melee

  @id:card.dangerous-gambit-af110
  Rule: Dangerous Gambit lets an opponent wound you each round until you have one character
    The opponent picks one [[choose-target.must-be-valid|character of yours]] for all the
    damage from [[AF 110]], which [[unblockable.ignores-shields|ignores shields]].

    Background:
      Given Player 1 has Rey (AW 38), Finn (AW 45) and Dangerous Gambit (AF 110)
      And Rey has 2 shields
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)

    Scenario: The opponent hits Rey through her shields
      When Player 1 passes
      And Player 2 passes
      And Player 2 chooses Rey for Dangerous Gambit
      Then Rey has 2 damage and 2 shields
      And Finn has 0 damage
      But Player 2 could not have chosen Nightsister for Dangerous Gambit

    Scenario: The last character is spared
      Given Finn is defeated
      When Player 1 passes
      And Player 2 passes
      Then Rey has 0 damage and 2 shields
