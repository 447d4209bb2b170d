Feature: What an adapter can mistranslate
  Each rule is a topic. Its name says what is tried, and its description is the advice that a
  failure prints. Its scenarios are alternatives, and the first that an engine can play is sent.
  topics.py gives the meaning of the tags.

  @id:plain @see:the-table @whole
  Rule: A position with no moves
    With no moves, reply with the position as it came, under the same field names. Players are
    numbered from 1.

    Scenario: Two characters
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 has 1 resource
      And Player 2 has Hired Gun (AW 47)
      Then Player 1 has 1 resource

  @id:rows @see:playing-moves
  Rule: A row for every player, card and die
    A list of `players`, `cards` or `dice` must have every row of the position, hidden and
    set-aside ones too. You may leave out a whole list or field that you do not track.

  @id:ids @see:playing-moves
  Rule: The ids of cards and dice
    Keep a map between the request's ids and your own, and reply under the request's. Moves and
    answers use them too.

  @id:echo @see:the-engine-protocol
  Rule: The reply's `id`
    Echo the request's `id` as the same number, or leave it out.

  @id:lines @see:the-engine-protocol
  Rule: One line of JSON for each request
    Write each reply as one line of JSON in UTF-8, and flush. Log to standard error.

  @id:shape @see:the-engine-protocol
  Rule: The shape of a reply
    `destiny-rules engine --schema` gives the type of every field. Leave out a field that you do
    not track, in place of sending null.

  @id:fresh @after:plain @after:ids @see:the-engine-protocol @whole
  Rule: A second request, with nothing kept from the first
    Each request holds the whole game. Build a new game from its `position`, and keep nothing
    between requests: no table, no answers, and no card's facts.

    Scenario: The same two characters
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 has 3 resources
      And Player 2 has Hired Gun (AW 47)
      And Hired Gun has 2 damage
      Then Player 1 has 3 resources

  @id:table @after:fresh @see:the-table @whole
  Rule: The fields of a position
    Take the position as given, and reply with each field as it came. `damage` is the tokens on a
    card, and not its remaining health.

    Scenario: Tokens, piles and an upgrade
      Given Player 1 has Death Trooper (SoR 1) and Z-95 Headhunter (EaW 56)
      And Death Trooper has 3 damage and 2 shields
      And Death Trooper is exhausted
      And Hunting Rifle (LEG 73) is attached to Death Trooper
      And Player 1 holds Overkill (SoR 33)
      And Survival Gear (AW 34) is in Player 2's discard pile
      And Player 2 controls the battlefield
      And it is round 3
      Then it is round 3

    Scenario: Tokens alone
      Given Player 1 has First Order Stormtrooper (AW 2)
      And First Order Stormtrooper has 3 damage and 2 shields
      And First Order Stormtrooper is exhausted
      Then First Order Stormtrooper is exhausted

  @id:pool @after:fresh @see:the-table @whole
  Rule: Dice in a pool
    A die in a pool has `place` "pool", its player as `pool`, and as `side` an index from 0 into its
    card's `sides`. Anywhere else `pool` and `side` are null.

    Scenario: One in each pool
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 1 resource
      And Player 2 has Hired Gun (AW 47)
      And the Hired Gun die shows 1 disrupt
      Then the Hired Gun die shows 1 disrupt

  @id:unknown-fields @after:fresh @see:the-engine-protocol @twist:unknown-fields @whole
  Rule: Fields that the engine does not know
    Ignore fields that you do not know. Version 1 of the protocol may gain more.

    Scenario: In the request, its facts and its position
      Given Player 1 has 2 resources
      Then Player 1 has 2 resources

  @id:unknown-request @after:fresh @see:unsupported-and-error @twist:unknown-type
  Rule: A type of request that the engine does not know
    Reply `unsupported` to a `type` that you do not know, and carry on.

    Scenario: From a later release
      Given Player 1 has 2 resources
      Then Player 1 has 2 resources

  @id:undeclared-request @after:fresh @see:unsupported-and-error @twist:undeclared-type
  Rule: A type of request that the engine does not declare
    Look at a request's `type`, and reply `unsupported` to one that you do not serve. An `error`
    counts as a crash.

    Scenario: The first that it lacks
      Given Player 1 has 2 resources
      Then Player 1 has 2 resources

  @id:non-ascii @after:fresh @see:the-engine-protocol @twist:accents @whole
  Rule: A title that is not ASCII
    Titles such as Padmé Amidala come with JSON's escapes. Read them with a JSON parser, and write
    UTF-8 or escapes, whatever the locale.

    Scenario: In a card's facts
      Given Player 1 has First Order Stormtrooper (AW 2)
      Then First Order Stormtrooper has 0 damage

  @id:resolve @after:pool @see:moves
  Rule: A `resolve` move
    Each item of a move's `dice` names a `die` by its id. What it shows is `sides[side]` of the
    facts for the die's `ref`, counting from 0.

    Scenario: A resource
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 1 resource
      When Player 1 resolves the First Order Stormtrooper die
      Then Player 1 has 1 resource
      And the First Order Stormtrooper die is on its card

  @id:side-index @see:common-mistranslations
  Rule: `side` as an index
    In a position, a state and a `roll`, `side` is an index from 0 into the card's `sides`. Only in
    a choice is it an object.

  @id:players @after:resolve @see:the-table
  Rule: The second player
    Players are numbered from 1, in `turn`, `player`, `owner`, `controller`, `pool` and choices alike.

    Scenario: A resource for Player 2
      Given Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 1 resource
      When Player 2 resolves the First Order Stormtrooper die
      Then Player 2 has 1 resource
      And Player 1 has 0 resources

  @id:turn @after:resolve @see:playing-moves
  Rule: The turn passing
    Reply once the game has run on to where a player must move again, so end the turn after a move.

    Scenario: After resolving
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 1 resource
      When Player 1 resolves the First Order Stormtrooper die
      Then it is Player 2's turn

    Scenario: After activating
      Given Player 1 has First Order Stormtrooper (AW 2)
      When Player 1 activates First Order Stormtrooper
      Then it is Player 2's turn

  @id:several-moves @after:turn @after:players @see:playing-moves
  Rule: Several moves in one request
    Make all of `moves`, in order, from the `position`.

    Scenario: A resource each
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 1 resource
      And Player 2 has Hired Gun (AW 47)
      And the Hired Gun die shows 1 resource
      When Player 1 resolves the First Order Stormtrooper die
      And Player 2 resolves the Hired Gun die
      Then Player 1 has 1 resource
      And Player 2 has 1 resource

  @id:refused @after:resolve @see:refused
  Rule: A move that must be refused
    Reply `refused` to an illegal move, and not `error` or the table as it was. `answer` is null
    when the move itself is at fault, and `cause` is `illegal`.

    Scenario: A blank
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows blank
      Then Player 1 cannot resolve the First Order Stormtrooper die

    Scenario: An exhausted character
      Given Player 1 has First Order Stormtrooper (AW 2)
      And First Order Stormtrooper is exhausted
      Then Player 1 cannot activate First Order Stormtrooper

  @id:out-of-turn @after:refused @see:moves
  Rule: A move out of turn
    Hold a move's `player` against `turn`, and refuse the move if it is not theirs to make.

    Scenario: Resolving
      Given Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 1 resource
      And it is Player 1's turn
      Then Player 2 cannot resolve the First Order Stormtrooper die

    Scenario: Activating
      Given Player 2 has First Order Stormtrooper (AW 2)
      And it is Player 1's turn
      Then Player 2 cannot activate First Order Stormtrooper

  @id:move-index @after:refused @after:several-moves @see:refused
  Rule: Which move is refused
    `move` in a `refused` or `question` reply is an index from 0 into the request's `moves`.

    Scenario: The second
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 1 resource
      And Player 2 has Hired Gun (AW 47)
      And the Hired Gun die shows blank
      When Player 1 resolves the First Order Stormtrooper die
      Then Player 2 cannot resolve the Hired Gun die

  @id:choices @after:resolve @see:answers
  Rule: A card as a choice
    `choices` is a list of lists: a list for each choice, with an object for each thing chosen, as in
    `[[{"card": "rey-1"}]]`.

    Scenario: A target
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Hired Gun (AW 47) and Death Trooper (SoR 1)
      When Player 1 resolves the First Order Stormtrooper die on Death Trooper
      Then Death Trooper has 2 damage

    Scenario: A target from the first set
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has 2 copies of Hired Gun (AW 47)
      When Player 1 resolves the First Order Stormtrooper die on the second Hired Gun
      Then the second Hired Gun has 2 damage

  @id:choices-in-move @see:answers
  Rule: The `choices` of a move itself
    The `choices` in a move, or in one of its `dice`, stand for a `choose` answer by its player for
    that card, die or battlefield. Read both places.

  @id:choose @after:choices @see:answers
  Rule: A `choose` answer
    A choice can come in the move's own `choices` or as a `choose` in its `answers`. Read both.

    Scenario: A target
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has 2 copies of Hired Gun (AW 47)
      When Player 1 resolves the First Order Stormtrooper die
      And Player 1 chooses the second Hired Gun for the First Order Stormtrooper die
      Then the second Hired Gun has 2 damage

  @id:die-by-card @after:choose @see:answers
  Rule: An answer for a die under its card's id
    A die answers to its card's id as well as its own, so try both as the `source`.

    Scenario: A target
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has 2 copies of Hired Gun (AW 47)
      When Player 1 resolves the First Order Stormtrooper die
      And Player 1 chooses the second Hired Gun for First Order Stormtrooper
      Then the second Hired Gun has 2 damage

  @id:several-dice @after:choices @see:moves
  Rule: Several dice in one move
    Resolve every item of a move's `dice`, in order, each with its own `choices`.

    Scenario: Two targets
      Given Player 1 has 2 copies of First Order Stormtrooper (AW 2)
      And the first First Order Stormtrooper die shows 1 ranged
      And the second First Order Stormtrooper die shows 2 ranged
      And Player 2 has 2 copies of Hired Gun (AW 47)
      When Player 1 resolves the first First Order Stormtrooper die on the first Hired Gun
      And Player 1 also resolves the second First Order Stormtrooper die on the second Hired Gun
      Then the first Hired Gun has 1 damage
      And the second Hired Gun has 2 damage

  @id:by-source @after:choose @after:several-dice @see:answers
  Rule: Answers in another order than the questions
    `answers` is no queue. Look for the one with the `player` and `source` that ask, or for a roll
    with that `die`, wherever it is in the list.

    Scenario: Two targets
      Given Player 1 has 2 copies of First Order Stormtrooper (AW 2)
      And the first First Order Stormtrooper die shows 1 ranged
      And the second First Order Stormtrooper die shows 2 ranged
      And Player 2 has 2 copies of Hired Gun (AW 47)
      When Player 1 resolves the first First Order Stormtrooper die
      And Player 1 also resolves the second First Order Stormtrooper die
      And Player 1 chooses the second Hired Gun for the second First Order Stormtrooper die
      And Player 1 chooses the first Hired Gun for the first First Order Stormtrooper die
      Then the first Hired Gun has 1 damage
      And the second Hired Gun has 2 damage

  @id:modifiers @after:choices @see:moves
  Rule: A die's `modifiers`
    `modifiers` lists the ids of the dice that are added to this one. They are not in `dice` themselves.

    Scenario: One
      Given Player 1 has First Order Stormtrooper (AW 2)
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      And the First Order Stormtrooper die shows 2 ranged
      And the DH-17 Blaster Pistol die shows +2 ranged
      And Player 2 has Hired Gun (AW 47)
      When Player 1 resolves the First Order Stormtrooper die with the DH-17 Blaster Pistol die on Hired Gun
      Then Hired Gun has 4 damage

  @id:question @after:choices @see:question @stops
  Rule: A real choice with no answer
    Reply `question`, with the index of the move. Do not pick an option, and do not refuse.

    Scenario: No target
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 resolves the First Order Stormtrooper die
      Then it is Player 2's turn

  @id:own-choice-refused @after:refused @after:choices @see:refused
  Rule: An illegal choice in the move itself
    When a move's own `choices` are illegal, refuse with `answer` null and `cause` "illegal".

    Scenario: Damage to a battlefield
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And the battlefield is Open Ground (EX 1)
      Then Player 1 cannot resolve the First Order Stormtrooper die on Open Ground

  @id:answer-index @after:refused @after:choose @after:several-dice @see:refused
  Rule: Which answer is refused
    `answer` in a `refused` reply is an index from 0 into that move's `answers`. The move's own
    `choices` are not counted.

    Scenario: Damage to a battlefield
      Given Player 1 has 2 copies of First Order Stormtrooper (AW 2)
      And the first First Order Stormtrooper die shows 2 ranged
      And the second First Order Stormtrooper die shows 2 ranged
      And Player 2 has Hired Gun (AW 47)
      And the battlefield is Open Ground (EX 1)
      When Player 1 resolves the first First Order Stormtrooper die on Hired Gun
      And Player 1 also resolves the second First Order Stormtrooper die
      And Player 1 chooses Hired Gun for the second First Order Stormtrooper die
      Then Player 1 could not have chosen Open Ground for the second First Order Stormtrooper die

  @id:unused @after:refused @after:answer-index @see:refused @stops
  Rule: An answer that nothing calls for
    After each move, refuse any answer that is left over, with its index and `"cause": "unused"`.
    Otherwise a scenario passes though its ability never fired.

    Scenario: A target for a resource
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 1 resource
      And Player 2 has Hired Gun (AW 47)
      When Player 1 resolves the First Order Stormtrooper die
      And Player 1 chooses Hired Gun for the First Order Stormtrooper die
      Then Player 1 has 1 resource

  @id:facts @after:choices @see:playing-moves @twist:stronger-sides
  Rule: A card whose facts are not the printed ones
    Play the facts in the request's `cards`, and not those of your own database or of an earlier
    request. They differ by edition and format.

    Scenario: A die whose every value is 2 more
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Hired Gun (AW 47)
      When Player 1 resolves the First Order Stormtrooper die on Hired Gun
      Then Hired Gun has 4 damage

  @id:made-up-card @after:facts @see:playing-moves @twist:made-up-card
  Rule: A card that is in no database
    A card with `blank` text need not be a real one. Build it from its facts in the request.

    Scenario: A character under another ref and title
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 1 resource
      When Player 1 resolves the First Order Stormtrooper die
      Then Player 1 has 1 resource

  @id:side-choice @after:choices @see:common-mistranslations
  Rule: A die and then a side as choices
    In a choice, `side` is an object like those of the card's `sides`, and not an index. Find the
    side that equals it in every field, its cost too. The die and the side are a list each.

    Scenario: A focus
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Survival Gear (AW 34) is attached to First Order Stormtrooper
      And the Survival Gear die shows 1 focus
      And the First Order Stormtrooper die shows blank
      When Player 1 resolves the Survival Gear die, choosing the First Order Stormtrooper die, then 2 ranged costing 1
      Then the First Order Stormtrooper die shows 2 ranged costing 1

  @id:nothing @after:choices @see:answers
  Rule: A choice of nothing
    `[[]]` is one choice, of nothing. `[]` is no choices given.

    Scenario: A focus that turns no die
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Survival Gear (AW 34) is attached to First Order Stormtrooper
      And the Survival Gear die shows 1 focus
      And the First Order Stormtrooper die shows 1 resource
      When Player 1 resolves the Survival Gear die, choosing nothing
      Then the Survival Gear die is on its card

  @id:assign @after:resolve @see:answers
  Rule: An `assign` answer
    An `assign` has no `source`. Its `player` is the one who shares out, who may not be the mover,
    and each of its `shares` has a `card` and an `amount`.

    Scenario: Indirect damage
      Given Player 1 has Veteran Stormtrooper (LEG 13)
      And the Veteran Stormtrooper die shows 3 indirect
      And Player 2 has Hired Gun (AW 47) and Death Trooper (SoR 1)
      When Player 1 resolves the Veteran Stormtrooper die
      And Player 2 assigns 1 to Hired Gun and 2 to Death Trooper
      Then Hired Gun has 1 damage
      And Death Trooper has 2 damage

  @id:forced-assign @after:assign @see:common-mistranslations
  Rule: A forced assignment, which is left out
    Where there is only one way to share out, a move may have no `assign`. Make it yourself, or put
    `"every_choice": true` in `hello` to be sent it.

    Scenario: Indirect damage to a lone character
      Given Player 1 has Veteran Stormtrooper (LEG 13)
      And the Veteran Stormtrooper die shows 3 indirect
      And Player 2 has Hired Gun (AW 47)
      When Player 1 resolves the Veteran Stormtrooper die
      Then Hired Gun has 3 damage

  @id:random @after:resolve @see:answers
  Rule: A `random` answer
    Take a random pick from the `picks` of a `random` answer, and not from a generator.

    Scenario: A discard
      Given Player 1 has Wookiee Warrior (EaW 41)
      And the Wookiee Warrior die shows 1 discard
      And Player 2 holds Overkill (SoR 33), Survival Gear (AW 34) and DH-17 Blaster Pistol (AW 54)
      When Player 1 resolves the Wookiee Warrior die
      And Survival Gear is picked at random
      Then Survival Gear is in Player 2's discard pile

    Scenario: A discard from the first set
      Given Player 1 has Jabba the Hutt (AW 20)
      And the Jabba the Hutt die shows 2 discard
      And Player 2 holds Survival Gear (AW 34), Holdout Blaster (AW 63) and DH-17 Blaster Pistol (AW 54)
      When Player 1 resolves the Jabba the Hutt die
      And Survival Gear and DH-17 Blaster Pistol are picked at random
      Then Player 2 holds only Holdout Blaster

  @id:activate @after:fresh @see:moves
  Rule: An `activate` move
    `card` is the id of the character or support, and its dice are those whose `card` is that id.

    Scenario: A character
      Given Player 1 has First Order Stormtrooper (AW 2)
      When Player 1 activates First Order Stormtrooper
      Then First Order Stormtrooper is exhausted
      And the First Order Stormtrooper die is in Player 1's pool

  @id:roll @after:activate @after:pool @see:answers
  Rule: A `roll` answer
    Take each roll from the `roll` answer for that `die`. Its `side` is an index from 0.

    Scenario: One die
      Given Player 1 has First Order Stormtrooper (AW 2)
      When Player 1 activates First Order Stormtrooper
      And the First Order Stormtrooper die rolls 2 ranged costing 1
      Then the First Order Stormtrooper die shows 2 ranged costing 1

  @id:like-copies @after:random @see:answers
  Rule: A pick among like copies
    Copies of one card in one hand, deck or discard pile are a single option, so a choice or a random
    pick among nothing else may have no answer. Take the first.

    Scenario: A discard from a hand of one card
      Given Player 1 has Wookiee Warrior (EaW 41)
      And the Wookiee Warrior die shows 1 discard
      And Player 2 holds 3 copies of Survival Gear (AW 34)
      When Player 1 resolves the Wookiee Warrior die
      Then Player 2 holds 2 cards

  @id:rolls-by-die @after:roll @after:by-source @see:answers
  Rule: Rolls in another order than the dice
    Match a `roll` by its `die`, and not by its place in `answers`.

    Scenario: An upgrade's die first
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Survival Gear (AW 34) is attached to First Order Stormtrooper
      When Player 1 activates First Order Stormtrooper
      And the Survival Gear die rolls 1 focus
      And the First Order Stormtrooper die rolls 1 resource
      Then the First Order Stormtrooper die shows 1 resource
      And the Survival Gear die shows 1 focus

  @id:default-roll @after:roll @see:common-mistranslations @chance
  Rule: A roll with no answer
    A die with no `roll` lands on its last side, as `defaults` says. Do that yourself, or put
    `"every_choice": true` in `hello` to be sent every roll.

    Scenario: Two dice
      Given Player 1 has Hired Gun (AW 47)
      And Survival Gear (AW 34) is attached to Hired Gun
      When Player 1 activates Hired Gun
      Then the Hired Gun die shows blank
      And the Survival Gear die shows +1 resource

    Scenario: One die
      Given Player 1 has Hired Gun (AW 47)
      When Player 1 activates Hired Gun
      Then the Hired Gun die shows blank

  @id:reroll @after:roll @see:moves
  Rule: A `reroll` move
    `card` is the card discarded, and `dice` is a plain list of ids, unlike that of a `resolve`.

    Scenario: One die
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows blank
      And Player 1 holds Survival Gear (AW 34) and DH-17 Blaster Pistol (AW 54)
      When Player 1 discards DH-17 Blaster Pistol to reroll the First Order Stormtrooper die
      And the First Order Stormtrooper die rolls 1 resource
      Then the First Order Stormtrooper die shows 1 resource
      And DH-17 Blaster Pistol is in Player 1's discard pile

  @id:play @after:table @see:moves
  Rule: A `play` move
    `card` and `host` are ids. The card's die is already in the position, set aside, under an id
    that it must keep.

    Scenario: An upgrade
      Given Player 1 has First Order Stormtrooper (AW 2) and Hired Gun (AW 47)
      And Player 1 holds DH-17 Blaster Pistol (AW 54)
      And Player 1 has 1 resource
      When Player 1 plays DH-17 Blaster Pistol on Hired Gun
      Then DH-17 Blaster Pistol is attached to Hired Gun
      And the DH-17 Blaster Pistol die is on its card

    Scenario: A support
      Given Player 1 holds Z-95 Headhunter (EaW 56)
      And Player 1 has 2 resources
      When Player 1 plays Z-95 Headhunter
      Then Z-95 Headhunter is in play

  @id:replacing @after:play @see:moves
  Rule: A `play` move with `replacing`
    `replacing` is the id of the upgrade that is discarded to lower the cost. An engine without that
    can declare the gap.

    Scenario: An upgrade
      Given Player 1 has Hired Gun (AW 47)
      And DH-17 Blaster Pistol (AW 54) is attached to Hired Gun
      And Player 1 holds Survival Gear (AW 34)
      And Player 1 has 2 resources
      When Player 1 plays Survival Gear on Hired Gun, replacing DH-17 Blaster Pistol
      Then DH-17 Blaster Pistol is in Player 1's discard pile
      And Player 1 has 1 resource

  @id:own-die @after:play @see:the-table
  Rule: The die of a card that enters play
    A card takes the set-aside die whose `card` is its id, and not that of another copy. Later moves
    and answers name that die.

    Scenario: The second of two copies
      Given Player 1 has Hired Gun (AW 47)
      And Survival Gear (AW 34) is in Player 1's discard pile
      And Player 1 holds Survival Gear (AW 34)
      And Player 1 has 2 resources
      When Player 1 plays the second Survival Gear on Player 1's Hired Gun
      Then the second Survival Gear die is on its card

  @id:limit @after:play @after:choose @see:answers
  Rule: A choice that the rules ask for
    Its `source` is a word, such as `limit`, and not an id. It names the cards that are given up.

    Scenario: A fourth upgrade
      Given Player 1 has Hired Gun (AW 47)
      And 2 copies of Survival Gear (AW 34) and Holdout Blaster (AW 63) are attached to Hired Gun
      And Player 1 holds DH-17 Blaster Pistol (AW 54)
      And Player 1 has 1 resource
      When Player 1 plays DH-17 Blaster Pistol on Hired Gun
      And Player 1 chooses Holdout Blaster for the limit
      Then Holdout Blaster is in Player 1's discard pile

  @id:claim @after:table @see:moves
  Rule: A `claim` move
    The battlefield is the card whose id is the position's `battlefield`. Most often it is `EX 1`,
    which is in no database and has no text.

    Scenario: A battlefield with no text
      Given Player 2 controls the battlefield
      When Player 1 claims the battlefield
      Then Player 1 controls the battlefield

  @id:pass @after:fresh @see:moves
  Rule: A `pass` move
    It has only a `player`, and the turn goes to the next.

    Scenario: One
      When Player 1 passes
      Then it is Player 2's turn

  @id:upkeep @after:pass @after:several-moves @see:moves
  Rule: Upkeep, as part of the last pass
    Run on through upkeep to the next round. With no answer for `upkeep`, nobody discards. Put
    `"every_choice": true` in `hello` to be sent that choice.

    Scenario: Full hands
      Given Player 1 holds 5 cards
      And Player 2 holds 5 cards
      When Player 1 passes
      And Player 2 passes
      Then it is round 2
      And Player 1 has 2 resources
      And Player 1's discard pile is empty

  @id:deck-order @after:upkeep @see:the-table
  Rule: The order of a deck
    A `deck` is listed from the top, in a position and in a state: its first card is drawn first.

    Scenario: Drawing one in upkeep
      Given Player 1 holds 4 cards
      And Player 1's deck is Survival Gear (AW 34), Hunting Rifle (LEG 73) and Overkill (SoR 33)
      When Player 1 passes
      And Player 2 passes
      Then Player 1 holds Survival Gear
      And Player 1's deck is Hunting Rifle and Overkill

    Scenario: Drawing one of the first set
      Given Player 1 holds 4 cards
      And Player 1's deck is Survival Gear (AW 34) and DH-17 Blaster Pistol (AW 54)
      When Player 1 passes
      And Player 2 passes
      Then Player 1 holds Survival Gear

  @id:several-things @after:upkeep @after:choose @see:answers
  Rule: One choice of several things
    Each inner list of `choices` is one choice, and all that is in it is chosen together.

    Scenario: Discarding two in upkeep
      Given Player 1 holds Survival Gear (AW 34) and DH-17 Blaster Pistol (AW 54)
      When Player 1 passes
      And Player 2 passes
      And Player 1 chooses Survival Gear and DH-17 Blaster Pistol for upkeep
      Then Player 1's discard pile has 2 cards

  @id:decline-move @after:fresh @see:moves
  Rule: A `decline` move
    As a move, `decline` gives up the first of the position's `extra_actions`. It is not the answer
    of the same name.

    Scenario: An extra action
      Given Player 1 has 1 extra action
      When Player 1 declines an extra action
      Then Player 1 has 0 extra actions

  @id:set-up @after:roll @after:choose @after:forced-assign @see:moves @chance
  Rule: A `set-up` move
    Its `player` is null. Its answers give the rolls and the choice for `battlefield`. With no
    answer, a deck keeps its order and a hand is kept.

    Scenario: A duel
      Given Player 1 has First Order Stormtrooper (AW 2)
      When the game is set up
      And the First Order Stormtrooper die rolls 2 ranged
      And Player 1 chooses Player 2's Open Ground for the battlefield
      Then Player 2 controls the battlefield
      And Player 1 holds 5 cards

  @id:shuffle @after:set-up @after:deck-order @see:answers @chance
  Rule: A `shuffle` answer
    `top` lists the cards that end up on top, the topmost first. The rest keep their order.

    Scenario: In setup
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1's deck ends with Survival Gear (AW 34) and DH-17 Blaster Pistol (AW 54)
      When the game is set up
      And Player 1's deck is shuffled to Survival Gear
      And the First Order Stormtrooper die rolls 2 ranged
      And Player 1 chooses Player 2's Open Ground for the battlefield
      Then Player 1 holds Survival Gear
      And Player 1's deck ends with DH-17 Blaster Pistol

  @id:seat @after:set-up @see:answers @chance
  Rule: A `seat` answer
    `players` is the order of the seats, and comes back as the state's `seats`. Players keep their numbers.

    Scenario: Three players
      Given there are 3 players
      And Player 1 has First Order Stormtrooper (AW 2)
      When the game is set up
      And the players are seated as Player 1, Player 3 and Player 2
      And the First Order Stormtrooper die rolls 2 ranged
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then the turn order is Player 1, Player 3 and Player 2

  @id:edition @after:reroll @after:refused @see:playing-moves
  Rule: An older edition's rule
    Go by each request's `edition` or `switches`, or declare only the editions that you play.

    @until:swdb-web
    Scenario: The switch reroll-no-dice forbids it
      Given Player 1 holds Survival Gear (AW 34)
      Then Player 1 cannot discard Survival Gear to reroll no dice

    @until:swdb-web
    Scenario: The switch over-assigning-damage allows it
      Given Player 1 has Veteran Stormtrooper (LEG 13)
      And the Veteran Stormtrooper die shows 3 indirect
      And Player 2 has Hired Gun (AW 47) and Death Trooper (SoR 1)
      And Hired Gun has 8 damage
      When Player 1 resolves the Veteran Stormtrooper die
      And Player 2 assigns 3 to Hired Gun
      Then Hired Gun is defeated

  @id:later-edition @after:edition @after:assign @see:playing-moves
  Rule: A newer edition's rule
    Go by each request's `edition` or `switches`, or declare only the editions that you play.

    @since:ffg-1.7
    Scenario: The switch reroll-no-dice allows it
      Given Player 1 holds Survival Gear (AW 34)
      When Player 1 discards Survival Gear to reroll no dice
      Then Survival Gear is in Player 1's discard pile

    @since:ffg-1.7
    Scenario: The switch over-assigning-damage caps it
      Given Player 1 has Veteran Stormtrooper (LEG 13)
      And the Veteran Stormtrooper die shows 3 indirect
      And Player 2 has Hired Gun (AW 47) and Death Trooper (SoR 1)
      And Hired Gun has 8 damage
      When Player 1 resolves the Veteran Stormtrooper die
      And Player 2 assigns 1 to Hired Gun and 2 to Death Trooper
      Then Player 2 could not have assigned 3 to Hired Gun

  @id:blank-text @after:activate @after:play @after:choices @see:playing-moves
  Rule: A card whose `text` is `blank`
    Play a card with no abilities and no keywords when its `text` is `blank`, though you know it.

    @blank:aw-35
    Scenario: Luke Skywalker draws nothing
      Given Player 1 has Luke Skywalker (AW 35)
      When Player 1 activates Luke Skywalker
      Then Player 1 holds 0 cards

    @blank:aw-9
    Scenario: Count Dooku is not asked
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Count Dooku (AW 9)
      And Player 2 holds Survival Gear (AW 34)
      When Player 1 resolves the First Order Stormtrooper die on Count Dooku
      Then Count Dooku has 2 damage

    @blank:aw-10
    Scenario: Darth Vader is not asked
      Given Player 1 has Darth Vader (AW 10)
      And Player 2 holds Survival Gear (AW 34)
      When Player 1 activates Darth Vader
      Then Player 2 holds 1 card

    @blank:aw-157
    Scenario: Take Cover gives no shield
      Given Player 1 has Hired Gun (AW 47)
      And Player 1 holds Take Cover (AW 157)
      When Player 1 plays Take Cover
      Then Hired Gun has 0 shields

  @id:play-choices @after:play @after:choices @see:answers
  Rule: The `choices` of a `play` move
    They are those of the card's own text, and stand for a `choose` answer with the card as `source`.

    Scenario: Take Cover
      Given Player 1 has Hired Gun (AW 47) and First Order Stormtrooper (AW 2)
      And Player 1 holds Take Cover (AW 157)
      When Player 1 plays Take Cover, choosing First Order Stormtrooper
      Then First Order Stormtrooper has 1 shield

    Scenario: Field Medic
      Given Player 1 has Hired Gun (AW 47) and First Order Stormtrooper (AW 2)
      And Hired Gun has 3 damage
      And First Order Stormtrooper has 3 damage
      And Player 1 holds Field Medic (AW 105)
      And Player 1 has 1 resource
      When Player 1 plays Field Medic, choosing First Order Stormtrooper
      Then First Order Stormtrooper has 1 damage

  @id:use @after:choose @after:activate @see:answers
  Rule: A `use` answer
    `use` says yes to the "may" of its `source`, and its `choices` are those that follow. Its `player`
    need not be the mover.

    Scenario: Count Dooku
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Count Dooku (AW 9)
      And Player 2 holds Survival Gear (AW 34) and DH-17 Blaster Pistol (AW 54)
      When Player 1 resolves the First Order Stormtrooper die on Count Dooku
      And Player 2 uses Count Dooku, choosing DH-17 Blaster Pistol
      Then Count Dooku has 1 damage

    Scenario: Darth Vader
      Given Player 1 has Darth Vader (AW 10)
      And Player 2 holds Survival Gear (AW 34) and DH-17 Blaster Pistol (AW 54)
      When Player 1 activates Darth Vader
      And Player 1 uses Darth Vader
      And Player 2 chooses DH-17 Blaster Pistol for Darth Vader
      Then Player 2 holds only Survival Gear

    Scenario: Jango Fett
      Given Player 1 has Hired Gun (AW 47)
      And Player 2 has Jango Fett (AW 21)
      When Player 1 activates Hired Gun
      And Player 2 uses Jango Fett
      Then Jango Fett is exhausted

  @id:decline @after:use @see:answers
  Rule: A `decline` answer
    `decline` says no to the "may" of its `source`. It has no `choices`.

    Scenario: Count Dooku
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Count Dooku (AW 9)
      And Player 2 holds Survival Gear (AW 34)
      When Player 1 resolves the First Order Stormtrooper die on Count Dooku
      And Player 2 declines Count Dooku
      Then Count Dooku has 2 damage

    Scenario: Darth Vader
      Given Player 1 has Darth Vader (AW 10)
      And Player 2 holds Survival Gear (AW 34)
      When Player 1 activates Darth Vader
      And Player 1 declines Darth Vader
      Then Player 2 holds 1 card

    Scenario: Jango Fett
      Given Player 1 has Hired Gun (AW 47)
      And Player 2 has Jango Fett (AW 21)
      When Player 1 activates Hired Gun
      And Player 2 declines Jango Fett
      Then Jango Fett is ready

  @id:implied-yes @after:use @see:answers
  Rule: A choice that says yes to a "may"
    A `choose` also says yes to the "may" that leads to it, and there is then no `use`. Put
    `"every_choice": true` in `hello` to be sent one.

    Scenario: Count Dooku
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Count Dooku (AW 9)
      And Player 2 holds Survival Gear (AW 34) and DH-17 Blaster Pistol (AW 54)
      When Player 1 resolves the First Order Stormtrooper die on Count Dooku
      And Player 2 chooses DH-17 Blaster Pistol for Count Dooku
      Then Count Dooku has 1 damage

    Scenario: Jabba the Hutt
      Given Player 1 has Jabba the Hutt (AW 20)
      And Player 2 has Hired Gun (AW 47)
      And the Hired Gun die shows 1 disrupt
      When Player 1 activates Jabba the Hutt
      And Player 1 chooses the Hired Gun die for Jabba the Hutt
      And the Hired Gun die rolls 1 resource
      Then the Hired Gun die shows 1 resource

  @id:forced @after:use @after:play-choices @see:common-mistranslations
  Rule: A forced choice, which is left out
    Where each choice of a resolution has one option, a move may have no answer for them. Make them
    yourself, or put `"every_choice": true` in `hello` to be sent them.

    Scenario: Count Dooku with one card
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Count Dooku (AW 9)
      And Player 2 holds Survival Gear (AW 34)
      When Player 1 resolves the First Order Stormtrooper die on Count Dooku
      And Player 2 uses Count Dooku
      Then Count Dooku has 1 damage

    Scenario: Darth Vader against one card
      Given Player 1 has Darth Vader (AW 10)
      And Player 2 holds Survival Gear (AW 34)
      When Player 1 activates Darth Vader
      And Player 1 uses Darth Vader
      Then Player 2 holds 0 cards

    Scenario: He Doesn't Like You with a die each
      Given Player 1 has Hired Gun (AW 47)
      And the Hired Gun die shows 1 disrupt
      And Player 1 holds He Doesn't Like You (AW 97)
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 plays He Doesn't Like You
      Then the First Order Stormtrooper die is on its card

    Scenario: Electroshock with one die
      Given Player 1 has Hired Gun (AW 47)
      And Player 1 holds Electroshock (AW 159)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 plays Electroshock
      Then the First Order Stormtrooper die is on its card

  @id:keyword @after:use @see:answers
  Rule: An answer with a `keyword`
    For a keyword's ability, `source` is the card that has it and `keyword` is its name in small letters.

    Scenario: Guardian
      Given Player 1 has Rebel Trooper (AW 30)
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 activates Rebel Trooper
      And Player 1 uses Guardian on Rebel Trooper, choosing the First Order Stormtrooper die
      Then Rebel Trooper has 2 damage

    Scenario: Redeploy
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has 2 copies of Hired Gun (AW 47)
      And the first Hired Gun has 8 damage
      And Holdout Blaster (AW 63) is attached to the first Hired Gun
      When Player 1 resolves the First Order Stormtrooper die on the first Hired Gun
      And Player 2 uses Redeploy on Holdout Blaster, choosing the second Hired Gun
      Then Holdout Blaster is attached to the second Hired Gun

  @id:order @after:use @after:roll @see:answers
  Rule: An `order` answer
    The ability of `first` resolves before that of `then`. Each is an object with a `source` and a `keyword`.

    Scenario: Jango Fett before Jabba the Hutt
      Given Player 1 has Jabba the Hutt (AW 20)
      And Player 2 has Jango Fett (AW 21)
      When Player 1 activates Jabba the Hutt
      And Player 1 puts Jango Fett before Jabba the Hutt
      And Player 2 uses Jango Fett
      And the Jango Fett die rolls 2 ranged
      And Player 1 uses Jabba the Hutt, choosing the Jango Fett die
      And the Jango Fett die rolls 1 resource
      Then the Jango Fett die shows 1 resource

    Scenario: The second Tusken Raider before the first
      Given Player 1 has 2 copies of Tusken Raider (AW 22)
      And Player 1 holds Squad Tactics (AW 143), Survival Gear (AW 34) and DH-17 Blaster Pistol (AW 54)
      And Player 2 has Hired Gun (AW 47)
      When Player 1 plays Squad Tactics, choosing the first Tusken Raider and the second Tusken Raider
      And the first Tusken Raider die rolls 3 melee costing 1
      And the second Tusken Raider die rolls 1 resource
      And Player 1 puts the second Tusken Raider before the first Tusken Raider
      And Player 1 uses the second Tusken Raider, choosing Survival Gear, then the second Tusken Raider die
      And Player 1 uses the first Tusken Raider, choosing DH-17 Blaster Pistol, then the first Tusken Raider die
      And Player 1 chooses Hired Gun for the first Tusken Raider die
      Then Hired Gun has 3 damage

  @id:action @after:table @see:moves
  Rule: An `action` move
    `card` is the id of the card with the action, and `number` counts its actions from 1.

    Scenario: Underworld Connections
      Given Player 1 has Underworld Connections (AW 101)
      When Player 1 takes the action on Underworld Connections
      Then Player 1 has 1 resource

    Scenario: Hunker Down
      Given Player 1 has Hired Gun (AW 47)
      And Hunker Down (AW 164) is attached to Hired Gun
      When Player 1 takes the action on Hunker Down
      Then Hired Gun has 1 shield

    Scenario: Backup Muscle
      Given Player 1 has Backup Muscle (AW 99)
      And Backup Muscle has 3 damage
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 takes the action on Backup Muscle, choosing First Order Stormtrooper
      Then First Order Stormtrooper has 1 damage

  @id:power-action @after:action @see:moves
  Rule: An `action` move with `power`
    `number` counts from 1 among the card's actions of that kind, power or plain.

    Scenario: The second of two
      Given Player 1 has Home One (RES 65) and Z-95 Headhunter (EaW 56)
      When Player 1 takes the first power action on Home One
      And Player 2 passes
      And Player 1 takes the second power action on Home One
      Then Z-95 Headhunter is in play
      And it is Player 2's turn

    Scenario: Theed Royal Palace
      Given Player 1 has Hired Gun (AW 47)
      And the battlefield is Theed Royal Palace (AtG 159)
      And the Hired Gun die shows blank
      When Player 1 takes the power action on Theed Royal Palace, choosing the Hired Gun die
      Then Player 1 has 1 resource

  @id:claim-choices @after:claim @after:choices @see:answers
  Rule: The `choices` of a `claim` move
    They say yes to the Claim ability, and stand for a `choose` answer with the battlefield as `source`.

    Scenario: Echo Base
      Given the battlefield is Echo Base (AW 166)
      And Player 1 has First Order Stormtrooper (AW 2)
      When Player 1 claims the battlefield, choosing First Order Stormtrooper
      Then First Order Stormtrooper has 1 shield

    Scenario: Frozen Wastes
      Given the battlefield is Frozen Wastes (AW 168)
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 claims the battlefield, choosing the First Order Stormtrooper die
      Then the First Order Stormtrooper die is on its card

  @id:option @after:choose @after:play @see:answers
  Rule: An `option` as a choice
    `option` counts the branches of the card's text from 1.

    Scenario: Abandon All Hope
      Given Player 1 holds Abandon All Hope (AW 79)
      And Player 1 has 2 resources
      And Player 2 holds 3 cards
      And Player 2 has 2 resources
      When Player 1 plays Abandon All Hope
      And Player 2 chooses the first option for Abandon All Hope
      Then Player 2 holds 3 cards
      And Player 2 has 0 resources

    Scenario: Luke Skywalker's Lightsaber
      Given Player 1 has Hired Gun (AW 47)
      And Luke Skywalker's Lightsaber (AW 41) is attached to Hired Gun
      And the Luke Skywalker's Lightsaber die shows special
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 resolves the Luke Skywalker's Lightsaber die, choosing the first option, then Hired Gun
      Then Hired Gun has 2 shields

    Scenario: Padmé Amidala
      Given Player 1 has Padme Amidala (AW 48)
      And the Padme Amidala die shows special
      And Player 1 has 1 resource
      When Player 1 resolves the Padme Amidala die, choosing the first option
      Then Player 2's discard pile has 1 card

  @id:number @after:play-choices @see:answers
  Rule: A `number` as a choice
    `number` is the amount itself, and not an index. A resolution's choices come in the order of the text.

    Scenario: Riposte
      Given Player 1 has Hired Gun (AW 47)
      And Hired Gun has 3 shields
      And Player 1 holds Riposte (AW 121)
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 plays Riposte, choosing Hired Gun, then 2, then First Order Stormtrooper
      Then First Order Stormtrooper has 2 damage

    Scenario: Draw Attention
      Given Player 1 has Hired Gun (AW 47) and First Order Stormtrooper (AW 2)
      And Hired Gun has 3 damage
      And Player 1 holds Draw Attention (AW 128)
      When Player 1 plays Draw Attention, choosing 1, then Hired Gun, then First Order Stormtrooper
      Then First Order Stormtrooper has 1 damage

  @id:player-choice @after:play-choices @after:action @after:deck-order @see:answers
  Rule: A `player` as a choice
    `player` is that player's number, from 1. It also stands for their deck.

    Scenario: Jedi Council
      Given Player 1 has Jedi Council (AW 123)
      And Player 2's deck starts with Survival Gear (AW 34) and DH-17 Blaster Pistol (AW 54)
      When Player 1 takes the action on Jedi Council, choosing Player 2, then DH-17 Blaster Pistol
      Then DH-17 Blaster Pistol is in Player 2's discard pile

    Scenario: Pulling the Strings
      Given Player 1 holds Pulling the Strings (AW 87)
      And Player 2's deck starts with Hunting Rifle (LEG 73), Survival Gear (AW 34) and Overkill (SoR 33)
      When Player 1 plays Pulling the Strings, choosing Player 2, then Overkill and Survival Gear, then Hunting Rifle
      Then Player 2's deck starts with Overkill and Survival Gear

  @id:word @after:play-choices @after:action @after:choose @see:answers
  Rule: A `word` as a choice
    `word` is a symbol, color, subtype or the like, in small letters.

    Scenario: C-3PO
      Given Player 1 has First Order Stormtrooper (AW 2) and C-3PO (SoR 30)
      And the First Order Stormtrooper die shows 2 ranged
      And the C-3PO die shows blank
      When Player 1 takes the action on C-3PO, choosing the First Order Stormtrooper die
      And Player 1 chooses shield, then First Order Stormtrooper for the First Order Stormtrooper die
      Then First Order Stormtrooper has 2 shields

    Scenario: Force Misdirection
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      And Player 1 holds Force Misdirection (AW 116)
      And Player 1 has 1 resource
      And Player 2 has Wookiee Warrior (EaW 41)
      And the Wookiee Warrior die shows 2 melee costing 1
      When Player 1 plays Force Misdirection, choosing melee
      Then the Wookiee Warrior die is on its card

  @id:replacing-choice @after:replacing @after:claim-choices @see:answers
  Rule: `replacing` as a choice
    When an effect plays an upgrade, the choices are the card, its host, and then any upgrade that
    it replaces, as `{"replacing": ID}`.

    Scenario: Imperial Armory
      Given the battlefield is Imperial Armory (AW 169)
      And Player 1 has Hired Gun (AW 47)
      And DH-17 Blaster Pistol (AW 54) is attached to Hired Gun
      And Player 1 holds Survival Gear (AW 34)
      And Player 1 has 1 resource
      When Player 1 claims the battlefield, choosing Survival Gear, then Hired Gun, then replacing DH-17 Blaster Pistol
      Then DH-17 Blaster Pistol is in Player 1's discard pile

  @id:as @after:choices @see:moves
  Rule: A die resolved `as` another symbol
    `as` is the symbol that a card lets the die be resolved as, or null for the one that it shows.

    Scenario: Luke Skywalker
      Given Player 1 has Luke Skywalker (WotF 56)
      And the Luke Skywalker die shows 2 shield
      And Player 2 has Hired Gun (AW 47)
      When Player 1 resolves the Luke Skywalker die as melee on Hired Gun
      Then Hired Gun has 2 damage

    Scenario: Mortar Team
      Given Player 1 has Mortar Team (LEG 42)
      And the Mortar Team die shows 2 indirect
      And Player 2 has Hired Gun (AW 47) and Death Trooper (SoR 1)
      When Player 1 resolves the Mortar Team die as ranged on Hired Gun
      Then Hired Gun has 2 damage

  @id:traits @after:table @see:traits
  Rule: A `traits` request
    Reply with a row for each id in `of`. Its `traits` are in small letters, and include the type.

    Scenario: A character
      Given Player 1 has First Order Stormtrooper (AW 2)
      Then First Order Stormtrooper is red, villain and a character

  @id:non-ascii-reply @after:traits @after:non-ascii @see:traits
  Rule: A title in a reply that is not ASCII
    Give a title just as the request's facts have it. Write UTF-8 or JSON's escapes, whatever the locale.

    Scenario: Chirrut Îmwe
      Given Player 1 has Chirrut Îmwe (SoR 35)
      Then Chirrut Îmwe is titled "Chirrut Îmwe"

  @id:view @after:table @see:view
  Rule: A `view` request
    The reply's field is `view`. It has no row for a card that the `player` cannot identify, and has
    null in that card's place in a hand or deck.

    Scenario: An opponent's hand
      Given Player 1 holds Survival Gear (AW 34)
      Then Player 2 cannot see Survival Gear
      And Player 2 can see that Player 1 holds 1 card

  @id:legality @after:table @see:legality
  Rule: A `legality` request
    Each list holds the reasons why that part is illegal, in the protocol's words. An empty list means legal.

    Scenario: Too many points
      Given Player 1 has 5 copies of First Order Stormtrooper (AW 2)
      Then Player 1's team is illegal because of points

  @id:legal-moves @after:pool @after:table @see:legal-moves @twist:listing
  Rule: A `moves` request
    List each move as it begins, with no choices. A `resolve` has one `die`, and each copy of a card
    in hand is listed.

    Scenario: A die and two copies in hand
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 1 holds 2 copies of DH-17 Blaster Pistol (AW 54)
      And Player 1 has 1 resource
      Then Player 1 has 1 resource
