# The points on which editions differ. Each file in editions/ picks one outcome for each.

duplicate-unique-character:
  question: What becomes of a second copy of a unique character?
  entries: [uniqueness.duplicate-character-defeated]
  outcomes:
    discarded: It leaves play without being defeated.
    defeated: It is defeated.

point-value-order:
  question: Which point value buys two dice?
  entries: [point-value.by-dice-count]
  outcomes:
    larger: The larger one.
    right: The one on the right.

replace-limit:
  question: How often may a player replace an upgrade?
  entries: [upgrades.replace-once-per-round]
  outcomes:
    unlimited: Any number of times.
    once: Once a round.

unspecified-die-owner:
  question: Whose die can a card resolve when it names no owner?
  entries: [through-cards.either-pool]
  outcomes:
    own: Only its player's.
    either: Any player's.

twin-upgrade-die:
  question: Who picks the die when one of two identical upgrades is hit?
  entries: [dice-leaving-play.twins-choice]
  outcomes:
    controller: The upgrades' own player.
    resolver: The player resolving the ability.

played-card-timing:
  question: When does a card played by an effect resolve?
  entries: [limbo.event-while-resolving, play-card.waits-in-queue]
  outcomes:
    immediate: At once, inside the effect.
    queued: From the queue, once the effect is over.

mixed-team-deck:
  question: Which cards may a team of both heroes and villains use?
  entries: [deckbuilding.mixed-team]
  outcomes:
    neither: Neither hero nor villain cards.
    both: Both hero and villain cards.

reroll-no-dice:
  question: May a card be discarded to reroll no dice?
  entries: [reroll.no-dice]
  outcomes:
    forbidden: No, at least one die is rerolled.
    allowed: Yes, even with an empty pool.

declined-extra-action:
  question: Is declining an extra action a pass?
  entries: [extra-actions.declining-not-pass]
  outcomes:
    pass: Yes.
    not-a-pass: No.

idle-card-is-pass:
  question: Is playing or exhausting a card to no effect a pass?
  entries: [passing.idle-card-is-pass, passing.example-backup-muscle]
  outcomes:
    not-a-pass: No.
    pass: Yes.

no-characters-loss:
  question: When does a player without characters lose?
  entries: [winning.no-characters, free-for-all.eliminated-no-characters]
  outcomes:
    all-defeated: Only if all their characters were defeated.
    none-controlled: At once, however the characters went.

over-assigning-damage:
  question: May distributed damage be piled on a dying character?
  entries: [damage.distribute-cap, damage.example-f-11d]
  outcomes:
    allowed: Yes, and the excess is lost.
    capped: Not while another character has room for it.

shield-overflow:
  question: What happens to shields that a card gives past the limit?
  entries: [shields.limit-three]
  outcomes:
    ignored: They are never given.
    discarded: They go on and are then discarded.

inherent-dice-abilities:
  question: Which abilities of a die work without its card?
  entries: [inherent.which-abilities, inherent.listed-dice, inherent.example-diplomatic-immunity]
  outcomes:
    specials: Only special abilities.
    all: Specials and all untimed text about the die.
    listed: Specials, X values and sides with no symbol.

guardian-timing:
  question: When does Guardian resolve?
  entries: [guardian.timing, queue.example-squad-tactics]
  outcomes:
    before: Before the activation.
    after: After the activation.

guardian-order:
  question: Must Guardian remove the die to take the damage?
  entries: [guardian.take-damage-remove-die]
  outcomes:
    remove-first: Yes, the die goes first.
    damage-first: No, the damage comes first.

guardian-indirect:
  question: Can Guardian take a die showing indirect damage?
  entries: [guardian.damage-symbols]
  outcomes:
    excluded: No, only melee and ranged.
    included: Yes.

guardian-user:
  question: Who uses a character's Guardian?
  entries: [guardian.who-chooses]
  outcomes:
    owner: Its owner.
    controller: Its controller.

redeploy-timing:
  question: When does Redeploy move the upgrade?
  entries: [redeploy.move-on-defeat]
  outcomes:
    after: After the defeat, from the queue.
    instead: During the defeat, in place of the discard.

simultaneous-own-order:
  question: Who orders one player's simultaneous abilities?
  entries: [simultaneous.own-order]
  outcomes:
    battlefield: The battlefield's controller.
    resolver: That player.

simultaneous-between-players:
  question: How are several players' simultaneous abilities ordered?
  entries: [simultaneous.between-players, simultaneous.example-tusken-and-jango]
  outcomes:
    each-ability: The battlefield's controller orders them all, and may interleave them.
    by-player: The battlefield's controller orders the players, and each orders their own.

crime-lord-timing:
  question: When does Crime Lord defeat its victim?
  entries: [delayed-effects.example-crime-lord]
  card: AW 23
  outcomes:
    after: After the round ends, and after a player out of cards has lost.
    before: Before the round ends.

rival-replacements:
  question: Who picks among one player's rival replacement effects?
  entries: [replacement.own-order]
  outcomes:
    battlefield: The battlefield's controller.
    resolver: That player.

free-cost:
  question: What does playing a card for free do to its cost?
  entries: [free.no-cost]
  outcomes:
    skipped: The payment is skipped.
    decreased: The cost is decreased to 0.

move-shield-to-full:
  question: Can a shield move to a character at its shield limit?
  entries: [move.shields-to-full]
  outcomes:
    forbidden: No.
    allowed: Yes, and it is then discarded.

free-for-all-shields:
  question: Who gets a shield when a free-for-all is set up?
  entries: [free-for-all.one-shield]
  outcomes:
    all-but-winner: Everyone but the winner of the roll.
    all-but-owner: Everyone whose battlefield was not chosen.
