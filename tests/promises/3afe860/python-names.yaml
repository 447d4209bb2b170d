# By module: its plain `names`, the `calls` that it takes, and its `classes`. `=...` marks a default.
destiny_engine.cards:
  names: BLANK
  calls:
    - text(facts, edition=..., *, as_printed=...)
    - summary(ref)
    - printed_summary(ref)
    - is_played(ref)
  classes:
    Unsupported: {names: ref}
destiny_engine.cards.kit:
  names: AMBUSH CHARM DETECT GUARDIAN PARALLEL_DIE PILOTING REDEPLOY RESILIENCE
  calls:
    - Definition(ref, text, is_printed=...)
    - card(ref, summary, *abilities)
    - printed(ref, summary, *abilities)
    - works_from(ability, *zones)
    - refers_to(*refs)
    - renew(cost)
    - modify(*traits)
    - team_up(points, listed)
    - on_play(effect, *, zones=...)
    - special(effect, *, zones=...)
    - claim(effect, *, zones=...)
    - action(effect, power=..., usable_by=..., *, zones=...)
    - power_action(effect)
    - action_for(players)
    - Condition(timing, event, when)
    - after(event, *when)
    - before(event, *when)
    - instead(event, *when)
    - cannot(event, *when)
    - ongoing(stat)
    - adds(stat, amount, to)
    - sets(stat, new, of)
    - grants_keyword(keyword, to)
    - grants_trait(trait, to)
    - is_this(do, card)
    - is_host(do, card)
    - is_attached_character(do, card)
    - is_mine(do, card)
    - is_you(do, player)
    - anyone(do, player)
    - controls_host(do, player)
    - only_if(met, *, zones=...)
    - only_on(*traits, where=...)
  classes:
    Definition: {names: ref text is_printed}
    Condition:
      names: timing event when
      calls:
        - one_or_more(effect)
destiny_engine.cards.when:
  calls:
    - this_card(do, event)
    - attached_character(do, event)
    - opposing_character(do, defeat)
    - about_you(do, event)
    - about_opponent(do, event)
    - this_die(do, event)
    - this_die_showing(test)
    - your_character_die(do, removal)
    - by_you(do, event)
    - by_opponent(do, event)
    - opponents_effect(do, event)
    - card_effect(do, event)
    - you_activate_this(do, activation)
    - you_activate_attached(do, activation)
    - you_play_this(do, play)
    - you_play(*traits)
    - you_play_on_this(*traits)
    - you_resolve(symbol)
    - action_phase(do, event)
    - upkeep_phase(do, event)
    - during_action_phase(do, _)
    - first_each_round(test)
    - end_of_turn(moment)
    - end_of_phase(moment)
    - end_of_round(moment)
destiny_engine.cards.phrases:
  names: NOT_DAMAGE
  calls:
    - other_dice(do, dice)
    - roll_die_of(do, card)
    - remove_this_die(do)
    - turn_one(do, dice, *symbols)
    - resolve_or_remove(do, die)
    - force_removal(do, count)
    - deal_two_unblockable(do)
    - deal_gap_between_hands(do, most)
    - take_the_hit(do, uniqueness)
    - shield_and_reroll(do, characters)
    - spend_from_this(do, resources)
    - spend_charm(do, characters, tokens=...)
    - is_on(do, title)
    - stays_in_play(card)
    - titles_differ(cards)
    - discard_this_from_play(do)
    - force_discard(do, player)
    - fetch(do, *traits)
    - deck_or_discard_pile(do)
    - set_aside_copies(do, ref, count=...)
    - carry_out(do, options, count=..., besides=...)
    - may_draw(do, _)
    - may_deal_one_indirect(do, _)
    - may_activate_this(do, _)
    - may_roll_this_die(do, _)
    - may_pay_for_elite(do, _)
destiny_engine.cards.idioms:
  names: NEEDS_BATTLEFIELD BLUE_AFTER_SETUP LASTS_THE_ROUND
  calls:
    - needs_spotted(*traits)
    - set_aside_instead(*conditions)
    - non_unique_on(title)
    - carries_one(*traits, as_character)
    - docks_with(title)
    - after_claiming_or_taking(effect)
