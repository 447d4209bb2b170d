# What a card can have or do, and the rules that then govern it. Its page shows these as headings.
#
# An aspect holds for a card if any one of its tests does:
#   uses  words of the card language in its code, or in the words that its code is built on
#   has   a class of ability that its text has
#   says  a pattern in its summary, in any case
#   die   a symbol on its die, or modifier, cost, indirect cost, X, no symbol, any
#   is    a trait, or two-faced, can be elite, negative points
# With `only`, the card must have one of those traits too. List the likeliest rule first.

# Keywords
Ambush:
  says: \bambush\b
  rules: [ambush.extra-action, extra-actions.use-or-lose, extra-actions.wait-for-triggers, claim.no-extra-actions, keywords.no-stacking]
Guardian:
  says: \bguardian\b
  rules: [guardian.take-damage-remove-die, guardian.timing, guardian.damage-symbols, guardian.who-chooses, keywords.no-stacking]
Guardian with a number:
  says: \bguardian \d
  rules: [guardian.number]
Redeploy:
  says: \bredeploy\b
  rules: [redeploy.move-on-defeat, redeploy.die-leaves-pool, redeploy.ignores-restrictions, redeploy.not-to-dying-character, move.attachments-to-full]
Charm:
  says: \bcharm\b
  rules: [charm.place-token, charm.controller-must-activate, charm.tokens-shared]
Detect:
  says: \bdetect
  rules: [detect.reveal-random, detect.number, detect.until-phase-ends, detected.revealed-by-detect, detected.still-usable, detected.ends]
Modify:
  uses: [modify]
  rules: [modify.eligible-host, modify.type-must-match, modify.not-a-play-restriction, modify.limit-three]
Piloting:
  says: \bpilot(ing|ed)\b
  uses: [Card.pilots, Piloted]
  rules: [piloting.activate-vehicle, piloting.exhausted-vehicle, piloting.several-pilots, piloting.one-vehicle, piloting.ends-with-round, piloting.vehicle-leaves, piloting.pilots-leave]
Renew:
  says: \brenew
  rules: [renew.play-from-discard, renew.event-set-aside, renew.any-chance-to-play, renew.not-from-named-area, renew.counts-as-cost]
Resilience:
  says: \bresilience\b
  rules: [resilience.one-die-per-action, resilience.resolver-chooses, resilience.separate-actions]
Team Up:
  uses: [team_up]
  rules: [team-up.lowers-points, team.include-restrictions]
A parallel die:
  uses: [PARALLEL_DIE]
  rules: [parallel-die.borrowed-die]
Giving or losing a keyword:
  uses: [grants_keyword, Card.keywords]
  rules: [keywords.no-stacking, keywords.loss-is-total]

# Kinds of ability
Power actions:
  uses: [power_action, PowerActionUsed]
  rules: [power-action.once-per-round, power-action.per-card, power-action.survives-control-change, passing.empty-action]
Action abilities:
  uses: [action, action_for, action_if]
  rules: [card-action.follow-text, in-play.abilities-usable, passing.empty-action, passing.idle-card-is-pass]
Claim abilities:
  uses: [claim, Claimed, do.claim_battlefield, do.use_claim_ability]
  rules: [claim.use-ability, claim.ability-optional, claim.order-of-control-and-ability, claim.already-controlled, claim.once-per-round, claim.auto-pass]
Special abilities:
  uses: [special]
  rules: [special.uses-card-ability, abilities.special-mandatory, special.several-in-one-action, special.choose-among-several, special.own-card-only, inherent.work-without-card, value.blank-and-special-zero]
A special that rerolls its die:
  uses: [do.reroll_instead]
  rules: [special.reroll-not-twice, resolve-dice.once-per-action]
“Before” abilities:
  says: \bbefore\b
  rules: [before-abilities.interrupt, triggered.resolves-on-condition, simultaneous.own-order, simultaneous.between-players]
“After” abilities:
  says: \bafter\b
  rules: [after-abilities.follow-trigger, triggered.resolves-on-condition, after-abilities.wait-for-whole-ability, triggered.independent-of-source, simultaneous.own-order, simultaneous.between-players, claim.abilities-still-work]