destiny_engine.catalogue:
  names: EXAMPLES
  calls:
    - sets()
    - cards_in(set_code)
    - cards()
    - find(ref)
    - facts(ref)
    - parse_ref(text)
    - faces(card)
    - database_url(ref)
  classes:
    CardSet: {names: code name size database}
destiny_engine.facts:
  names: CardType Color Affiliation Rarity CharacterSubtype Subtype Trait Keyword Symbol CARD_TYPES
    DECK_TYPES COLORS AFFILIATIONS RARITIES CHARACTER_SUBTYPES SUBTYPES KEYWORDS SYMBOLS DAMAGE
    VALUELESS
  calls:
    - Side(symbol, value=..., modifier=..., cost=..., indirect_cost=...)
  classes:
    Side:
      names: symbol value modifier cost indirect_cost
      calls:
        - parse(text)
        - as_json()
    Facts:
      names: ref title type affiliation color rarity unique subtitle subtypes cost health points
        sides backs parallel_die reprint_of textless set_code number is_back original traits
destiny_engine.core.abilities:
  names: Effect Timing ListPart ANYWHERE
  calls:
    - Ability(*, zones=...)
    - Text(summary, abilities=...)
    - Trigger(timing, event, when, effect, once_for_all=..., *, zones=...)
    - Prohibition(event, when, *, zones=...)
    - Ongoing(stat, change, *, zones=...)
    - Standing(holds, effect, *, zones=...)
    - Action(effect, power=..., usable_by=..., *, zones=...)
    - OnPlay(effect, *, zones=...)
    - ClaimAbility(effect, *, zones=...)
    - HasKeyword(keyword, number=..., *, zones=...)
    - EntersWith(resources, *, zones=...)
    - Limit(count, subtype, *, zones=...)
    - Silence(cards, *, zones=...)
    - Borrow(borrower, lenders, *, zones=...)
    - Restriction(met, *, zones=...)
    - HostRestriction(traits, met, *, zones=...)
    - Modify(traits, *, zones=...)
    - Discount(amount, when, pay, *, zones=...)
    - Special(effect, *, zones=...)
    - XValue(value, *, zones=...)
    - ModifiesAny(fits, *, zones=...)
    - DieText(shape, *, zones=...)
    - Substitution(fits, symbols, becomes, value=..., *, zones=...)
    - RefersTo(refs, *, zones=...)
    - Requirement(part, met, *, zones=...)
    - Allowance(waives, fits, count=..., *, zones=...)
  classes:
    Ability: {names: zones}
    Text:
      names: summary abilities works_out_of_play keywords
      calls:
        - of_kind(kind)
    Trigger: {base: Ability, names: timing event when effect once_for_all}
    Prohibition: {base: Ability, names: event when}
    Ongoing: {base: Ability, names: stat change}
    Standing: {base: Ability, names: holds effect}
    Action: {base: Ability, names: effect power usable_by}
    OnPlay: {base: Ability, names: effect}
    ClaimAbility: {base: Ability, names: effect}
    HasKeyword: {base: Ability, names: keyword number}
    EntersWith: {base: Ability, names: resources}
    Limit: {base: Ability, names: count subtype}
    Silence: {base: Ability, names: cards}
    Borrow: {base: Ability, names: borrower lenders}
    Restriction: {base: Ability, names: met}
    HostRestriction: {base: Ability, names: traits met}
    Modify: {base: Ability, names: traits}
    Discount: {base: Ability, names: amount when pay}
    Special: {base: Ability, names: effect}
    XValue: {base: Ability, names: value}
    ModifiesAny: {base: Ability, names: fits}
    DieText: {base: Ability, names: shape}
    Substitution: {base: Ability, names: fits symbols becomes value}
    RefersTo: {base: Ability, names: refs}
    Requirement: {base: Ability, names: part met}
    Allowance: {base: Ability, names: waives fits count}
destiny_engine.core.actions:
  names: ACTIONS
  classes:
    Move: {names: player}
    PlayCard: {base: Move, names: card host replacing}
    Activate: {base: Move, names: card}
    Part: {names: die modifiers symbol}
    ResolveDice: {base: Move, names: parts asks_for_more}
    Reroll: {base: Move, names: card dice}
    UseAction: {base: Move, names: card action}
    Claim: {base: Move}
    Pass: {base: Move}
    DeclineExtraAction: {base: Move}