Replacement effects:
  uses: [instead]
  says: \bwould\b
  rules: [replacement.original-never-happens, replacement.would-be-first, replacement.only-one-applies, replacement.own-order, replacement.can-trigger]
Ongoing abilities:
  has: [Ongoing]
  rules: [ongoing-abilities.always-on, out-of-play.abilities-inactive]
Effects that last:
  uses: [do.lasting]
  rules: [effects.duration, delayed-effects.event-discarded]
Delayed effects:
  uses: [do.later]
  rules: [delayed-effects.happen-later, delayed-effects.event-discarded]
Working from out of play:
  uses: [works_from]
  rules: [abilities.from-out-of-play, limbo.event-while-resolving]
“After setup”:
  uses: [SetupEnded]
  rules: [setup.after-setup-abilities, setup.steps-in-order]

# Words
“Then”:
  says: \bthen\b
  rules: [then.needs-full-resolution, then.failure-ends-ability, then.after-may]
Doing one thing “to” do another:
  says: \b(deal|discard|exhaust|give|pay|remove|spend)\b[^.:]*\bto (activate|deal|discard|draw|gain|give|heal|make|move|play|ready|remove|reroll|resolve|roll|take|turn)\b
  rules: [edge.too-few-to-choose]
“May”:
  says: \bmay\b
  rules: [abilities.may-is-optional]
“Cannot”:
  says: \bcannot\b
  uses: [cannot]
  rules: [negative-effects.cannot-wins, golden-rule.card-wins]
A choice of effects:
  uses: [do.either]
  rules: [choose-either.empty-option, choose-either.resolve-fully, choose-either.opponent-too]
“Any number” and “up to”:
  says: \bany number\b|\bup to\b
  rules: [choose-target.any-number-zero, edge.up-to-bounds, choose-target.simultaneous]
Choosing a target:
  uses: [do.choose, do.choose_cards, do.choose_dice, do.deal_to_one]
  rules: [choose-target.must-be-valid, choose-target.none-valid, abilities.as-much-as-possible]
Spotting:
  says: \bspot
  rules: [spotting.must-have-in-play, spotting.failure-does-nothing, spotting.not-opponents]
A play restriction:
  uses: [only_if]
  rules: [play-restrictions.only]
A restriction on its host:
  uses: [only_on]
  rules: [play-restrictions.color-character, play-restrictions.checked-once, move.ignores-restrictions]
A limit for each character:
  uses: [Limit]
  rules: [limits.per-character, limits.discard-excess]
Naming another card:
  uses: [Cards.titled, Card.titled, Dice.titled, Die.titled, refers_to]
  rules: [card-titles.any-version, card-titles.specific-printing, subtitle.tells-versions-apart]
Copies:
  says: \bcop(y|ies)\b
  rules: [copy.same-title, self-reference.copies-any-type]
Choosing a subtype:
  uses: [CHARACTER_SUBTYPES]
  rules: [choosing-subtypes.fixed-list]
Gaining a trait:
  uses: [grants_trait]
  rules: [dice.share-card-traits, card-subtypes.no-duplicates, edge.gained-subtype-meets-a-condition]

# Dice
Removing dice:
  uses: [do.remove, Removed]
  rules: [removing-dice.back-to-card, removing-dice.pool-only, removing-dice.unresolvable-counts, showing.includes-modifiers, dice-pool.manipulable, resilience.one-die-per-action]
Turning dice:
  uses: [do.turn, Turned]
  rules: [turn-die.must-change-side, turn-die.identical-side, turn-die.new-side-shows, dice-pool.manipulable]
Rolling and rerolling dice:
  uses: [do.reroll, do.roll, Rolled]
  rules: [rolling.includes-rerolls, dice-pool.manipulable, dice-on-cards.inactive]
Resolving dice through a card:
  uses: [do.resolve, do.resolve_one, do.resolve_many, do.may_resolve]
  rules: [through-cards.pay-cost, through-cards.no-lone-modifier, through-cards.modifiers-need-multiple, through-cards.normal-effect, through-cards.either-pool, resolve-dice.opponents-die, through-cards.after-abilities-wait, special.value-fixed]
When a die is resolved:
  says: \b(after|before)\b[^.,]*\bresolve
  rules: [resolve-dice.one-at-a-time, modifier.adds-value, edge.each-die-triggers]
What a die shows:
  uses: [Dice.showing, Dice.not_showing, Dice.symbols, Die.symbol]
  rules: [showing.includes-modifiers, showing.faceup-in-pool]
Dice that show damage:
  uses: [DAMAGE]
  rules: [showing.damage-kinds]
A die's value:
  uses: [Die.value, Dice.value, Dice.valued, Dice.with_value, Done.value, stats.VALUE]
  rules: [value.blank-and-special-zero, value.number-on-side, special.value-fixed, blank.value-fixed]
Combined value:
  says: \bcombined\b
  uses: [Dice.value]
  rules: [combined-value.sum]
Character dice:
  says: \bcharacter (die|dice)\b
  rules: [character-die.not-upgrade-dice, character-die.matches-character]
Set-aside dice and cards:
  uses: [do.roll_spare, do.spare_dice, refers_to, BringsAside]
  rules: [set-aside.referenced, set-aside.extra-dice, inherent.work-without-card]
Being elite:
  says: \belite\b
  rules: [elite.two-or-more-dice, elite.gains-set-aside-die, elite.needs-spare-die, point-value.fixed-in-game]
Diceless cards:
  uses: [Cards.diceless]
  rules: [diceless.no-matching-die]

# Damage and shields
Dealing damage:
  uses: [do.deal, do.deal_to_one]
  rules: [damage.untyped-by-default, shields.must-block, damage.excess-ignored, damage.zero-is-none]
Indirect and distributed damage:
  uses: [do.deal_indirect, do.share_out, IndirectDealt]
  rules: [indirect.opponent-distributes, damage.distribute-cap, damage.distribute-simultaneous, damage.distribute-overflow, edge.distributed-damage-blockable]
Unblockable damage:
  says: \bunblockable\b
  rules: [unblockable.ignores-shields, unblockable.ignores-card-blocks, unblockable.covers-modifiers]
Damage dealt and taken:
  uses: [Dealt, Taken]
  rules: [taking-damage.blocked-still-dealt, taking-damage.tokens-placed, damage.separate-per-die, move.damage-not-taken]
Blocking damage:
  uses: [Taken.block]
  rules: [shields.order-with-other-blocks, unblockable.ignores-card-blocks]
Moving damage:
  uses: [do.move_damage, do.shift_damage]
  rules: [move.damage-ignores-shields, move.damage-not-taken, move.damage-cap, move.somewhere-else]
Healing:
  uses: [do.heal, Healed]
  rules: [heal.removes-damage, heal.excess-ignored, heal.none-removed]
Giving shields:
  uses: [do.give_shields, do.distribute_shields, ShieldsGained]
  rules: [shields.limit-three, shields.block-one-each]
Removing shields:
  uses: [do.remove_shields, ShieldsRemoved]
  rules: [edge.all-shields-then, move.shields-count-as-removed]
Moving shields:
  uses: [do.move_shields]
  rules: [move.shields-to-full, move.shields-count-as-gained, move.shields-count-as-removed]
The shield limit:
  uses: [stats.SHIELD_LIMIT]
  rules: [shields.limit-can-change]
Health:
  uses: [Card.health, Card.remaining_health, stats.HEALTH]
  rules: [health.means-total, remaining-health.health-minus-damage, damage.defeats-at-health]
Defeat:
  uses: [Defeated, do.defeat]
  rules: [defeated.leaves-with-dice, defeated.upgrades-discarded, defeated.other-exits, replacement.original-never-happens, winning.no-characters]
Defeated characters:
  uses: [Player.defeated]
  rules: [defeated.returned-not-defeated, set-aside.defeated-and-unused]

# Cards
Activating through a card:
  uses: [do.activate, do.activate_for_dice]
  rules: [activate.not-exhausted, activate.pool-dice-stay, activate.diceless-support, after-abilities.wait-for-whole-ability]
Readying:
  uses: [do.ready, Readied]
  rules: [ready.readying, ready.not-twice, activate.pool-dice-stay]