destiny_engine.core.building:
  calls:
    - team_points(card)
destiny_engine.core.context:
  names: Cause Span
  classes:
    Context: {}
destiny_engine.core.decisions:
  calls:
    - Refusal(rule, reason)
    - Option(number, label)
    - Replacing(upgrade)
  classes:
    Refusal: {names: rule reason}
    Option: {names: number label}
    Replacing: {names: upgrade}
destiny_engine.core.do:
  classes:
    Do:
      base: destiny_engine.core.context.Context
      names: hand_or_renewable game you author cause source host die resolution played free keyword
        source_ids occasion do this character this_dice players hand deck discard_pile cards
        my_cards their_cards characters my_characters their_characters dice my_dice their_dice
        unowned_dice has_battlefield spare_battlefields
      calls:
        - lasting(ability, until=...)
        - later(trigger, until=...)
        - compel(player, test)
        - gain_actions(count=..., player=..., then=...)
        - end_action_phase()
        - win_game()
        - lose_game()
        - take_battlefield(player=...)
        - switch_battlefield(card)
        - use_claim_ability(battlefield, *, optional=...)
        - use_action(card, action, *, free=...)
        - queue_action(card, *, free)
        - play(card, on=..., *, renew=..., wait=..., discount=..., free=..., ambush=..., spots=..., ignore_modify=...)
        - play_one(cards, on=..., *, optional=..., renew=..., wait=..., discount=..., free=..., ambush=..., spots=..., ignore_modify=...)
        - begin_play(play, wait)
        - playable(cards, on=..., *, renew=..., discount=..., free=..., ambush=..., spots=..., ignore_modify=...)
        - cost_of(card, player)
        - plays(card, on=..., *, renew=..., discount=..., free=..., ambush=..., spots=..., ignore_modify=...)
        - barred(play)
        - resolvable(dice, *showing, as_if=..., bonus=..., fixed_value=..., unblockable=..., free=..., unmodified=..., against=..., afterwards=...)
        - resolve(die, *showing, as_if=..., bonus=..., fixed_value=..., unblockable=..., free=..., unmodified=..., against=..., afterwards=...)
        - resolve_one(dice, *showing, as_if=..., bonus=..., fixed_value=..., unblockable=..., free=..., unmodified=..., against=..., afterwards=...)
        - may_resolve(die, *, bonus=..., fixed_value=..., unblockable=..., free=..., unmodified=..., against=..., afterwards=...)
        - resolve_many(dice, most=..., *, same_symbol=..., symbol=..., bonus=..., fixed_value=..., unblockable=..., free=..., unmodified=..., against=..., afterwards=...)
        - resolve_side(card)
        - use_special(card)
        - use_one_of(abilities)
        - reroll_instead()
        - readings(die, symbol)
        - attempts(die, as_if=..., modifiers=..., side=..., *, bonus=..., fixed_value=..., unblockable=..., free=..., unmodified=..., against=..., afterwards=...)
        - ways(die, showing=..., as_if=..., modifiers=..., side=..., *, bonus=..., fixed_value=..., unblockable=..., free=..., unmodified=..., against=..., afterwards=...)
        - obstacle(way)
        - resolve_one_way(ways, *, usual=...)
        - targets(rule)
        - exhaust(cards)
        - may_exhaust(able=...)
        - ready(cards)
        - activate(cards)
        - activate_for_dice(cards)
        - activatable(cards)
        - draw(count=..., player=...)
        - discard(cards, *, reason=...)
        - discardable(cards)
        - discard_top(count, player=...)
        - discard_at_random(count, player)
        - set_aside(cards)
        - return_to_hand(cards)
        - put_on_top(cards)
        - put_on_bottom(cards)
        - stack(cards, under)
        - shuffle(player=...)
        - shuffle_in(cards, player=...)
        - reveal(cards)
        - detect(cards)
        - look_at(cards)
        - search(*traits)
        - put_into_play(cards, host=..., *, controller=..., exhausted=...)
        - counts_as(host, upgrade)
        - hosts_for(upgrade, player=...)
        - is_host_for(upgrade, card, player)
        - move(card, host)
        - become(card, type, host=...)
        - flip(card, dice=...)
        - take_control(card)
        - strip(card, cause, reason=...)
        - roll(dice, pool=...)
        - roll_spare(ref, count=...)
        - reroll(dice)
        - turn(dice, *symbols, value=...)
        - faces(die, *symbols, value=...)
        - remove(dice)
        - hold(dice)
        - give_dice(dice, card)
        - add_die(card)
        - make_elite(card)
        - lose_elite(card)
        - gain(amount, player=...)
        - lose(amount, player=...)
        - spend(amount)
        - may_spend(amount)
        - take(amount, giver, taker=...)
        - deal(cards, amount, *, unblockable=...)
        - hit(shares, symbol=..., unblockable=..., resolution=...)
        - distribute(amount, player, symbol=..., unblockable=..., resolution=...)
        - deal_indirect(amount, player, unblockable=..., resolution=...)
        - defeat(cards, *, by_damage=...)
        - heal(cards, amount)
        - give_shields(cards, amount)
        - distribute_shields(amount, characters)
        - remove_shields(cards, amount=...)
        - has_room_for_shields(card)
        - move_shields(amount, giver, taker)
        - move_damage(amount, giver, taker)
        - place(card, *, damage=..., resources=..., charm=...)
        - may(able=..., *, leads_to=..., rule=...)
        - choose(options, *, rule=...)
        - may_choose(options, able=..., *, rule=...)
        - choose_some(options, least=..., most=..., *, valid=..., ordered=..., usual=..., rule=..., count_rule=...)
        - choose_cards(options, least=..., most=..., *, rule=...)
        - choose_dice(options, least=..., most=..., *, rule=..., count_rule=...)
        - choose_number(most, least=...)
        - choose_any_number(likely)
        - choose_options(*labels, count=..., besides=...)
        - either(first, second)
        - opponent()
        - player()
        - at_random(cards, count=...)
        - of_card(card, player=..., keyword=..., cause=...)
        - of_die(die, player)
        - acting(player)
        - afresh()
        - says(switch, outcome)
        - spare_dice(ref)
        - spot(*traits)
        - history(kind, span=...)
        - last_turn(kind, *players)
destiny_engine.core.events:
  calls:
    - Activated(by, card, rolled=...)
  classes:
    AboutToAct: {base: Event, names: player}
    Acted: {base: Boundary, names: move}
    ActionGained: {base: Event, names: extra}
    Activated: {base: CardEvent, names: rolled}
    BattlefieldChosen: {base: Event, names: card}
    BattlefieldSwitched: {base: BattlefieldChosen}
    BattlefieldTaken: {base: Event, names: by_claiming player}
    Boundary: {base: Event}
    CardEvent: {base: Event, names: card}
    Claimed: {base: Event, names: player}
    ControlTaken: {base: CardEvent, names: player}
    Dealt: {base: Event, names: shielded card amount symbol unblockable resolution shields}
    Declared: {base: Event, names: play}
    Defeated: {base: CardEvent, names: by_damage controller dice}
    Detected: {base: Revealed}
    DieEvent: {base: Event, names: die}
    Discarded: {base: Relocated}
    Drawn: {base: Relocated}
    EffectLeft: {base: Event}
    EnteredPlay: {base: Relocated, names: controller exhausted}
    Event:
      names: by cancelled counts_as_done turn action rule story mechanic game actor author
      calls:
        - cancel()
        - possible()
    EventResolved: {base: Event, names: play}
    Exhausted: {base: CardEvent}
    Flipped: {base: CardEvent, names: dice}
    Gained: {base: Event, names: player amount resources}
    HandDrawn: {base: Event, names: player}
    Healed: {base: Event, names: card amount shields}
    Held: {base: DieEvent, names: holder}
    IndirectDealt: {base: Event, names: player amount}
    Lost: {base: Event, names: player amount resources}
    Matched: {base: DieEvent, names: card}
    Moved: {base: CardEvent, names: host}
    Note: {base: Event, names: text cites}
    PhaseBegan: {base: Boundary, names: phase}
    PhaseCutShort: {base: Event}
    PhaseEnded: {base: Boundary, names: phase}
    Piloted: {base: CardEvent, names: pilot}
    Played:
      base: Event
      names: card host replacing discount free renewed ambush spots ignore_modify cost origin
        last_in_hand player
    PowerActionUsed: {base: Event, names: card}
    Readied: {base: CardEvent}
    Relocated: {base: CardEvent, names: to on_top host reason origin holder last_in_hand}
    Removed: {base: DieEvent, names: pool value}
    Resolved:
      base: DieEvent
      names: side symbol pool modifiers bonus fixed_value unblockable free unmodified against
        afterwards effect value targets dice sides
    Returned: {base: DieEvent}
    Revealed: {base: Seen}
    RollOff: {base: Event}
    Rolled: {base: DieEvent, names: pool reroll}
    RoundEnded: {base: Boundary}
    Seen: {base: CardEvent, names: viewers origin}
    SetupEnded: {base: Event}
    ShieldsGained: {base: Event, names: stops_at_limit card amount shields}
    ShieldsRemoved: {base: Event, names: card amount shields}
    Shuffled: {base: Event, names: player}
    Spent: {base: Event, names: player amount resources}
    StandInDefeated: {base: Defeated}
    Taken:
      base: Event
      names: shielded card amount symbol unblockable resolution shields
      calls:
        - block(amount)
    TokensChanged: {base: Event, names: token card amount shields}
    TurnEnded: {base: Boundary}
    Turned: {base: DieEvent, names: face}
    TypeChanged: {base: CardEvent, names: type}