Exhausting:
  uses: [do.exhaust, do.may_exhaust]
  rules: [exhausted.not-twice, exhausted.exhausting, upkeep.ready]
Exhausting an upgrade:
  uses: [do.exhaust, do.may_exhaust]
  only: [upgrade]
  rules: [upgrades.do-not-exhaust-with-host, ready.upgrades-exhaust-by-effect]
Playing a card through a card:
  uses: [do.play, do.play_one, do.play_on]
  rules: [play-card.cannot-afford, play-restrictions.only, play-card.waits-in-queue, edge.replace-through-effect, ambush.extra-action, renew.not-from-named-area]
Cards that are free:
  says: \bfor free\b
  rules: [free.no-cost]
Changing a cost:
  uses: [stats.COST, Discount, costs_less]
  says: \bfor \d less\b|\bcosts? \d (less|more)\b
  rules: [decreases.temporary, increases.temporary, play-card.discounts-count, play-card.apply-modifiers]
The cheapest card:
  says: \bcheapest\b
  rules: [cheapest.lowest-cost, cheapest.modified-cost]
Entering play:
  uses: [do.put_into_play, EnteredPlay]
  rules: [in-play.enters-play, in-play.new-instance, uniqueness.discard-duplicate]
Leaving play:
  uses: [do.return_to_hand, discard_this_from_play]
  says: \bfrom play\b|\bleaves? play\b
  rules: [dice-leaving-play.set-aside, out-of-play.owner-only, out-of-play.tokens-removed, in-play.new-instance]
Setting cards aside:
  uses: [do.set_aside]
  rules: [set-aside.open-during-play]
Moving an upgrade or downgrade:
  uses: [do.move, Moved]
  rules: [move.ignores-restrictions, move.upgrade-die-returns, move.upgrade-keeps-state, move.attachments-to-full, move.somewhere-else]
Taking control:
  uses: [do.take_control]
  rules: [controller.by-area, controller.taken-upgrade-moves, opponents-card.owner-supplies-die, out-of-play.owner-only, uniqueness.discard-duplicate]
Changing type:
  uses: [do.become]
  rules: [type-change.loses-old-type, type-change.clears-tokens-and-upgrades, type-change.keeps-ready-state, type-change.dice-return]
The upgrade limit:
  uses: [stats.UPGRADE_LIMIT, stats.COUNTS_TOWARD_LIMIT]
  rules: [upgrades.limit-three]
Drawing and discarding from a deck:
  uses: [do.draw, do.discard_top]
  rules: [draw.short-deck, winning.out-of-cards, hand.no-maximum]
Hand size:
  uses: [stats.HAND_SIZE]
  rules: [hand.size-five, upkeep.discard-then-draw]
Looking at cards:
  uses: [do.look_at]
  rules: [look-at.keeps-position, look-at.counts-as-reveal]
Revealing cards:
  uses: [do.reveal, Revealed]
  rules: [reveal.shown-to-all, reveal.not-twice, detected.plain-reveal-is-not]
Searching:
  uses: [do.search]
  rules: [search.private-look, search.may-fail]

# The game
Extra actions:
  uses: [do.gain_actions]
  rules: [extra-actions.use-or-lose, extra-actions.wait-for-triggers, extra-actions.declining-not-pass, claim.no-extra-actions]
Taking the battlefield:
  uses: [do.take_battlefield, BattlefieldTaken]
  rules: [taking-battlefield.control-changes, taking-battlefield.given-counts, claim.once-per-round]
Controlling the battlefield:
  uses: [do.has_battlefield]
  rules: [battlefields.one-controller]
Taking resources:
  uses: [do.take]
  rules: [taking-resources.transfer, taking-resources.counts-as-lost, taking-resources.counts-as-gained]
Spending resources:
  uses: [do.spend, do.may_spend]
  rules: [edge.spend-to-needs-resources, resources.currency]
Building a team and deck with it:
  uses: [Allowance, Requirement, may_include, may_include_color, team_needs, lowers_points, stats.MIXES]
  rules: [deckbuilding.abilities-separate, deckbuilding.affiliation, deckbuilding.color, team.include-restrictions]

# Its die
Its modifier sides:
  die: [modifier]
  rules: [modifier.not-alone, modifier.needs-same-symbol, modifier.adds-value, showing.includes-modifiers]
Its sides with a cost:
  die: [cost]
  rules: [die-costs.pay-resources, die-costs.cannot-pay, through-cards.pay-cost]
Its sides with an indirect cost:
  die: [indirect cost]
  rules: [die-costs.indirect]
Its X sides:
  die: [X]
  rules: [x.defined-by-card, inherent.which-abilities]
Its sides with no symbol:
  die: [no symbol]
  rules: [symbol.side-without-symbol, inherent.which-abilities]
Its melee sides:
  die: [melee]
  rules: [melee.one-target-per-die]
Its ranged sides:
  die: [ranged]
  rules: [ranged.one-target-per-die]
Its indirect sides:
  die: [indirect]
  rules: [indirect.opponent-distributes, indirect.may-split, damage.distribute-cap]
Its shield sides:
  die: [shield]
  rules: [shield-symbol.one-target-per-die, shield-symbol.excess-ignored]
Its disrupt sides:
  die: [disrupt]
  rules: [disrupt.loses-value, disrupt.takes-what-is-left]
Its discard sides:
  die: [discard]
  rules: [discard-symbol.random-cards, discard-symbol.takes-what-is-left]
Its focus sides:
  die: [focus]
  rules: [focus.turns-dice, focus.not-opponents-dice]
Its reroll sides:
  die: [reroll]
  rules: [reroll-symbol.up-to-value, reroll-symbol.any-pools]

# What it is
Two faces:
  is: [two-faced]
  rules: [double-sided.flip-keeps-state, double-sided.flip-stays-in-play, double-sided.flip-sets-dice-aside, double-sided.flip-gains-dice, double-sided.build-with-side-a, double-sided.back-title-unique]
A unique character:
  is: [unique]
  only: [character]
  rules: [uniqueness.one-per-team, uniqueness.ignores-subtitle, uniqueness.per-player, uniqueness.character-blocks-copy]
A non-unique character:
  is: [non-unique]
  only: [character]
  rules: [team.repeat-non-unique]
A unique card:
  is: [unique]
  only: [upgrade, downgrade, support]
  rules: [uniqueness.one-in-play, uniqueness.per-player, uniqueness.character-blocks-copy, uniqueness.not-dice]
A non-unique upgrade:
  is: [non-unique]
  only: [upgrade]
  rules: [upgrades.duplicate-non-unique]
Its point values:
  is: [can be elite]
  rules: [point-value.by-dice-count, formats.points]
Negative points:
  is: [negative points]
  rules: [plots.negative-points]
A character:
  is: [character]
  rules: [activate.exhaust-and-roll, damage.defeats-at-health]
An event:
  is: [event]
  rules: [events.playable-without-effect, events.resolve-then-discard, abilities.as-much-as-possible, limbo.event-while-resolving]
An upgrade:
  is: [upgrade]
  rules: [upgrades.limit-three, upgrades.replace-for-discount, upgrades.replace-once-per-round, upgrades.color-need-not-match, defeated.upgrades-discarded]
An upgrade's die:
  die: [any]
  only: [upgrade]
  rules: [upgrades.die-on-card, upgrades.roll-with-host, character-die.not-upgrade-dice, dice-leaving-play.set-aside]
A downgrade:
  is: [downgrade]
  rules: [downgrades.attach-to-opponent, downgrades.controller, downgrades.limit-three, downgrades.stay-until-host-leaves]
A downgrade's die:
  die: [any]
  only: [downgrade]
  rules: [downgrades.die-rolls-for-controller]
A support:
  is: [support]
  rules: [supports.enter-play, supports.no-damage, supports.stay-in-play, supports.no-limit]
A support's die:
  die: [any]
  only: [support]
  rules: [supports.roll-on-activation]
A plot:
  is: [plot]
  rules: [plots.at-most-one, plots.count-toward-points, plots.affiliation, plots.color, plots.start-in-play]
A battlefield:
  is: [battlefield]
  rules: [battlefields.one-is-used, battlefields.one-controller, battlefields.in-controllers-area]