destiny_engine.core.game:
  classes:
    Game:
      names: battlefield cards clock effects happen phase resolving round turn turns edition format
        says everyone seats players dice in_play characters battlefield_controller winners history
        arbiter player_to_act
      calls:
        - players_from(first)
        - player_after(player)
        - stat(stat, subject, value)
destiny_engine.core.selections:
  classes:
    Selection:
      calls:
        - where(test)
        - that(*traits)
        - any_of(*traits)
        - without(*traits)
        - titled(*titles)
        - printed_as(ref)
        - other_than(*others)
        - of(player)
        - plus(others)
        - first(count)
    Cards: {base: Selection, names: ready exhausted upgrades dice}
    Dice:
      base: Selection
      names: in_pool on_card value symbols
      calls:
        - showing(*symbols)
destiny_engine.core.state:
  names: Zone Place Token
  classes:
    Player:
      names: game id resources hand deck discard_pile pool shown has_claimed has_replaced eliminated
        cards characters aside defeated hand_size opponents side
      calls:
        - opposes(other)
        - pile(zone)
    Card:
      names: game id order facts type owner controller zone other_face bought_dice host attachments
        dice damage shields resources charm exhausted defeated detected facedown piloting
        being_defeated elite_by_effect used_actions instance title in_play is_character ready traits
        keywords cost health remaining_health shield_limit points starting_points elite upgrades
        downgrades stacked all_dice pilots first_face
      calls:
        - has(*traits)
        - titled(*titles)
    Die:
      names: game id facts origin owner card place pool holder face side symbol value controller
        traits character
      calls:
        - spare(id, facts, owner)
        - has(*traits)
        - titled(*titles)
destiny_engine.core.stats:
  names: TRAITS KEYWORDS HEALTH SHIELD_LIMIT UPGRADE_LIMIT DOWNGRADE_LIMIT ELITE ASSIGNING_ORDER
    STANDS_IN VALUE TARGETS DAMAGE_DEALT COST LOWEST_COST UNRESTRICTED AMBUSH HAND_SIZE INCOME
    FORFEITS DUTIES POINTS MIXES COPY_LIMIT BATTLEFIELDS
  calls:
    - Stat(meaning)
  classes:
    Stat: {names: meaning}
destiny_engine.core.verbs.done:
  names: Some
  calls:
    - listed(some)
    - Done(complete, items=..., amount=..., value=...)
  classes:
    Done:
      names: complete items amount value
      calls:
        - at_least(count)
destiny_engine.protocol.server:
  names: NAME
  calls:
    - handle(request)
destiny_steps.story:
  calls:
    - tell(script, edition)
destiny_rules.site.generate:
  calls:
    - generate(root)
  classes:
    Site: {names: files export nav extra faults book}
destiny_rules.pytest_plugin: {}
