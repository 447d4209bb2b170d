# Questions as players ask them, under the id of the entry that settles them. Search reads these, and
# the site does not show them. Those here are model-written.

golden-rule.card-wins:
- the card says one thing and the rulebook another
- which takes precedence card or rules
- can a card let me break the normal rules
- what is the golden rule
- do i follow the card if the book forbids it
golden-rule.follow-both:
- do normal rules still apply if the card doesn't mention them
- the card doesn't say i can't so can i
- does breaking one rule let it ignore the others
- how much does card text actually override
cards.components:
- what are the parts of a card
- anatomy of a destiny card
- does every card have an ability and a die
- is it normal for a card to have no text
cards.layout:
- what is the number in the top left corner
- where does it say hero or villain
- how do i read a card
- where are the subtypes printed
- where do i see what a card costs
card-types.one-type:
- what kinds of cards are there
- can something be both a support and an upgrade
- list of all seven card types
- can a card count as two types at once
card-types.may-have-subtypes:
- does a jedi leader count as both jedi and leader
- can a card have multiple subtypes
- does it work on a character with no subtype printed
- what is a subtype
- did characters have subtypes in the original rules
- my old starter guy has nothing after the word character
- he is listed as pilot and scoundrel which one applies
- can my droid trooper get both tribal bonuses
- it wants a leader and mine is also a sith
- first set stormtroopers have no tags do they qualify
card-subtypes.no-own-rules:
- what is the difference between weapon equipment and ability
- does being a weapon do anything by itself
- can weapon or equipment removal hit an ability upgrade
- are ability upgrades played differently from weapons
card-subtypes.no-duplicates:
- can a character be a trooper twice
- what if it gains a subtype it already has
- does a printed and a granted subtype count double
card-subtypes.printed-bold:
- why are some words in the text box bold
- does having the word in its name count as the subtype
- does ability in bold mean any card with an ability
- he looks like a jedi in the art does that count
- he is obviously a robot in the picture is that enough
- it has trooper in the name but not underneath
- he flies ships in the movies so is he a pilot
- it fetches an ability can i grab anything with rules text
- she is a sith in the lore does that work here
affiliation.three-kinds:
- does neutral count as both hero and villain
- can i play hero against hero
- does one player have to be the bad guys
- what factions are there
- does a villain only effect count neutral cards
- my smuggler is on neither side does the hero bonus apply
- it asks for a villain and i only have an unaligned guy
- i flipped a card both sides can run is that a hero
- does my jawa turn evil by being on a villain team
- we both brought good guys can we still fight
colors.four-colors:
- does gray count as a color
- is grey wild for any color
- is gray the same thing as neutral
- can a gray card be used when it asks for red
- how many colors are in the game
- can my colorless guy stand in for a blue one
- it counts different colors do i include the silver card
- can i name grey when it asks me to pick
- revealed a generic card does it match his red guy
- does my jawa spoil having an all yellow team
colors.themes:
- what do command force rogue and general mean
- which color is rogue
- what does each color represent
subtitle.tells-versions-apart:
- what is the small text under the name
- is the second line part of the card name
- does the planet under a battlefield name count as its title
dice-reference.six-sides:
- what are the six boxes down the side of the card
- how do i check the faces without picking up the die
- why is the same face printed twice on the card
- how can i tell if a card comes with a die
identification.set-and-number:
- what does aw 38 mean
- how do i tell which set a card is from
- what is the little icon and number at the bottom
- how do i tell apart two cards with the same name
rarity.five-levels:
- how do i tell if a card is legendary
- what does purple behind the number mean
- is there a limit on legendaries in a deck
- what color is rare and what is uncommon
rarity.die-shares-card:
- do dice have their own rarity
- is the die of a legendary card also legendary
- does an upgrade die use the rarity of the character
rarity.distribution:
- what comes in a booster pack
- what are the odds of pulling a legendary
- can i get starter cards in boosters
- does every pack have a die
flavor.no-effect:
- does the quote on the card do anything
- is the italic story line part of the rules
- can i use the movie quote to argue a ruling
uniqueness.unique-or-not:
- what does the diamond next to the name mean
- how do i know if something is unique
- is every named card unique
- can i have two of it out if there's no diamond
- what does non-unique mean
uniqueness.one-per-team:
- can i run two of the same named character
- do i need two character cards to play elite
- can i field a unique twice instead of going elite
- does an elite character get two health pools
uniqueness.ignores-subtitle:
- can i team up two versions of the same character
- same name different subtitle on one team
- can old and new printings of a character play together
- they have different abilities so are they different uniques
uniqueness.example-two-vaders:
- can i run two vaders
- can i run two different darth vaders
- can sith lord and dark apprentice be on one team
- both vaders fit in 30 points so is it legal
uniqueness.one-in-play:
- can i play a second copy of a unique upgrade
- can two of my characters each have the same unique weapon
- can i overwrite a unique with another copy of itself
- can i play the duplicate unique and discard the old one
- can i play my other copy once the first is gone
- can i have two of the same unique vehicle out
- can i put the same unique downgrade on two enemies
- drew my second one and the first is still out
- both my jedi want the same named saber
- first falcon is tapped can i drop another
- my named ship got blown up can i play the spare
- it has a diamond and my other guy already holds one
- can i play the spare just for its arrival bonus
uniqueness.character-blocks-copy:
- can i play a support with the same name as my character
- can i have chopper as both character and support
- can i play the support version after the character dies
- does uniqueness apply across different card types
uniqueness.per-player:
- can both players use the same unique character
- can i play a unique my opponent already has out
- are mirror matches allowed
- does the legend rule count both sides of the table
- he got his falcon out first am i locked out
- we both showed up with vader
- does playing mine blow up the one he has
- same named saber on each side of the table
- my friend says only one can exist in the whole game
uniqueness.discard-duplicate:
- what if i steal a unique upgrade i already have
- ended up with two of the same unique which one goes
- can i take their unique support when i control a copy
- can i keep the stolen copy and dump mine
uniqueness.duplicate-character-defeated:
- what if i take control of a character i already have
- does losing a duplicate character trigger death effects
- is the extra copy of a unique character killed or discarded
- stealing their unique character in a mirror match
uniqueness.not-dice:
- can i have two of the same unique die in my pool
- does the unique rule apply to dice
- can i roll in a second copy of a unique card's die
- why can a unique character have two dice
characters.in-play-until-defeated:
- do i have to pay resources to bring out my characters
- do i draw my characters or start with them
- is a wounded character any weaker
- how long does a character stay on the table
characters.one-or-two-dice:
- how many dice does my character roll
- can i switch between one and two dice mid game
- are there characters with no die at all
- when do i decide how many dice a character has
health.means-total:
- does health mean printed health or what is left
- does damage lower a character's health
- can i play it on a damaged character despite a health requirement
- does a wounded character still have 13 or more health
- needs a big guy and mine is nearly dead
- he started at 14 and has taken 6 does he qualify
- half his health is that before or after wounds
- it compares who has more health do we subtract the hits
- beaten down to 3 is he now a low health character
point-value.by-dice-count:
- what do the two numbers with a slash mean
- do i add both point costs together for elite
- how much does the second die cost
- what does 12/16 mean on a character
- what if the second point number is lower than the first
point-value.three-or-more:
- why does this character have three point costs
- can a character start with three dice
- what does 14/18/22 mean
- how do i pay for a third character die
point-value.elite-character:
- what does elite mean
- can a non-unique character be elite
- does one character die plus an upgrade die make him elite
- does elite in the subtitle make a character elite
- does a three dice character count as elite
point-value.fixed-in-game:
- do his points go up if he gains a second die
- which point value counts after becoming elite mid game
- does a character made elite meet a minimum points requirement
- is a character worth what i paid at team building
battlefields.one-is-used:
- are both battlefields active during the game
- can i use my own battlefield if we picked theirs
- which battlefield's ability do i get when i claim
- how many battlefields are in play
battlefields.one-controller:
- who keeps the battlefield if nobody claims
- do i still control the battlefield next round
- can i play it if i control the battlefield but haven't claimed
- what does control the battlefield mean
- do i have to claim every round to keep it
- nobody grabbed it last round is it still mine
- we started on my location can i play this first turn
- he took the location two rounds ago does he still have it
- i brought the location but he grabbed it who has it
- does it swap sides by itself when a round ends
battlefields.are-gray:
- what color is a battlefield
- does my battlefield count as a gray card
- does a battlefield printed in red count as red
plots.at-most-one:
- can i run two plots
- do i have to bring a plot
- can i spend leftover points on a second plot
- how many plots per team
plots.count-toward-points:
- do plots cost team points
- can i add a plot to a full 30 point team
- what is the number on a plot card
- is there a separate budget for the plot
plots.negative-points:
- how does a minus one plot work
- can i play 31 points of characters
- does a negative plot let me go over 30
- can i take a negative plot and a normal one
plots.affiliation:
- can an all neutral team use a villain plot
- can my villains take a hero plot
- do plots have to match my faction
- which plots can neutral characters use
plots.color:
- do i need a blue character for a blue plot
- must all my characters match the plot's color
- can a neutral character supply the color for a hero plot
- can any team take a gray plot regardless of color
plots.start-in-play:
- do i discard my plot after using it
- does the plot get shuffled into my deck
- is a used plot still in play
- where does my plot go at the start
- does a setup plot trigger again each round
cost.pay-to-play:
- does a zero cost card still take my action
- how do i play a card from my hand
- is playing an event a free action
- what do i spend to play a card
events.resolve-then-discard:
- where does an event go after i play it
- in what order do i do the sentences on an event
- does an event hit the discard before or after its effect
- how do events work
- does the effect get undone when the event is discarded
- can i do the bottom line before the top line
- do i leave this one shot on the table afterwards
- can i draw first even though it is written last
- once it is binned does his die flip back
- played it and did the thing now where do i put it
events.playable-without-effect:
- can i play a card that i cannot resolve
- can i play it with no dice in the pool
- can i play an event with no legal target
- can i burn an event just to empty my hand
- do i still pay if the event whiffs
- can i play removal when they have nothing to remove
- does an event have to change the game state to be played
- he has rolled nothing can i throw this out anyway
- i just want it out of my hand
- it would do nothing right now is that allowed
- can i cast it just to bump my events played count
- can i waste it so it lands in my bin
supports.enter-play:
- do supports come in tapped
- do i roll a vehicle's die as soon as i play it
- where do i put a support when i play it
- where does the die for my new support come from
- just bought a tank do i throw its die now
- does my new ship arrive sideways
- paid for the walker where does its die start
- can he blank my ship the moment i put it down
- does a freshly played vehicle shoot on arrival
supports.roll-on-activation:
- can i activate a vehicle the round i play it
- do support dice roll with my character
- how do i get my vehicle's die into the pool
- does rolling out a support take its own action
- can i roll all my supports in one action
- bought the ship last turn can i fly it already
- can i throw my tank in along with my guy
- i have three fighters is that three turns to roll
- does a walker need somebody driving it to roll
- does my new vehicle have to wait until next round
supports.stay-in-play:
- are supports one use only
- do i discard a support after using it
- do i have to replay my vehicle every round
- how long does a support last
supports.no-damage:
- can i shoot a vehicle
- do supports have hit points
- how do i get rid of an enemy support
- do damage tokens on a support destroy it
- can indirect damage go on my supports
- can i point my 3 ranged at his walker
- how many hits to bring down his ship
- his droid sidekick is annoying can i just kill it
- can my tank take the hit for my guy
- does a blast that hits everyone hurt vehicles too
supports.no-limit:
- how many supports can i have out
- is there a max of three vehicles
- do i have to discard one to play a fourth support
- support cap in a normal two player game
supports.elite:
- what happens when a vehicle becomes elite
- can a support have two dice
- do both dice of an elite support roll together
- which die goes when a support loses elite
upgrades.attach-to-own-character:
- can i put an upgrade on an enemy character
- can i equip a tapped character
- can i attach a normal weapon to a vehicle
- who can i play an upgrade on
- can i play it on someone who already activated
- can i stick this on his guy for the drawback
- my guy already rolled can i still hand him a gun
- can my tank carry a blaster
- can i arm my sidekick droid that is a support
- can i clog his slots with my junk gear
upgrades.color-need-not-match:
- can a red character hold a blue weapon
- does the upgrade have to be the same color as the character
- can i give a lightsaber to a non jedi of another color
- can a gray character use colored upgrades
- off color upgrade allowed
- can my stormtrooper swing a lightsaber
- can my smuggler learn a force power with no only line
- my red guy died can the jedi take his rifle from hand
- yellow gadget on a blue guy is that fine
- only my grey guy is left can he hold anything
upgrades.die-on-card:
- does an upgrade put on a tapped character roll
- do i roll an upgrade's die right when i play it
- i equipped after activating does the new die join the pool
- where does the die go when i attach a weapon
- can i use the new die straight away
- he already rolled and then i gave him a gun
- just equipped it can i throw it in with the others
- bought a saber late is it useless this round
- his other dice are out does the new one join them
- does a new blaster fire as soon as it is attached
upgrades.roll-with-host:
- do i still roll the die of an exhausted upgrade
- do i activate upgrades separately
- when do weapon dice get rolled
- does tapping an upgrade shut off its die
- i tapped the gun for its effect does it still roll
- does the saber need its own turn to be thrown
- he turned my gear sideways do i lose its die
- an event made my guy roll do his guns come too
- my guy is going do i grab his gear dice also
upgrades.do-not-exhaust-with-host:
- do i tap the upgrades along with the character
- can i use an upgrade's action after the character activated
- is an upgrade on an exhausted character also exhausted
- can i still exhaust it when the attached character is tapped
- my guy is sideways can i still tap his armor
- does all his gear turn when he rolls
- he already went is his gadget still usable
- opponent tapped my guy down is the gear tapped too
- should i use the gadget before rolling or can it wait
upgrades.stay-until-host-leaves:
- do i discard a weapon after resolving its die
- do upgrades stay on between rounds
- are upgrades permanent
- how long does equipment stay attached
upgrades.any-mix-of-subtypes:
- can one character hold three weapons
- can i dual wield
- am i limited to one weapon one equipment and one ability
- can a character have both a gun and a lightsaber
- he only has two hands can he carry a third gun
- already holding a saber can he take a rifle
- can i load him with nothing but force powers
- with two guns do i pick one to roll
- can he wear a jetpack and a helmet together
upgrades.duplicate-non-unique:
- can i put two copies on the same character
- can one guy carry two identical blasters
- do i roll two dice for two copies of an upgrade
- do duplicate upgrades take two of my three slots
- drew both pistols can he take the pair
- he already knows this force power can he learn it again
- same armor twice on one guy
- must my second identical gun go on somebody else
- twin sabers with no diamond on a single jedi
upgrades.elite:
- what happens when a weapon becomes elite
- can an upgrade have two dice
- does an elite upgrade make its character elite
- which die do i lose when an upgrade stops being elite
upgrades.replace-for-discount:
- how does overwriting an upgrade work
- do i only pay the difference when i swap upgrades
- do i need three upgrades before i can overwrite
- can i replace a weapon with an ability
- can i overwrite an upgrade on a different character
- what happens to the rolled die of the upgrade i overwrite
- can i trade in a cheap upgrade toward an expensive one
- can i scrap his pistol to help pay for the saber
- have 1 money and a 2 cost attached can i afford 3
- he only has one gun can i still trade up
- traded up while the old gun was showing damage
- can i sell gear from one guy to equip another
upgrades.replace-down-to-free:
- do i get money back overwriting with something cheaper
- is it free to swap for an upgrade of the same cost
- can i replace a 3 cost with a 2 cost
- does leftover overwrite discount carry to my next card
upgrades.replace-once-per-round:
- how many times can i overwrite in a round
- is the overwrite limit per character or per player
- can i keep swapping upgrades to retrigger their play effects
- can i replace again on my other character
- was overwriting unlimited in the original rules
- does my opponent's overwrite use up mine
- already traded up this round can i do it again
- can i ladder from pistol to rifle to cannon right now
- swapped gear on one guy now i want to on another
- he keeps cycling guns for free every turn is that legal
- i traded in a gun last round can i this round
upgrades.replaced-leaves-on-entry:
- when exactly is the overwritten upgrade discarded
- does he count as having no upgrades while i overwrite
- can i get a no upgrades discount when replacing his only one
- is the old upgrade gone before i pay
upgrades.limit-three:
- how many upgrades can a character have
- can i play an upgrade on a character who already has three
- do upgrades without dice count toward the max
- can i discard the fourth upgrade i just played
- who picks which upgrade goes when there are too many
- max attachments per character
- he is fully loaded and i drew a better gun
- my jedi has four things attached is that ok
- two guns armor and a force power all on one guy
- can i play it on a full guy just for the effect
- does his diceless armor use up a slot
upgrades.limit-discard-no-discount:
- do i get a discount for the upgrade a fourth pushes out
- does discarding down to three count as my overwrite
- can i play a fourth upgrade after already replacing this round
- can i pay full price for a fourth and save my overwrite
downgrades.attach-to-opponent:
- can i play a downgrade on my own character
- what is a downgrade
- can i put a downgrade on their vehicle
- who can i attach a bounty to
- can i put the price on my own guys head
- it has an upside can i curse myself
- can i slap this wound on his ship
- does this go on my side or his
- can i handcuff my own guy to turn on a bonus
downgrades.controller:
- who is you on a downgrade
- who controls a downgrade on my character
- does my opponent control the downgrade i put on them
- who gets the reward written on a downgrade
- does a downgrade on their side count as my card
- he stuck this on my guy which of us uses it
- my wanted guy died who collects
- it sits on his side can i still point to it
- can i tap the nasty thing he attached to me
- i cursed his guy and it says you lose a resource
downgrades.stay-until-host-leaves:
- do downgrades go away at the end of the round
- whose discard pile does a downgrade go to
- what happens to downgrades when the character dies
- how do i get a downgrade off my character
- is my guy stuck with this wound forever
- new round is he still wanted
- his marked guy died do i get my card back
- i healed him fully does the injury card come off
- the handcuffs have been on him three rounds now
downgrades.limit-three:
- how many downgrades can one character have
- do downgrades take up upgrade slots
- who chooses what goes when a fourth downgrade is played
- can a character have three upgrades and three downgrades
downgrades.die-rolls-for-controller:
- who rolls the die on a downgrade
- whose pool does a downgrade die go into
- when do i get to roll my downgrade's die
- does the downgrade die roll before or after guardian
- can my opponent resolve the die of my downgrade
downgrades.elite:
- can a downgrade have two dice
- who supplies the extra die for an elite downgrade
- who picks the die lost when a downgrade stops being elite
double-sided.two-faces:
- what do a and b after the card number mean
- can a character flip into a support
- do abilities on the facedown side work
- how do two sided cards work
double-sided.build-with-side-a:
- can i start the game already flipped
- which side of a flip card do i begin on
- can i pay points for the back side instead
- can i field a back that has no points printed
double-sided.back-not-in-deck:
- can i shuffle a flip card into my deck
- the back has a resource cost so can i run it
- can the upgrade side of a character be one of my 30
double-sided.back-title-unique:
- can i team a flip character with the one he turns into
- does the name on the reverse count for uniqueness
- is the team legal if i promise never to flip
- can both faces clash with my other unique characters
double-sided.flip-stays-in-play:
- does flipping trigger enters play effects
- does transforming count as leaving play
- does flipping to the upgrade side count as playing an upgrade
- do after you play abilities fire on a flip
- turned him over does that count as a new arrival
- he changed form do i get paid for a card going away
- the back is a ship did i just play a ship
- does he briefly vanish when he changes sides up
- my plot turned over does that set off when played stuff
double-sided.flip-keeps-state:
- does damage stay when my character flips
- do i keep upgrades and shields after transforming
- does he untap when he flips
- can i shake off downgrades by flipping
- can i activate again after flipping an exhausted character
- he turned evil with 7 wounds is he fresh now
- does his new form keep the saber
- he already rolled then changed form is he still sideways
- turned him over is the bounty still on him
- had not gone yet when he changed can he still roll
double-sided.flip-sets-dice-aside:
- what happens to dice in the pool when he flips
- can i still resolve the old side's dice after transforming
- do upgrade dice stay in the pool on a flip
- do i lose my roll by flipping
- he had 3 melee out when he turned over
- should i spend his roll before he changes form
- he changed form is his saber roll still good
- can i have both forms dice out together
- turned him over mid round what about the old dice
double-sided.flip-gains-dice:
- is he still elite after flipping
- how many dice does the flipped side get
- do i roll the new dice in when i transform
- do the points on the back decide the dice after a flip
- how many dice if he dies and comes back flipped
double-sided.example-anakin:
- how does anakin turn into vader
- can vader roll right after anakin flips
- does elite anakin become a two dice vader
dice.components:
- how do i read a die face
- what is a matching card
- what can be printed on a side of a die
- can two otherwise identical faces have different costs
dice.id-matches-card:
- how do i know which die goes with which card
- can i use a die from another version of the character
- what is the tiny number on the die
- two dice have the same picture which one do i use
dice.share-card-traits:
- what counts as a blue die
- is a gray weapon's die red when a red character holds it
- what is a vehicle die
- does a die count as hero villain or unique
- can it target an upgrade die based on the carrier's color
- do dice have subtypes
- my jedi rolled a red gun is that die blue
- it hits trooper dice does his rifle count
- is the die from my ship a yellow one
- a plain pistol on my named guy is its die unique
- it flips a weapon die can i pick the guy holding it
- the plus side is printed blue is it a blue die
value.number-on-side:
- what does the big number on a die mean
- which of the two numbers on the face is the value
- does the pay cost count toward a die's value
- what does value of the die refer to
- it shows 3 with a little 1 underneath which do i use
- hurts him for whatever the die shows and it is 2 shields
- 3 for a dollar is that really only a 2
- it reads the number off a money side how much
- does the price at the bottom add to the amount
value.blank-and-special-zero:
- what is the value of a special
- can value 2 or less removal hit a special
- does a blank count as zero or as no value
- is a special that deals 3 damage worth 3
- can it remove a blank if it needs a low value
- it takes out small dice can i hit the star face
- his die has no number is it under 2
- threw his ability face at him how much does it hurt
- he rolled a miss is that his lowest die
- it needs 3 or more and his ability side hits for 4
symbol.decides-effect:
- can a weapon die give me shields or money
- what determines what a die does when i resolve it
- do the faces that aren't up matter
- does a resource side work the same on any kind of card
symbol.side-without-symbol:
- what does a plus with no icon do
- is a face with only a number a blank
- can a symbolless modifier boost anything
- can i resolve a bare +2 on its own
die-costs.pay-resources:
- what is the yellow box on a die
- how do pay sides work
- do i pay when i roll it or when i use it
- do i pay once or for each die with a cost
- do i have to pay for a modifier that has a cost
- my big hit has a little 1 under it
- rolled two expensive sides does one coin cover both
- it landed on the pricey face am i charged already
- he fired his big gun without spending anything
- the plus side has a price too do i owe both
die-costs.cannot-pay:
- i rolled a pay side and have no money
- can i resolve it for less damage without paying
- does an unaffordable die stay in my pool
- can i get a resource first and use the paid side later
- is a side i can't afford still showing damage
- rolled my big hit and i am broke
- he drained my money before i could fire
- can i shoot now and owe the coin
- it wants 2 and i have 1 can i do half
- no cash for it does the die go back
die-costs.indirect:
- what is the red box on a die face
- do i have to damage myself to resolve this side
- can shields absorb a die's damage cost
- can i split the self damage cost between my characters
- is the cost paid if my shields blocked it
- the little number under my hit is red not yellow
- can i spend money instead of hurting myself for this face
- does the recoil have to go on the guy who rolled
- the backfire only knocked off a shield does it still fire
- which of my team gets hurt for using this face
modifier.needs-same-symbol:
- can i add plus ranged to a melee die
- does the modifier have to come from the same character
- can a weapon's plus side boost a support die
- what counts as a base side for a modifier
- can a ranged modifier go on indirect damage
- do blue sides have to match the symbol
- have a sword hit and a plus 2 gun
- can one guys plus go on his buddys shot
- plus 1 money and only damage out
- does my plus gun side boost an ability that shoots
- can his rifle bonus ride on my tanks shot
modifier.adds-value:
- how do the blue plus sides work
- can i stack several modifiers on one die
- do i have to use my modifier when i resolve the base
- does it count the modified total as the die's value
- is there a limit to plus dice on one base
- a 1 and two plus 2s is that 5
- can i hold the plus back for my next shot
- can i pile every bonus side onto one little hit
- do the plus dice get used up with the main one
- 1 money and plus 1 money how much do i get
modifier.example-ranged:
- can i add the +2 after resolving the base die
- how much is 1 ranged with a +2 ranged
- i already spent my base damage is the plus stranded
modifier.not-alone:
- can i use a plus side with no base damage
- can two modifiers be resolved together
- i only rolled blue sides what now
- can a +1 resource be taken on its own
- what happens to a modifier with nothing to modify
- he took my normal hit and left me the plus
- all i have out is plus 2 and plus 3
- already fired the main shot can i add the bonus now
- can i just treat the plus 2 as a 2
- my gun rolled a plus and my guy missed
melee.deals-value:
- what does the lightsaber symbol do
- does the defender hit back in melee
- can i melee my own character
- can i attack an exhausted character with melee
- who picks the target of melee damage
melee.one-target-per-die:
- can i split 3 melee between two characters
- can the melee modifier hit someone other than the base die
- can i divide up one lightsaber hit
- must all of a melee die go on one guy
- 4 on my saber can i do 2 and 2
- he needs just 1 can the rest of the swing go elsewhere
- two guys on 1 life and one big sword side
- sword 2 with plus 2 can i hit both his guys
- can one swing sweep across his whole team
melee.dice-may-differ:
- can two melee dice hit different characters
- does all my melee this action go to the same target
- can i kill one and swing the other melee die elsewhere
- can i aim both melee dice at one character
- both sabers came up can each take a different guy
- two sword sides and two enemies nearly dead
- first swing dropped him is my second wasted
- he says all my stabs this turn go on one guy
- three sword dice can i do two here and one there
ranged.deals-value:
- what does the blaster symbol do
- what is the difference between ranged and melee
- who chooses the target when i shoot
- can i shoot my own character
- does anti melee removal work on gun sides
ranged.one-target-per-die:
- can i spread one ranged die over two targets
- can the plus ranged go at a different character
- can i divide a modified blaster shot
- which kind of damage die can be split
- my tank rolled 5 can i do 3 and 2
- one big shot and two troopers on their last point
- gun 1 plus 2 can the 2 hit his friend
- can i spray a single shot across his team
- only need 2 of this 4 shot can i redirect the rest
ranged.dice-may-differ:
- can i shoot two different characters in one action
- do i declare all my ranged targets up front
- can i switch targets after the first shot kills
- must all my gun dice hit the same guy
- three guns came up can i hit three guys
- can i see if he dies before aiming the next shot
- two 2 shots one at each of his troopers
- he says i must fire the whole volley at one guy
- first bullet popped his armor can i aim elsewhere now
indirect.opponent-distributes:
- who chooses where indirect damage goes
- what does the explosion symbol do
- do shields stop indirect
- can i aim indirect at a specific character
- does indirect damage target a player or a character
- rolled the burst icon can i finish his wounded guy
- he keeps putting my bomb damage on his healthy guy
- it says deal it to an opponent not a character
- his bomber hit me for 3 do i pick who
- can he soak my bombing run with his blue tokens
indirect.may-split:
- can i spread indirect across my team
- does indirect have to be divided evenly
- can i take all the indirect on one healthy character
- is modified indirect shared out as one total
shield-symbol.gives-value:
- can i put the shields on a different character than rolled them
- can i give shields to an enemy character
- what happens when i resolve a shield die
- do new shields add to the ones already there
shield-symbol.one-target-per-die:
- can i split a 2 shield side between two characters
- can i give one shield each from a single die
- can the plus shield go to someone else
- do all the shields from one face go on one guy
- rolled 2 defense can both my guys get one
- he has room for one can the other go to his buddy
- 3 shields on one face can i do 2 and 1
- he spread one defense die over his team is that legal
- defense side with a plus can i cover two guys
shield-symbol.dice-may-differ:
- can two shield dice go to different characters
- how do i shield two characters in one action
- must every shield die this action go on the same guy
shield-symbol.excess-ignored:
- can i resolve a shield die on someone already at max
- rolled 2 shields but he only has room for one
- do wasted shields from a die count as removed
- does overshielding with a die trigger lose a shield effects
- he has two blue tokens and i rolled three more
- everyone is fully armored can i still spend the defense die
- rolled more protection than fits does the rest spill over
- can i cycle his tokens by rolling more when he is full
- did he lose one when the rolled extra did not fit
resource-symbol.gains-value:
- how do i get money from my dice
- can i spend a resource die without resolving it
- is there a maximum number of resources
- does a resource side take from my opponent
disrupt.loses-value:
- what does disrupt do
- do i get the resources i disrupt
- what is the broken resource symbol
- where does disrupted money go
disrupt.takes-what-is-left:
- can i disrupt someone who is broke
- disrupt 2 when they only have 1 resource
- can resources go negative
- does leftover disrupt hit their next income
- does it trigger on losing resources if they had none
- my die drains 3 and he has a single coin
- he spent everything first is my drain wasted
- does he owe me next round for what he lacked
- can i burn the money wrecker when his bank is empty
- he was already skint do i get my bonus for draining
discard-symbol.random-cards:
- who picks the card for a discard die
- is discard random or chosen
- does the discard side hit hand or deck
- is it random when a card says choose and discard
- what does the card icon on a die do
- he rolled the card icon can i toss my worst one
- do i get to see his hand and pick with this die
- do i fan my cards face down for his die
- my die knocks out 2 cards does he select them
- can i protect my best card from his hand attack die
discard-symbol.takes-what-is-left:
- does extra discard mill the deck
- discard 2 with only one card in their hand
- what does a discard die do against an empty hand
- do they owe the discards they couldn't make
focus.turns-dice:
- what does focus do
- can i focus into damage and resolve it right away
- can i focus a die that hasn't been rolled
- can a focus die turn itself
- do i pick the face or reroll when i focus
- rolled the crosshair can i set my gun to its best face
- fixed my die to a 3 can i fire this same turn
- can the targeting side set up a guy who has not gone
- can the reticle fix a miss on my ship
- do i roll or just choose with the aim icon
focus.up-to-value:
- how many dice does a 2 focus change
- do i have to use all of my focus
- can i save leftover focus for later
- can i focus two dice to different symbols
focus.not-opponents-dice:
- can i focus my opponent's die to a blank
- does focus only work on my own dice
- can focus mess with their roll
- is focus usable as mitigation on enemy damage
- can my crosshair spoil his big hit
- he used his aim side to wreck my roll
- nothing of mine to fix can i aim at his dice
- can the reticle put his die on a side he cant afford
- is the targeting icon any use on defense
reroll-symbol.up-to-value:
- what does the reroll face on a die do
- does reroll 2 let me roll one die twice
- do i discard a card to use a reroll symbol
- can i reroll fewer dice than the number on the side
reroll-symbol.any-pools:
- can the reroll symbol hit enemy dice
- can one reroll side do one of mine and one of theirs
- is the reroll face limited to my own pool
- whose pool does their die end up in after my reroll side
special.uses-card-ability:
- does a special go off as soon as i roll it
- can i use a special if the card is tapped
- does resolving a special exhaust the card
- what does the special symbol do
- does using a special take an action and spend the die
- rolled the weird squiggle what do i get
- my guy is sideways does his star side still work
- can i use the starred text without rolling that face
- he took my ability face away before i used it
- does the star face stay out after i do the text
special.value-fixed:
- can i boost the damage of a special
- does increase its value by 1 do anything to a special
- can it resolve a special even though the bonus does nothing
- does a value buff change the numbers in the special's text
- ability side hits for 2 does my plus one make 3
- i double a die does the star face do its thing twice
- he weakens all my dice does my ability side do less
- used a pump event on the squiggle what extra do i get
- can my dice buff lift the star face above nothing
special.own-card-only:
- can i use my character's special side for his weapon's ability
- are special sides interchangeable
- which ability do i get when several cards have specials
- can any special trigger any card's text
- gun rolled the star can i use the force power instead
- he has three star abilities and one star came up
- can my ships squiggle fire my heros text
- he used the cheap gadgets star for the expensive effect
- same icon on both cards so can i pick either text
special.several-in-one-action:
- can i resolve two different specials at once
- what is special chaining
- do i choose the order of my specials
- does each special need its own action
- can specials from different cards go in the same turn
- rolled stars on two different cards is that one turn
- both his dice hit the ability face can i do both now
- can i do the saber star before the force power star
- he fired three ability sides without letting me go
- one star heals and one hurts can they go together
special.reroll-not-twice:
- it rerolled into the special again do i get it again
- can a self rerolling special loop forever
- do i need a new action if the special comes back up
- can i keep going as long as it rolls special
- it throws itself again and hit the star again
- he keeps firing the same ship over and over this turn
- lucky second star on the rethrow can i cash it now
- the ability rethrows its die does he get a turn first
- can a hot streak on one die kill him outright
blank.cannot-resolve:
- can i resolve a blank to waste a turn
- what do i do with a blank
- can i take a blank back to its card
- do blanks stay in the pool
- what does the dash on a die mean
blank.value-fixed:
- does plus one to all dice affect blanks
- can a blank ever be worth more than zero
- does a boosted blank deal damage when a card reads its value
through-cards.normal-effect:
- what does resolve one of your dice on a card mean
- do i get the die's normal effect as well as the bonus
- can my other matching dice resolve along with it
- is the die spent after an event resolves it
- event fires my gun die do i still get the damage
- the card cashed one shot can my other shots tag along
- after the event uses my die is it still out
- the card uses my money die and draws do i get both
- used a defense die through an event what happens
through-cards.pay-cost:
- do i still pay the pay side if an event resolves it
- does the ability cover the cost on the die
- can it resolve a paid side when i have no resources
- is red box damage still due when a card resolves it
- do i pay for both the event and the die
- event fires my big gun do i owe the extra coin
- spent my last coin on the event and the side costs 1
- his ability used an expensive face without paying
- can i dodge the price by firing it with a support
- the card fires my recoil side do i still get hurt
through-cards.no-lone-modifier:
- can it resolve a modifier
- can an event cash in a plus side with no base
- does resolve a die let me pick a blue side
- can an ability resolve my +2 right after i roll it
- only a plus 3 is out can this event fire it
- rolled in and may use it now but it is a plus
- can my support cash a stranded plus 1 money
- he used an ability to shoot with just a plus
- the gun fires on arrival but landed on its bonus face
through-cards.modifiers-need-multiple:
- can i add a modifier when it says resolve one die
- can i include plus sides when it resolves any number of dice
- does base plus modifier count as one die for an event
- can i pump the die that this ability resolves with modifiers
- the event fires one shot can my plus 2 ride along
- it lets me use all my dice do pluses attach
- my guy fires right after rolling can i add the gun bonus
- he tacked a plus onto the single die his card used
- it says up to two dice can one be the plus
through-cards.after-abilities-wait:
- do triggers happen between dice when an event resolves several
- when does after you resolve a die fire during an event
- can a reaction interrupt a card that resolves all my dice
- is trigger timing different when a card resolves the dice
through-cards.either-pool:
- can it resolve my opponent's die
- does resolve a die mean only mine
- can i cash their resource side if the card doesn't say your
- did arh change whose dice a card can resolve
- it just says a die can i fire his gun
- he rolled money can my event cash it
- he played a card and used my roll against me
- none of mine are out can i use one across the table
- the word your is missing so can i spend his shield side
dice-leaving-play.set-aside:
- does the die stay in the pool if the upgrade is discarded
- they destroyed my vehicle can i still resolve its die
- can i use the die in response to losing the card
- where does the die go when its card is bounced
- what happens to a rolled die when its support leaves
- he blew up my gun while it was showing 3
- my ship got sent back to hand with its roll out
- can i fire one last shot as the tank is destroyed
- sacrificed the gear can i still use what it rolled
- does wrecking his saber also stop the hit it rolled
dice-leaving-play.can-return:
- do i get the die back if i replay the card
- is a discarded upgrade's die gone for good
- does a replayed upgrade's die keep its old face
- can a die removed from the game be used again
dice-leaving-play.twins-untracked:
- do i track which die is which with two identical upgrades
- i mixed up the dice of two copies on one character
- when does it matter which copy a die came from
- two copies hold different tokens do i keep their dice apart
dice-leaving-play.twins-choice:
- they discard one of my two identical weapons which die goes
- can i keep the better die when one duplicate is destroyed
- who chooses the die when both copies are rolled out
- can i take the good die when discarding one of their pair
- two same pistols on him one hit one missed he breaks one
- he wrecks one of my matching sabers and wants the good roll
- can i give up the dud when one twin gun goes
- swapping out one of his two same guns which roll stays
- his guy has a pair and i destroy one who picks
dice-leaving-play.track-by-character:
- same weapon on two characters do i track the dice
- one of two guys with the same gun dies which die leaves
- can i swap identical upgrade dice between characters
- can i keep the better roll from my other character's copy
areas.each-player-has-own:
- do we share a discard pile
- whose pile does a card go to when i make them discard
- does an event i play on them go in my discard
- do both players draw from the same deck
in-play.played-cards:
- which cards count as in play
- do upgrades count among the cards i have in play
- does my plot count as a card in play
- when does a support start counting as on the board
in-play.events-never:
- does an event count as a card in play
- do events trigger enters play abilities
- does discarding a played event count as leaving play
- does an event trigger after you play a card
- it counts my red cards out does this one shot count
- can he destroy my event while i am doing it
- i get paid when something hits the table does a trick count
- can i point at the yellow event i just cast
- does a finished one shot count as something leaving the board
battlefields.in-controllers-area:
- does the battlefield count as a card i control
- is the battlefield considered in play
- whose side of the table does the battlefield sit on
- is their battlefield my card after i claim it
in-play.abilities-usable:
- is there summoning sickness
- can i use its action the same round i play it
- when does a passive start working after i play the card
- do i wait a round before using a new support's ability
- just put it down can i tap it next turn
- does the discount start this round or next
- he says my new building needs a round to warm up
- attached the armor a second ago does it protect already
- can i drop it and use it with my bonus action
out-of-play.abilities-inactive:
- does a dead character's ability still work
- can i use a card's action from my hand
- do passives keep working from the discard pile
- do i keep the bonus after the character who gave it dies
- my leader is dead are my cards still cheaper
- he blew up the building does its tax still apply
- can i use the text while just holding it
- killed his guy and he still wants to use the power
- it got milled does it do anything from there
in-play.enters-play:
- is entering play the same as being played
- does a revived character count as entering play
- does a moved upgrade enter play again
- does it trigger if it is put into play from the discard
- it was put out without being bought does the arrival bonus work
- my guy came back from the dead is that an arrival
- gun hopped to his buddy is it newly on the table
- summoned a droid from outside does that count as coming in
- cheated it out of my deck do i get the entry effect
out-of-play.leaves-play:
- does bouncing to hand count as leaving play
- does discarding from hand trigger leaves play
- does it trigger if the card is set aside instead of discarded
- is being shuffled back into the deck leaving play
- he bounced it do i get the parting bonus
- pitched it to reroll does the goodbye effect happen
- it got milled does that count as going away
- my ship was tucked under the deck does its exit text fire
- it was exiled off the table not destroyed does that count
in-play.from-play:
- what does discard from play mean
- can discard an upgrade from play hit a card in hand
- can i discard my own card with a from play effect
- can i pay a discard from play with one from my hand
- can i make him bin a gun he is only holding
- he has no ships out can it hit one in his deck
- can i blow up my own gear with this
- must the thing i sacrifice already be on the table
- can i feed it a droid i have not put down yet
out-of-play.tokens-removed:
- what happens to resources on a card that gets discarded
- do counters stay on it if i bounce and replay it
- does a returned character still have its old damage
- do i keep the money stored on a destroyed support
- my guy got killed carrying three coins who gets them
- built up counters and he bounced it do i start over
- can i scoop the savings off it as it blows up
- swapped out the charged gear do the charges transfer
- he died with stuff stacked up is it there when he returns
- picked my ship back up does it keep its blue tokens
in-play.new-instance:
- does replaying a card reset its power action
- does a bounced support come back untapped
- does a card remember anything after leaving play
- can i use it again if i return it and replay it
- used it then picked it up and rebought it go again
- ship was sideways when bounced how does it come back
- revived him can he do his once a round thing again
- does the gear remember what i named last time it was out
- got it back from the bin is it still used up
out-of-play.owner-only:
- whose discard pile does a stolen upgrade go to
- if a stolen card is bounced whose hand gets it
- can my opponent's card ever end up in my deck
- do they get their card back when it leaves my side
- my guy died holding a gun i nicked from him
- can i bounce his ship that i hijacked into my hand
- i traded away the saber i pinched whose bin
- can i shuffle a borrowed card into my pile
- played his card and it got destroyed where does it end up
limbo.event-while-resolving:
- can an event return itself from the discard pile
- does the card i'm playing count as in my hand
- what is limbo
- does it count itself among cards in my discard
- can i discard the event itself for its own effect
- it fetches from my bin can it fetch itself
- it counts what i am holding do i include this one
- it was my last card is my hand empty for the bonus
- it wants another copy in the bin is this one there yet
- i shuffle my bin back does this go in too
dice-pool.own-pool:
- what is the dice pool
- does each character have a separate pool
- do both players roll into a shared pool
- can dice from different characters be used together
dice-pool.manipulable:
- can my opponent mess with dice i already rolled
- are my dice safe once they are in the pool
- when can a die be mitigated
- how long is a rolled die open to being turned or rerolled
dice-pool.the-pool:
- whose pool does the pool mean
- the card says the pool not your pool
- does rolled into the pool cover my opponent's dice
dice-on-cards.rest-on-card:
- where do i keep dice that aren't rolled
- is a die on its card still in play
- where do dice sit between activations
- do i get a used die again next round
dice-on-cards.inactive:
- can i turn a die that is still on its card
- does the face up side matter before i roll it
- can it reroll a die that hasn't been rolled in
- can i target the dice of a character who hasn't activated
- he has not rolled yet can i blank him in advance
- can i set my resting die to its best face
- already spent that die can i rethrow it with this
- it is lying damage up on my guy can i fire
- can i mess with the die parked on his ship
hand.size-five:
- what is the default hand size
- does hand size mean the cards i'm holding now
- do i draw five new cards or up to five
- what does increasing hand size actually change
hand.no-maximum:
- can i hold more than five cards
- is there a max hand size
- do i have to discard down at end of round
- what happens if an effect draws me a sixth card
- this would put me up to eight cards
- bounced my gear while holding five do i lose one
- round is ending and i am holding seven
- he shrank my hand size must i throw some away now
- can i fetch a card when my hand is already full
hand.cards-hidden:
- does the opponent have to tell me how many cards they hold
- do i have to say how many cards i'm holding
- can my opponent look at my hand
- is hand count public information
- can i lie about the number of cards in my hand
deck.undrawn-cards:
- does deck on a card include my hand and discard
- does your deck mean the draw pile or all 30
- do i reshuffle when the draw pile is gone
- what counts as my deck mid game
deck.hidden-and-ordered:
- can i peek at my own deck
- can i shuffle my deck whenever i want
- can i check what is left in my draw pile
- am i allowed to look at the top card
deck.count-open:
- can i count my opponent's deck
- is the number of cards left in a deck public
- can i ask how close they are to decking out
- may i count my draw pile mid game
discard-pile.open:
- can i look through my opponent's discard
- is the graveyard public
- do i have to show the card i pitched
- are upkeep discards face up or face down
discard-pile.order-irrelevant:
- can i rearrange my discard pile
- does graveyard order matter
- can it only get back the top card of my discard
- where in the pile do discarded cards have to go
set-aside.dice-at-start:
- do i have to show my opponent my deck's dice
- can i keep my dice in a bag
- where do upgrade dice go before the card is played
- can i look in my opponent's dice tray
set-aside.required-dice:
- do i need two dice for two copies of a card
- can i play a card if i don't own its die
- which dice must i bring to a tournament
- can both copies share one die
set-aside.extra-dice:
- can i bring more dice than my deck needs
- do spare dice cost points
- should i pack an extra die in case something becomes elite
- is there a limit on dice in the set aside zone
set-aside.referenced:
- do i need the character on my team to roll its die
- where does the die come from when a card names another
- does a summoned card have to be in my deck
- how many of the named dice or cards can i bring
- can i bring unrelated dice as a bluff
- it summons a droid i did not put in my list
- he rolls a trooper die but has no trooper
- do the spawned guys cost me team points
- how many zombies may i keep in my box
- it calls for a gun from outside must i run that gun
set-aside.open-during-play:
- can i see the cards my opponent set aside mid game
- are cards set aside face up or face down
- is the exile zone public
- can i hide a card that an effect set aside
set-aside.defeated-and-unused:
- do dead characters go to the discard pile
- is removed from the game the same as set aside
- what zone are defeated characters brought back from
- is the unused battlefield gone for good
- it fetches from my bin can i get my dead guy
- do my corpses count toward cards in the discard
- where is the location we did not pick
- my old card says removed from the game where is that
- can he shuffle his fallen trooper back with his discards
resources.open-information:
- can i hide my resources
- do i have to tell how much money i have
- can i ask how many resources they have left
supply.tokens-come-and-go:
- where do spent resources go
- do i pay my opponent or the bank
- what is the supply
- where do used shields and healed damage tokens go
supply.proxies:
- what if we run out of tokens
- can i use coins or dice as counters
- are shields and resources limited by what is in the box
- do i need official tokens
team.thirty-points:
- how many points do i get for characters
- does my team have to be exactly 30
- do i get anything for unspent points
- what is the squad point limit
team.at-least-one-character:
- can i play with a single character
- what is the max number of characters on a team
- is a five wide team legal
- is there a minimum team cost
team.no-hero-with-villain:
- can i mix heroes and villains
- can light side and dark side characters play together
- can a hero pair with a villain of the same color
- is one villain allowed in a hero squad
team.neutral-anywhere:
- can a neutral character go on a hero team
- can i build a team of only neutrals
- does adding a neutral let me mix hero and villain
- who can neutral characters be paired with
team.repeat-non-unique:
- can i run four of the same trooper
- does the two copy limit apply to characters
- how many of one generic character can i field
- does each copy of a non-unique need its own die
team.any-colors:
- do my characters have to be the same color
- is a rainbow team legal
- can i have two blue characters together
- how many colors can a team have
team.include-restrictions:
- does a team up discount break a plot's points requirement
- is include only if checked on printed or reduced points
- does my discounted character still count as 20 points for the plot
deckbuilding.exactly-thirty:
- how many cards in a deck
- can i run more than 30 cards against mill
- do characters and battlefield count toward the 30 cards
- minimum deck size
- is a 20 card deck legal
deckbuilding.two-copies:
- how many of each card can i run
- can i put two of a unique card in my deck
- can i run two originals and two reprints
- what is a playset in destiny
- can i have three of the same event
deckbuilding.card-types:
- can i put characters in my deck
- is there a limit on dice cards in a deck
- can i build a deck of nothing but events
- what kinds of cards go in the draw deck
deckbuilding.affiliation:
- can i put villain cards in a hero deck
- the color matches but it's the other faction can i run it
- what do i need to include hero cards
- can villains use hero upgrades and events
- can luke run this dark side card
- my sith is blue so can he use the jedi only side
- can my rebels include an imperial walker
- good guy team and this says villain at the bottom
- right color wrong team can it go in my list
deckbuilding.neutral-cards:
- can any deck use neutral cards
- do i need a neutral character to run neutral cards
- does a neutral blue card still need a blue character
- can villains play neutral events
deckbuilding.all-neutral-team:
- can a team of only neutrals use villain cards
- do neutral characters get to choose a side for the deck
- does a neutral character's color unlock hero cards alongside a hero
- what can i put in a deck with no hero or villain
deckbuilding.mixed-team:
- which cards can i run with both a hero and a villain
- is a mixed faction team stuck with neutral cards
- a card lets me mix sides so what goes in my deck
deckbuilding.color:
- can i splash yellow without a yellow character
- can i still play blue cards after my blue character dies
- how many red cards does one red character allow
- do my cards have to match my characters' colors
- are my events dead once that color is killed off
- my only jedi died are my force cards stuck in hand
- can i run this smuggler trick with just troopers
- one cheap red guy can most of my list be red
- he played a yellow card with no yellow guy alive
- two jedi on my team may i include this red gun
deckbuilding.gray-cards:
- can every deck run gray cards
- do i need a grey character for grey cards
- can heroes use a gray villain card
- are colorless cards always allowed
deckbuilding.abilities-separate:
- do two deckbuilding exceptions stack
- can i chain one deck building ability off another
- two characters each allow off faction cards how many do i get
- can i add an extra copy of a card another ability allowed
deckbuilding.example-enfys-nest:
- how many hero and villain cards with enfys and two marauders
- can double down copy a card that enfys nest lets in
- does each marauder add to the enfys allowance
battlefields.bring-one:
- can i bring several battlefields and choose at the table
- does the battlefield cost points
- do i need a battlefield to play
- can i swap my battlefield after seeing their team
deckbuilding.example-leia-and-han:
- show me an example of building a deck
- what cards can a leia and han deck use
- how many dice cards should a beginner deck have
formats.sets:
- can i use the old printing of a reprinted card
- is a rotated card legal again if it gets reprinted
- how do i know if a card is legal in standard
- does rotation apply to characters and battlefields too
formats.named-cards:
- can my character fetch a card that rotated out
- does a named set aside card have to be format legal
- it tells me to play a card that isn't in standard
formats.banned:
- can i play a different printing of a banned card
- is a card banned in standard also banned in infinite
- what does being on the ban list mean
- it's in a legal set but banned can i run it
formats.banned-back:
- only side b is banned can i still use the card
- can i flip to a banned side during the game
- why is the reverse of my plot on the ban list
formats.restricted:
- how does the restricted list work
- can i run two copies of a restricted card
- can i use a restricted character and a restricted event
- does restricted mean one copy per deck
formats.pairs:
- what is a restricted pair
- can i run just one half of a banned combo
- does a paired card use up my restricted slot
- the deck builder accepts both paired cards is it legal
formats.points:
- do i use printed points or the updated ones
- what is balance of the force
- why does the database show a different cost for my character
- do point adjustments differ by format
formats.points-in-play:
- does an ability check printed or balanced points
- do adjusted points apply during the game or only deckbuilding
- can i play it if his points were lowered below the requirement
formats.card-names-a-format:
- can i use an infinite only card in standard
- is a 40/40 card legal in a normal format
- does galactic infinite count as infinite for card text
- can i bring a format specific card to a casual game
setup.steps-in-order:
- how do i set up a game
- do i mulligan before or after rolling for battlefield
- do i know who goes first before keeping my hand
- what is the pregame sequence
- can i mulligan a card drawn by a setup ability
setup.place-team:
- do i see their characters before i mulligan
- do characters start the game ready
- can i keep my team or plot hidden at the start
- what goes on the table first
setup.battlefields-faceup:
- when do we reveal our battlefields
- can i read their battlefield before choosing
- can i keep my battlefield secret until after the roll off
- can i look at the battlefield that wasn't picked
setup.draw-five:
- how many cards do i start with
- does the second player get an extra card
- opening hand size
setup.mulligan:
- how does the mulligan work
- can i keep some cards and redraw the rest
- can i mulligan twice
- do i shuffle before drawing the replacements
- do i draw one fewer after a mull
- do mulliganed cards get discarded
setup.mulligan-order:
- who mulligans first
- can i wait to see how many they throw back
- do i reveal the cards i mulligan
- neither of us wants to declare a mulligan first
setup.two-resources:
- how much money do i start with
- do i get 2 more resources in round one
- do resources rolled in the opening roll count
- number of starting resources
setup.after-setup-abilities:
- when does my plot's after setup effect happen
- does a start of game ability cost my first action
- are starting shields placed before setup effects
- does after setup come after the mulligan
setup.roll-off:
- who picks the battlefield
- who goes first at the start of the game
- how do we decide who goes first
- do modifiers count in the opening roll
- what are specials worth when rolling for battlefield
- do i add up only damage or every number at the start
- do pay sides count for the initiative roll
- which dice do i roll to start the game
setup.roll-off-tie:
- what if we tie the opening roll
- does the cheaper team win a tied roll off
- same total for battlefield do we reroll everything
setup.roll-off-undecidable:
- how do we roll off if neither team has dice
- who picks the battlefield when both teams are diceless
- do we flip a coin if only one team has no dice
setup.owner-controls-battlefield:
- does the roll off winner always go first
- who starts if i pick my opponent's battlefield
- who has the battlefield at the start of the game
- can i choose my battlefield and still go second
setup.two-shields:
- who gets the starting shields
- can i split the two setup shields
- does the loser of the roll always get shields
- can i win the roll and take shields instead
- what compensation is there for going second
setup.dice-return:
- can i resolve the dice from the opening roll
- does the roll off exhaust my characters
- does rolling for battlefield trigger activation abilities
- do the setup dice stay in my pool
setup.set-aside-battlefield:
- what happens to the battlefield we didn't pick
- what does the battlefield not being used refer to
- which battlefield comes in when a card switches it
- should i put my unused battlefield back in the box
rounds.two-phases:
- what is the difference between a turn and a round
- how many rounds does a game last
- what are the phases of the game
- is upkeep at the start or the end
- does each player get their own upkeep
action-phase.controller-first:
- who goes first next round
- does first player alternate each round
- does passing first give me the initiative
- how do i get the first action of the round
action-phase.alternate:
- can i play an event on my opponent's turn
- are there instants in destiny
- can i respond with removal when they resolve damage
- can i interrupt their action with one of mine
- how does turn order go within a round
- he is about to shoot can i dodge from hand first
- can i cancel his card as he plays it
- can i tap my support in the middle of his go
- he declared the kill may i slip in a heal
- can i hold this as a surprise during his attack
action-phase.one-action-or-pass:
- how many things can i do on my turn
- can i play a card and activate in the same turn
- can i play several cards at once if i have the money
- how many actions per turn
action-phase.ends-on-two-passes:
- when does the round end
- what happens if we both pass
- does the round end with dice still in the pool
- i passed then they passed can i still act
- do the passes have to be consecutive
actions.six-kinds:
- what can i do on my turn
- can i spend an action to draw a card
- can i take a resource as my action
- do i have to activate before playing cards
- can i do the same type of action again this round
actions.declare-first:
- do i have to announce my action before rolling
- do i show the card before paying for it
- must i tell my opponent what i am doing
upkeep.ready:
- do supports untap each round
- when do my characters untap
- do exhausted upgrades and supports refresh each round
- does a card my opponent tapped ready as normal
- do damage and shields reset during upkeep
upkeep.return-dice:
- can i keep dice in my pool for next round
- what happens to unused dice at end of round
- do leftover dice resolve automatically when the round ends
- can i bank a good roll
- never got to fire my 3 can it wait till next round
- he ended the round with my damage still out
- do my unspent money sides pay out at cleanup
- can the die i rolled in late stay overnight
- we both stopped and my good roll is just lying there
upkeep.gain-two:
- when do i get resources
- do resources carry over between rounds
- how much income do i get each round
- do i refill to two or gain two more
- can i save up money for a big card
upkeep.discard-then-draw:
- when do i draw new cards
- can i dump my hand at the end of the round
- can i choose not to draw to avoid being milled
- can i discard again after seeing what i drew
- can i keep cards for next round
- do end of round discards get shuffled back in
upkeep.full-hand-no-draw:
- do i draw if i still have five cards
- do i always get at least one card each round
- i have six cards at upkeep what happens
upkeep.short-deck:
- not enough cards left to draw back up to five
- do i lose if i can't refill my hand
- do i shuffle my discard in to finish my upkeep draw
- only two cards in deck at the end of the round
play-card.choose-host:
- do i pick the character before paying for an upgrade
- can i play an upgrade with nobody to attach it to
- can i play a downgrade with no legal target
- can the character i attach it to change the price
play-card.cannot-afford:
- can i pay the rest of the cost later
- i'm one resource short can i still play it
- can i spend down to zero
- do i lose the card if i can't afford it
play-card.discounts-count:
- do i need the full printed cost before reductions
- can i play it with no money if the discount covers it
- can i decline the cost reducer when i can't otherwise pay
- can i play a 3 cost with 2 resources and a discount
- it says 4 i have 3 and get one off
- broke but my support knocks it down to nothing
- he says i need the full price in the bank first
- can i afford the ship only thanks to my guys rebate
- one short unless i tap the reducer must i tap it
play-card.apply-modifiers:
- can i combine a cost reducer with overwriting
- do multiple discounts stack on one card
- i paid and forgot my discount can i still use it
- when do before you play abilities happen
- two things each knock one off do i get both
- can i trade in a gun and also tap for one less
- already handed over the money can i tap for a rebate
- when do i have to announce the price cut
- can my guy and my location both cheapen the same card
play-card.pay-then-resolve:
- can i pay for it with the resources it gives me
- do i pay first or do the effect first
- does it count my resources before or after its own cost
- does what i paid count toward a spend in the effect
- it costs 1 and gives 3 and i have nothing
- it hits for each coin i have is that after buying it
- it checks if i am broke and took my last coin
- can the gear pay for itself with its arrival cash
- it asks for another coin and i spent mine casting it
play-card.waits-in-queue:
- when does a card played by another card's ability resolve
- do i finish the ability before the card it played
- is the card in play yet for the rest of the ability
- does a queued card count as played for then
- does a card played by a before ability resolve immediately
activate.exhaust-and-roll:
- how do i roll out a character
- what does activate mean
- which dice do i roll when i tap a character
- do i roll my whole team at once
activate.all-dice:
- can i choose not to roll one of my dice
- can i leave an upgrade die on the card
- can i roll elite dice one now and one later
- can i keep a die back to play around removal
- can i throw just my guy and not his grenade
- i want to save one die for after his trick
- this die could backfire must i throw it
- he rolled two of his four and kept the rest
- can i throw his dice in two batches
activate.pool-dice-stay:
- if i ready and activate again do i reroll dice already out
- what happens to unresolved dice on a second activation
- do i get extra dice for activating twice
- can i activate while his dice are still in the pool
- which dice roll when i untap and go again
- stood him back up and one die is still out
- going again can i pick up his misses and rethrow
- second roll out do i lose the 3 i already have
- none of his dice are spent what does going again roll
- he goes twice do i need a second set of dice
activate.resolve-later:
- can i roll and deal damage in the same turn
- does my opponent get to act before i use my roll
- do dice take effect as soon as they land
- is resolving part of activating
- rolled lethal can i kill him right away
- he wiped my roll before i could use it is that fair
- my guy came up money do i take it now
- an event rolled my ship in can it shoot immediately
- he threw and fired in one go with no card helping
activate.diceless-support:
- can i tap a support with no die to stall
- does using a support's exhaust action count as activating it
- can i activate a character that has no dice
- does a diceless support trigger after you activate a support
- my building has nothing to roll can i just turn it
- it lets me roll out a support and mine has no die
- tapped my base for its text does that count as rolling out
- my ewok has nothing to throw can he still go
- can i use an activate effect to fire my buildings text
activate.not-exhausted:
- can i activate a tapped character
- can i activate again just to roll the new upgrade
- can it activate a character who is already exhausted
- his dice are back on the card can i roll them again
- he is already sideways can this event send him again
- gave him a new gun can he go a second time
- my ship already flew can my leader order it out again
- can i force his spent guy to roll
- opponent tapped him early and all his dice are sitting there
resolve-dice.same-symbol:
- can i resolve melee and ranged together
- how many dice can i resolve in one action
- do i have to resolve every die showing that symbol
- can i take resources and shields in the same turn
- can i resolve dice from several characters at once
- does all damage count as one symbol
- guns and swords both came up is that one turn
- can my ship and my guy fire together
- rolled cash and damage can i grab both now
- five shots showing can i fire them all at once
- can my bomb side go along with my blaster sides
resolve-dice.mixed-values:
- can i resolve a 1 and a 3 ranged together
- do the numbers have to match to resolve dice together
- can i resolve pay sides and free sides together
resolve-dice.one-at-a-time:
- are dice resolved simultaneously or in sequence
- who picks the order my dice resolve in
- do abilities trigger between dice in the same action
- can i combine two base dice into one big value
- does redeploy happen before my next die resolves
- can i fire the small shot first to pop his armor
- two 2s can i call that a single 4
- first shot killed him does his gun jump before my second
- does his reaction happen between my two shots
- he says all my shots land at the same moment
resolve-dice.return-to-card:
- what does resolving a die mean
- where does a die go after i use it
- does my character untap when his dice come back
- can i use a spent die again this round
resolve-dice.own-pool-only:
- can i use my action to spend my opponent's dice
- can i borrow their modifier for my damage
- can their base die carry my plus side
resolve-dice.at-least-one:
- can i resolve zero dice as my action
- can i name a symbol i don't have to stall
- can i take the resolve action with an empty pool
resolve-dice.newly-showing:
- can i focus into another focus and keep going
- my special turned up another special can i resolve it now
- do i have to declare all the dice before resolving
- can a die rerolled mid action join in if it matches
- is focus chaining legal
- my star flipped another die to a star keep going
- used a crosshair to make a bigger crosshair
- my shot set off a rethrow that came up guns too
- he added a die that was not showing when he started
- a new die came in mid volley on the same icon
resolve-dice.once-per-action:
- can i resolve the same die twice in one action
- it rolled back into my pool can i use it again immediately
- can two dice keep turning each other for an infinite loop
- can an ability resolve a die i just resolved this action
- the die stayed in the pool after resolving can it go again
- my shot came back in showing guns can i fire again now
- two stars keep resetting each other is that endless
- he cashed the same die twice before my turn
- spent it then an ability put it back out same face
- can my gear refire the die i used a moment ago
resolve-dice.opponents-die:
- who pays the cost when i resolve their die
- who gets the resources when i resolve an enemy die
- who picks the target when i use their damage die
- who is the opponent when i resolve their special
- where does their die go after i resolve it
- using his big gun against him whose coin is spent
- i hijacked his defense side do my guys get it
- fired his bomb side who has to share it out
- borrowed his hand attack die who loses a card
- after i use his roll does he still get to
reroll.discard-to-reroll:
- how do i reroll a bad roll
- how many dice can i reroll for one card
- can i reroll with no cards in hand
- do i pay the cost of the card i pitch
- can i pitch a card to reroll my opponent's dice
- do the dice i reroll have to be blanks or match
- is the card discarded for a reroll random
reroll.choose-first:
- can i reroll one die at a time and then decide
- can i keep the old result if the reroll is worse
- can i add another die after seeing the reroll
- can i pitch a second card right away to try again
reroll.no-dice:
- can i pitch a card with an empty pool
- can i discard to reroll nothing just to stall
- does rerolling zero dice count as passing
- can i use the reroll action only to bin a card
card-action.follow-text:
- can i use an action ability while the character is exhausted
- can i use the same action more than once a round
- does using a bold action tap the card
- can i use the action on my opponent's card
- can i spam a card's action
- he already rolled can he still do his bold text
- nothing says tap so can i do it every turn
- does using his printed move cost me my go
- can i press the button on his building
- will doing her trick stop her rolling later
power-action.once-per-round:
- what is a power action
- how is a pa different from a normal action
- does readying let me use the power action again
- does a power action exhaust the character
- are power actions once per game
- when does my pa refresh
- did his big move already and then stood him up
- he used that bold power twice before we redrew
- used her power last round is it back
- can he still roll after doing his power
- it does not tap so what stops me repeating the power
power-action.survives-control-change:
- can i use a stolen card's power action if they already did
- does moving an upgrade reset its power action
- can both players use the battlefield's power action in one round
- do i get the pa again after it redeploys
power-action.per-card:
- can i use two different power actions in a round
- do two copies each get their power action
- is the power action limit per player or per card
- a card has two power actions can i use both
- did one guys power can my other guy do his
- two of the same trooper do both get the power
- used the locations power may i use my plots also
- he says only one big move for my whole team
- both of my matching ships have a once a round power
claim.take-control:
- what does claiming the battlefield do
- does it cost anything to claim
- can my opponent refuse to hand over the battlefield
- do we switch to my battlefield when i claim
claim.use-ability:
- can i use the claim effect on my opponent's battlefield
- do i get the claim ability just for controlling it
- can i claim a battlefield with no claim text
- when does the battlefield's effect go off
- how many times do i get the effect per claim
- it is his location but i grabbed it who gets the perk
- the location has sat with me all round do i get anything
- an event handed me the location do i get its reward
- can i cash the locations reward and keep playing
- grabbed the location can i do its text twice
claim.ability-optional:
- do i have to use the battlefield's effect when i claim
- can i claim just to go first and ignore the text
- is a claim ability mandatory if it doesn't say may
- the claim effect would hurt me can i decline it
- i want first go but the location would hurt my guy
- can i grab the location without helping him too
- he says taking the field forces me to discard
- the locations reward is useless now can i still take it
- if i skip the reward do i still start next round
claim.order-of-control-and-ability:
- do i already control the battlefield during its claim effect
- which comes first taking the battlefield or its ability
- can a card played by the claim require controlling the battlefield
claim.already-controlled:
- can i claim if i already have the battlefield
- can i claim two rounds in a row
- why would i claim my own battlefield
- can i claim just to stop them taking it
claim.once-per-round:
- can i claim after my opponent has claimed
- can both players claim in the same round
- can i claim it back right away
- how many claims per round
claim.auto-pass:
- can i do anything after i claim
- can i resolve my leftover dice after claiming
- can i play removal once i have claimed
- does claiming end my round
- can i claim and come back in later
- grabbed the location and then he rolled lethal can i dodge
- took the field and forgot one guy had not rolled
- the location flipped my die to damage can i fire it
- the location drew me a card can i use it now
- called it a round early can i change my mind
claim.opponent-continues:
- does the round end as soon as someone claims
- how many actions do i get after my opponent claims
- they claimed can i keep rerolling and resolving
- when does the round finish after a claim
claim.no-extra-actions:
- does ambush work on a card played by the claim ability
- can i take a bonus action after claiming
- their card gives me an action but i already claimed
- can i claim with my first action and use the second
- the location played a quick gun do i get another go
- i bowed out and his card offers me a move
- taking the field equipped her and she grants a free move
- had two moves lined up and took the field first
- already took the location and something says act again
claim.abilities-still-work:
- does it still trigger after i have claimed
- do my passives turn off when i claim
- can i use before and after abilities once i claimed
- can i still use an optional reaction after taking the battlefield
- took the field does my armor still soak his shot
- i am done for the round can my guy still react
- grabbed the location is he still taxed by my support
- my guy died after i bowed out does his gun jump
- he says my cards switch off once i take the field
extra-actions.use-or-lose:
- can i save an additional action for later
- do i have to take the extra action
- when do i take a bonus action
- does my opponent go before my additional action
- it lets me go again but i would rather wait
- can i keep the free move for after he rolls
- forgot my second go can i have it now
- nothing useful to do with the free move
- can my spare move roll over into next round
extra-actions.declining-not-pass:
- does skipping my ambush action count as passing
- i declined the bonus action and they passed is the round over
- do i get another turn if i waive the extra action
extra-actions.out-of-turn:
- what if i gain an action during my opponent's turn
- their card lets me take an action when do i take it
- can i hold an action they gave me until my turn
- must i take the action an opponent's event offers
extra-actions.wait-for-triggers:
- do triggers resolve before my ambush action
- does an additional action go in the queue
- can i take the extra action before their after ability
- do i finish the current card before the bonus action
- i get to go again but he has a reaction pending
- can i rush my free move in ahead of his ping
- it says go again and then draw which is first
- he reacted in between my two free moves
- do i finish the guns arrival effect before going again
extra-actions.example-rey-and-jango:
- does jango activate between rey's two actions
- how many actions does rey get from an ambush upgrade
- can rey's second action remove the dice jango just rolled
extra-actions.creation-order:
- we both have an extra action who goes first
- in what order are stacked bonus actions taken
- does my ambush come before the action they gained from it
- is the newest or oldest additional action taken first
passing.may-act-later:
- can i pass and then play something later
- i passed can i still act after the opponent does something
- can i act again after passing
- am i out for the round if i pass
- can i pass to see what they do first
- can i still claim after i passed earlier
passing.empty-action:
- can i use an ability that does nothing to stall
- does an action with no effect count as passing
- is it a pass if my reroll lands on the same face
- what counts as changing the game state
- does resolving a die for no result count as an action
- he keeps announcing a move that does nothing
- used his text with no die out did that buy a turn
- can i say his ability forever to wait him out
- my move changed nothing and he stopped is the round over
- tried tapping an already sideways card just to wait
passing.example-veers:
- can i use veers without his die in the pool
- can i stall with general veers's action
- is a failed veers action illegal or a pass
passing.idle-card-is-pass:
- is playing a useless event a pass
- can i tap a card for no effect to buy a turn
- does the round end if my event whiffs and they pass
- can i stall by playing a zero cost card that does nothing
- threw out a dud event to wait is that a real turn
- tapped my empty support just to see what he does
- he says my wasted card means i skipped
- can i burn junk from hand until he rolls
- my trick hit nothing and he stopped do i go again
passing.example-backup-muscle:
- can i exhaust backup muscle with no damage left on it
- does an empty backup muscle let me stall
- is tapping a used up backup muscle a pass
illegal-actions.reversed:
- i played a card i wasn't allowed to what now
- do i get my resources back after an illegal play
- do abilities trigger off an action that got rewound
- does an illegal overwrite use up my replacement
- how do we take back an impossible move
illegal-actions.act-again:
- do i lose my turn for an illegal move
- does a rewound action count as a pass
- can i do something different after we undo my mistake
- i tried to activate a tapped character whose turn is it
illegal-actions.deck-not-reversible:
- can we rewind after i already drew cards
- i searched and shuffled before noticing the play was illegal
- which mistakes can't be taken back
- can we undo it once the top card was revealed
type-change.loses-old-type:
- is it still a support after it becomes an upgrade
- can i activate a vehicle that turned into an upgrade
- is its die still a character die after it changes type
- can upgrade removal hit it once it becomes a support
- my ship is now bolted onto something can it roll alone
- the saber turned into a support can he still disarm it
- my droid became gear does he count as one of my guys
- does it count toward my supports while it is attached
- he became a ship part what kind of die is his
type-change.clears-tokens-and-upgrades:
- what happens to mods when a vehicle becomes an upgrade
- does a character keep its damage when it becomes a support
- do attachments fall off when a card changes type
- do counters stay on through a type change
type-change.keeps-ready-state:
- does it untap when it becomes a support
- can i activate it again after it changes type
- does a ready card come over exhausted when its type changes
type-change.dice-return:
- does the die stay in the pool when it becomes a support
- can i resolve its die after it turns into an upgrade
- is the die set aside when its card changes type
type-change.no-health-or-points:
- can i damage a character that turned into an upgrade
- does a character that became a support keep me alive
- do its points still count when it is no longer a character
type-change.text-follows:
- does this support text work once it is an upgrade
- does a vehicle keep its abilities after becoming an upgrade
- can i dodge a drawback by changing the card's type
limits.per-character:
- can two of my characters each have a form
- does limit 1 per character mean one in my deck
- is limit one counted across my whole team
limits.discard-excess:
- can i play a second form on the same character
- which one do i keep when i go over limit 1
- do i get a discount when one form pushes out another
- what if a character ends up with two limit one upgrades
choosing-subtypes.fixed-list:
- what can i name when told to choose a subtype
- list of all character subtypes
- can i name a subtype nobody in play has
- can i choose weapon or vehicle as a character subtype
reminder-text.not-rules:
- does the text in brackets count as rules
- does it work differently if my copy lacks the reminder
- can it hit an opponent's die without the note in parentheses
- the parenthetical disagrees with the rulebook which is right
winning.no-characters:
- how do i win the game
- who wins if both last characters die at the same time
- can i keep playing with only supports left
- does my ability still resolve after my last character dies
- is a double knockout a draw
- do i lose if my last character is set aside instead
- my last guy fell but my tank has lethal showing
- the blast wiped out both teams
- sacrificed my only guy to kill his who wins
- everyone is dead but i have a revive in hand
- can my last guys dying shot still win it
winning.out-of-cards:
- how does winning by mill work
- do i lose as soon as my deck is empty
- can i still win this round with no hand and no deck
- do i lose with no deck but a card in hand
- when exactly is decking out checked
- does an empty hand lose me the game
winning.both-out-of-cards:
- who wins if we both deck out
- is a double mill a tie
- does it matter who ran out of cards first
- does health left break the tie when we both have no cards
- should i claim when both decks and hands are empty
damage.placed-on-character:
- does damage wear off at the end of the round
- do characters heal on their own
- does damage from different turns add up
- how do i keep track of wounds
damage.token-values:
- what is the big damage token worth
- can i swap three single damage counters for a three
- do the token denominations on a character matter
damage.defeats-at-health:
- when does a character die
- does damage have to exceed health or just equal it
- can i heal in response to lethal damage
- does he die immediately or at the end of the action
- is exact damage enough to kill
- 10 life and exactly 10 on him is he still up
- he hit zero can i patch him up on my turn
- the card hurts him then heals but the hurt is lethal
- does he hang on until the round ends
- lost the gear giving extra life and now wounds match it
damage.excess-ignored:
- does overkill carry over to another character
- is there trample in destiny
- does extra damage count when an effect saves him from dying
- what happens to 5 damage on someone with 2 left
- does overkill apply after the heal that prevents the defeat
- hit him for 6 and he only needed 2
- does the leftover from the kill splash onto his friend
- massive hit but he has a save does the size matter
- can i bank the spare points from a kill
- he cheats death and heals 5 do we count my extra
damage.separate-per-die:
- does it trigger once per die or once per action
- are two damage dice one hit or two
- is a die plus modifier one instance of damage
- does a when damaged ability fire for each die
- do two dice add up when it needs one big hit
- shot him with three dice does he react three times
- his armor stops one from each hit and i fire two dice
- needs a hit of 4 and i have two 2s
- a 2 with a plus 1 does he react twice
- he takes one extra per hit how much from three guns
damage.zero-is-none:
- does zero damage count as being damaged
- does it still trigger if the damage is reduced to 0
- i resolved a die worth nothing was damage dealt
- can i ping for 0 just to proc an ability
- my gun shows a 0 does that count as shooting him
- it hits for each card and he holds none any reaction
- my shot was weakened to nothing does his payback happen
- threw a miss at him does the on hit bonus work
- can an empty hit knock off his fragile gear
damage.untyped-by-default:
- what type of damage does an event deal
- is the special on a blaster ranged damage
- does a lightsaber special count as melee
- card just says deal 2 damage what kind is that
- removed a melee die and dealt that damage is it still melee
- does ability damage set off things that need melee damage
- his armor stops gunfire does it stop my grenade event
- my sabers star side hurt him is that a sword hit
- bounced his shot back is it still a shot
- my guy pings for 1 does the gun bonus apply
- he is safe from blades does my force choke get through
damage.example-deflect:
- is deflect ranged damage
- can personal shield stop deflect
- does a deflected shot keep its damage type
damage.distribute-assign:
- how does distributing damage work
- does every character have to take some of the indirect
- can i assign extra indirect for a shield he will gain
- can i use an ability partway through assigning damage
- do i split it all up before anything triggers
damage.distribute-cap:
- can i put all the indirect on my almost dead guy
- can i overkill my own character to waste indirect damage
- most indirect damage one character can soak
- do shields count toward how much i can assign
- am i allowed to kill my own character with indirect
- they distribute as they wish so can they overload one character
- do i have to spread indirect once someone is at lethal
- bombed for 5 can my 1 life trooper eat it all
- he dumped my whole blast on a guy about to die
- 2 life and a blue token how much blast can he hold
- both on 1 life and 2 to share must both die
- can i sacrifice my weakling to swallow the whole bomb
damage.distribute-overflow:
- more indirect damage than my whole team has health
- where does leftover indirect go when everyone is at lethal
- when am i allowed to over assign damage
- who gets the extra points once all my characters are maxed
damage.distribute-simultaneous:
- is indirect dealt one point at a time
- does 3 indirect on one character trigger him three times
- indirect kills two of my guys who dies first
- is distributed damage one hit per character
- can i stagger indirect so one character dies before the other
- put 3 of the blast on him does he react per point
- the bomb drops both my troopers can one go first
- his armor stops one per hit can i drip the blast in
- can the first guys death save the second from the same bomb
- is my share of the explosion one big hit
damage.example-f-11d:
- does the f-11d special kill two characters with 1 health each
- can both points from the f-11d rifle go on one dying character
- f-11d special when one of them has a shield
defeated.leaves-with-dice:
- what happens to dice in the pool when a character dies
- can i still resolve his dice after he is killed
- do dead characters go in the discard pile
- my guy died does his weapon die stay in the pool
- does killing a character get rid of the damage it rolled
- do i get a last swing with a dying character
- killed him with 5 damage still showing on his side
- my guy went down before i could fire
- his saber roll is out and he just died
- can his buddy spend the money the dead guy rolled
- if i finish her now does her lethal roll vanish
defeated.upgrades-discarded:
- what happens to upgrades when a character dies
- can my other character pick up a dead guys weapon
- do i get resources back for gear on a killed character
- are upgrades set aside with the body or discarded
- can i recur an upgrade that was on a dead character
- he died carrying three guns do i lose them all
- can his partner loot the body
- i killed his jedi do i get the saber
- revived him does he still have his old gear
- can i dig up the rifle my dead trooper had
defeated.returned-not-defeated:
- does a revived character still count as defeated
- can a resurrected character activate and take damage
- i brought him back do i keep the bonus for dead characters
- counting defeated characters after one comes back to life
defeated.other-exits:
- does setting a character aside count as killing it
- do death triggers fire if the character just leaves play
- is every character in the set aside zone defeated
- does a set aside zombie count as a dead character
- my zombie just went away do i get the death bonus
- swapped him out for another guy did he die
- his wanted guy left without being killed do i collect
- my summoned helper timed out is that a casualty
- he benched his own guy does my kill reward fire
shields.block-one-each:
- how do shields work
- does one shield stop the whole attack
- 3 damage into 2 shields how much gets through
- do shields go away at the end of the round
- can i spend one characters shields to protect another
- are shields used up when they absorb a hit
- hit for 4 and he has one blue token
- pinged for 1 does he lose all three tokens
- nobody shot him this round does he keep his protection
- can my tank guy lend his tokens when his buddy is hit
- does his protection come back after it soaks a shot
shields.must-block:
- can i take the damage and keep my shields
- is using a shield optional
- do shields absorb damage i deal to my own character
- can i skip my shields so a takes damage ability triggers
- does self damage from my own ability hit shields first
- i would rather bleed and save the tokens for his ability
- my own card hurts her can she keep her protection
- i want him wounded but he has a blue token
- can i let the little ping through on purpose
- he took the hit on health and kept his tokens
shields.order-with-other-blocks:
- do shields have to go before a card that blocks damage
- can i block with the upgrade and save my shields
- can shields soak some first so i mill fewer cards
- which comes first shields or damage prevention
- i have shields and a block effect who picks the order
- he has armor and two blue tokens which soaks first
- can my tokens take some and the illusion the rest
- he says my tokens must be gone before the gear helps
- can i pop the gear and keep all three tokens
- hit for 3 with two ways to stop it who decides
shields.limit-three:
- how many shields can one character have
- what happens to a fourth shield
- max shields per character
- can i play it on a character already at 3 shields
- event gives 2 shields and he already has 2
- do surplus shields from a card count as gained or removed
- can a card effect go over the shield cap
- he is stacked with five blue tokens is that legal
- his ability adds protection but he is already on three
- the event gives three and she has one
- can i bank spare protection for when some is knocked off
- everyone gets one but my jedi is full
shields.limit-can-change:
- can anyone ever hold 4 shields
- can a die give the fourth shield if his limit is raised
- do i keep the extra shield when the limit drops again
- card lowers the shield cap below what he has
resources.currency:
- what can i spend resources on
- does each character have its own money
- can i go into debt
- can money from a die pay for an ability
- do i keep the cash i dont spend
draw.top-card:
- what does draw a card mean
- do i have to show the card i drew
- can i use a draw effect while holding five cards
- can i pick which card i draw
draw.simultaneous:
- is draw 2 one draw or two
- does it trigger for each card drawn
- can i do something between the first and second card drawn
- are multiple cards drawn one at a time
draw.short-deck:
- what if i have to draw and my deck is empty
- do i lose when i cant draw
- card says draw 3 and i only have 1 left
- do i reshuffle my discards when an effect makes me draw
- can i play a draw event with no deck
- told to pick up two and my pile is gone
- he forces me to take cards i do not have
- one left in the pile and it says take three
- do i get hurt for each card i cannot pick up
- pile ran dry halfway through the effect do i flip my bin
ready.readying:
- can a character activate twice in one round
- i untapped my character can he roll again
- does readying put his dice back on the card
- is there a limit on activations per round
- do i roll straight away when a card readies him
- stood him back up does he get a whole second go
- his guy has rolled three times this round
- straightened my ship do its dice fly right away
- refreshed my building can i tap it once more
- does standing her up pull her roll off the table
ready.not-twice:
- can i ready a character that isnt exhausted
- can i bank an untap for later
- do i get the then part if he was already ready
- what does readying an untapped card do
- he has not gone yet can i stand him up in advance
- got the kill while still upright do i get two goes
- it untaps his guy for a reward but none are sideways
- can i refresh an unused support for the follow up
- does an upright ship keep the untap for later
ready.upgrades-exhaust-by-effect:
- when does an upgrade get tapped
- can i activate an upgrade on its own
- can i still exhaust the upgrade after its character has rolled
- do i turn the weapon sideways when i use it
exhausted.exhausting:
- what does exhausted mean
- do i roll dice when an effect taps my character
- does exhausting a character count as activating it
- opponent exhausted my guy can he still roll this round
- can i resolve dice of a tapped character
- does a tapped card lose its abilities
- he turned my guy sideways before i rolled
- tapped my own guy to pay do his dice come out
- he locked down my ship can i still fire its roll
- my guy got tapped down does his on roll bonus happen
- does tapping his leader switch off the leaders text
exhausted.not-twice:
- can i exhaust a card that is already exhausted
- can a tapped character pay an exhaust cost
- can i use a tap ability twice in a round
- support already activated can i still exhaust it for its action
- does it work if the character i must exhaust already rolled
- it wants me to tap a guy and all have gone
- used my money maker already can i squeeze it again
- the armor is sideways and he is hit again
- my ship flew already can i tap it for its text
- can i tap his spent guy so he skips next round
abilities.five-types:
- what kinds of abilities are there
- how do i tell if an ability is passive or triggered
- what does the bold word at the start mean
- how can i tell whether this text costs my turn
abilities.one-per-paragraph:
- is this one ability or two
- do i have to use both paragraphs on the card
- does the condition in the first paragraph apply to the second
- what does a line break in card text mean
- do sentences in one ability resolve in order
- two blocks of text do i get both
- cant do the top bit is the bottom bit still on
- does tapping for one line shut off the other line
- the first chunk says red only does that cover the second
- must i use his upper power to unlock the lower
abilities.example-finn:
- can finn hold a lightsaber that is blue character only
- does finn ignore restrictions only on red villain weapons
- which villain cards can finn put in the deck
abilities.from-out-of-play:
- can an ability work from my hand
- card says it triggers from the discard pile does that work
- when is the text on a card live
- must it be on the table for me to use it
abilities.as-much-as-possible:
- do i have to use an ability that doesnt say may
- can i skip the downside of my own card
- it says remove two dice but there is only one
- do i still get the rest if one part is impossible
- can i do only half of an event
- do i have to hit my own stuff if nothing else qualifies
- are triggers mandatory
- can i choose to deal less than it says
- it hits three guys and he only has two
- it hurts everyone can i leave my own team out
- only my own die fits must i take it
- he has no money to lose do i still draw
- i would rather not get my guys bonus this time
- he must toss three and holds one
abilities.may-is-optional:
- do i have to do it if it says may
- can i decline an optional trigger
- i skipped the ability once can i use it next time
- can my opponent make me use a you may effect
- i like my roll must i take the offered rethrow
- said no the first time can i say yes now
- he insists i spend the coin my card offers
- can i save my armor for a bigger hit
- it lets me move the gun but i want it to stay
abilities.special-mandatory:
- can i resolve a special and ignore the drawback
- do i have to do everything the special says
- am i forced to use a special i rolled
- special also hurts my own character can i skip that bit
- can i throw the grenade and keep the card
- the star side would kill my own guy too
- can i take the star sides damage and skip the discard
- rolled the ability face and do not want it
- he did only the good half of his star text
action-abilities.example-underworld-connections:
- does using underworld connections take my turn
- why is underworld connections only once a round
- is tapping underworld connections for money a free action
ongoing-abilities.always-on:
- does a passive ability work while the character is exhausted
- do i need to activate a static ability
- does the bonus end as soon as the card is gone
- do constant effects use the queue
- can i switch off an always on effect
- my leader is sideways is the team still buffed
- do i spend a turn switching on his aura
- can i ignore my own cards tax for one turn
- does the boost apply before he has rolled this round
- does the extra life work without me announcing it
ongoing-abilities.example-personal-escort:
- how long does personal escort give guardian
- do i have to trigger personal escort
- does personal escort work every activation
queue.first-in-first-out:
- is there a stack like in magic
- how does the queue work
- does the last trigger resolve first
- can i respond before their earlier trigger resolves
- can i reorder abilities that triggered at different times
- fifo or lifo
queue.one-at-a-time:
- do i pick targets when it triggers or when it resolves
- when do i pay for a queued ability
- can i see the first trigger resolve before deciding on the second
- can the second ability use resources the first one gained
queue.added-goes-last:
- one trigger sets off another when does the new one resolve
- does a chained trigger jump ahead of ones already waiting
- where do nested triggers go
- something triggered while we were resolving the queue
queue.example-damage:
- does die damage go through the queue
- does the damage land before i pick my next die
- first die killed him can the second still target him
queue.example-reap-the-reward:
- does reap the reward count chewbaccas bonus
- how much does reap the reward pay on a wounded chewie
- does chewbacca boost his die in the middle of an event
queue.example-squad-tactics:
- how does squad tactics work with guardian
- can a redeployed weapon roll during squad tactics
- my guardian dies in the middle of squad tactics what happens
triggered.resolves-on-condition:
- can it trigger more than once per round
- does a triggered ability cost an action
- does it still trigger if the character is exhausted
- does my ability go off on the opponents turn
- do i get it every time or only the first time
- played three events do i get the coin three times
- my guy is sideways does he still react
- he pinged me during my own turn is that allowed
- does taking the free bonus use up my go
- she rolled out a second time same perk again
triggered.condition:
- what exactly sets off a triggered ability
- does activating a support count when it says character
- does it trigger when i do it instead of my opponent
- does something similar count for the trigger
- does after you also fire when my opponent does it
- he rolled a ship and my guy watches for characters
- it rewards me playing gear but he played the gear
- my own guy died and it says an opponents
- it says on her and i equipped her partner
- it wants a red card and i played a grey one
triggered.example-qui-gon:
- can qui-gon spend the shield he is about to gain
- does qui-gon ping with no shields on him
- does qui-gon still get the new shield after dealing damage
triggered.independent-of-source:
- does it still resolve if the character dies first
- does killing the source fizzle its trigger
- upgrade got discarded while its ability was waiting
- can i stop an ability in the queue by removing the card
- does a trigger go off after its card has left play
- my guy died before his payback went off
- he blew up my support with its effect still pending
- we both reacted and his killed mine first
- the gear was already binned when its turn came
- i shot him first so his waiting ping is cancelled right
before-abilities.interrupt:
- when does a before ability resolve
- do before effects go in the queue
- can a before trigger happen in the middle of an event
- does before you activate happen ahead of the roll
- can i use it before the damage lands
- do before triggers beat after triggers
- can the token he gains stop the shot that caused it
- he is about to die does his last gasp come first
- do i do her thing and then throw the dice
- can my armor cut in halfway through his event
- gear i add just ahead of rolling does it roll too
before-abilities.example-one-with-the-force:
- is one with the force discarded when the character dies
- does one with the force save the character
- when does one with the force turn into a support
after-abilities.follow-trigger:
- when does an after ability resolve
- is after you activate before or after rolling
- can it use the dice i just rolled in
- does my opponent get an action before my after trigger
- do i see my roll before using the activation ability
- do i throw his dice first or do the ping first
- can her roll out perk fix the miss she just threw
- he wants to take his turn before my roll out bonus
- does the shot land before his payback
- is the gun already attached when its arrival text happens
after-abilities.example-comlink:
- do i attach comlink before rerolling
- can comlink reroll the die of the upgrade it replaced
- can i see the comlink reroll before paying
after-abilities.wait-for-whole-ability:
- can an after trigger interrupt an event
- do i finish the whole card before triggers resolve
- event activates a character then does more when is his trigger
- does it go off between two sentences of an ability
- event rolls him in then flips a die when is his perk
- he wants to react halfway through my card
- it hurts him then takes a die does his payback come between
- can the coin from my reaction pay for the cards second line
- my card rolls out two guys does the first perk wait
simultaneous.own-order:
- two of my abilities trigger at once which goes first
- can i stack my own triggers in any order
- does the battlefield controller order my triggers
- character and upgrade both say after you activate
- can i sequence my effects without having the battlefield
- my guy and his gear both go off on rolling
- can i take the rethrow before the free shot both mine
- he wants to tell me which of my perks goes first
- three of my cards react to the same kill
- must my guys text come ahead of my supports
simultaneous.between-players:
- we both have a trigger who goes first
- does the active player resolve first
- who has priority on simultaneous abilities
- does having the battlefield break timing ties
- can i slot my trigger between two of theirs
- my ability and my opponents go off on the same activation
- my roll sets off my guy and his guy
- we each have a ping that would kill the other
- it is my turn so does mine happen first
- both our plots do something at the start
- one death and we both get something who is first
simultaneous.example-tusken-and-jango:
- tusken raider or jango who triggers first
- can jango use fast hands before the tusken ability
- who picks the order when jango reacts to a tusken
effects.duration:
- how long does an effect last
- does the bonus stay on the die for next time
- is the buff permanent if no duration is given
- do shields from an effect vanish when the effect ends
- pumped the die once is it bigger when it comes back
- my shot pierced last time does the next one
- the card that gave him tokens is gone do they vanish
- does the event boost every shot this round or just one
- he blew up my healer do the wounds come back
delayed-effects.happen-later:
- how do effects that happen later in the round work
- do i pay again when the delayed part goes off
- does the end of round part need another action
- does anything happen right away if it says next time
- he is marked to die later can he still roll
- it pays out next round must i spend a turn collecting
- the bomb is set do i put the damage on now
- the borrowed thing goes back at round end by itself
- it says the next time he rolls so nothing yet
delayed-effects.example-crime-lord:
- when does the crime lord target die
- can a character marked by crime lord still activate
- crime lord kill or mill loss which comes first
delayed-effects.event-discarded:
- does an event stay on the table until its effect happens
- does it still go off if the event left my discard pile
- when do i discard an event that works later
- can they stop the delayed effect by removing the event
replacement.original-never-happens:
- what does instead mean
- do death triggers fire if the defeat was replaced
- does the original thing still count when something happens instead
- do i get my kill reward if he was saved
- his guy cheated death do i still collect the bounty
- the hit got redirected does the first guy react
- he was saved at the last second does his gun jump
- it went to hand rather than the bin was it discarded
- he survived on a save do i get to stand back up
replacement.can-trigger:
- can the instead part trigger other cards
- does healing in place of dying count as healing
- do abilities see the result of a replacement effect
- card is discarded instead does that set off discard triggers
replacement.example-second-chance:
- does second chance keep my dice in the pool
- do i lose my other upgrades with second chance
- second chance on my last character do i lose
- does second chance count as dying and coming back
replacement.would-be-first:
- difference between would be defeated and is defeated
- does before defeated trigger if he gets saved
- which goes first the save or the before death ability
- can i order my before trigger ahead of a would be effect
- can i get the death ability and still cheat death
- i loot on a kill but he has a cheat death card
- can he fire his dying shot and then be rescued
- i hold the location can my steal beat his save
- he has a last gasp and a lifesaver which is first
- can i pass his gun on before the save kicks in
replacement.example-grievous:
- can grievous steal second chance
- does grievous get an upgrade if second chance saves them
- grievous vs second chance when i have the battlefield
replacement.only-one-applies:
- two instead effects on the same thing do both happen
- are both copies used up when he would die
- do replacement effects stack
- do i keep the second save for later
replacement.own-order:
- i have two instead effects which one applies
- can i pick which of my cards saves him
- who chooses when both replacement effects are mine
- do i need the battlefield to choose between my own saves
replacement.between-players:
- we each have an instead effect whose wins
- my replacement against my opponents replacement
- does the characters owner pick which instead applies
- does the battlefield decide between competing replacement effects
then.needs-full-resolution:
- what does then mean on a card
- do i get the second part if i cant do the first
- does the then happen if i only did some of it
- no die was removed do i still get the then
- is then different from a new sentence
- can i play it only for the part after then
- first half fizzled does the rest happen
- he had no die to lose do i still draw after
- could only toss two of the three do i get the reward
- his die was protected does the follow up happen
- nobody was hurt to heal do i still get the coin after
- can i skip to the payoff when the setup is impossible
then.example-scavenge:
- can i scavenge with fewer than three cards in my deck
- does scavenge work with an empty deck
- scavenge with exactly 3 cards left
then.failure-ends-ability:
- does the sentence after a failed then still happen
- how much of the card do i lose when then fails
- i missed the then but meet the last condition
- does a failed then cancel the rest of the paragraph
then.after-may:
- if i skip the may do i still get the then
- can i decline the first part to avoid the drawback
- is the then mandatory once i used the optional part
- how does you may followed by then work
- chose not to pay do i still get the next bit
- did not roll it in must i still bin the card
- can i pass on the sacrifice and keep the reward
- took the optional shot can i refuse the backlash
- said no to the rethrow do i draw anyway
negative-effects.cannot-wins:
- one card says can and another says cannot
- does cant beat must
- can my event remove a die that cannot be removed
- does the newer card override a cannot
- can i still play it if part of it is forbidden
- can i heal a character that cannot be healed
- his dice are protected but my card says take any
- my event stands him up but his curse keeps him down
- he is barred from tokens and my card gives him two
- i played mine after his lock so does mine win
- i am told to draw while his card bans drawing
self-reference.this-card-only:
- does this character mean every copy of him
- i have two copies does activating one trigger both
- does this upgrade also affect my second copy
- can its ability use the die from the other copy
- two of the same trooper one rolls do both get the perk
- the grenade bins itself do i lose my other one too
- can one twin pay with the other twins die
- we both have that ship does his set mine off
- one of my matching guys got hit does the other react
self-reference.copies-any-type:
- does a copy attached as an upgrade count as a copy
- what counts for copies of this support
- does it still count my other copy after it changed type
- are copies counted by name or by card type
card-titles.any-version:
- does it work with any version of the named character
- does the signature weapon bonus need a specific subtitle
- does it count if the name is only part of the title
- can i spot the newer version of the character it names
- does the named character have to be from the same set
- it says luke and mine is the pilot one
- does anakin count when it asks for vader
- my han is from a much older box does his gun work
- it names maul and mine has darth in front
- any rey or only the one in the picture
card-titles.specific-printing:
- what does the set symbol and number after a name mean
- can i use a reprint when it names a card number
- will another version do if it gives a collector number
- is the number in brackets after the title binding
inherent.work-without-card:
- what is an inherent dice ability
- does the special work if the card isnt in play
- rolled a set aside die can i use its special
- does the die still work with its card in the discard pile
- only the die came in and it landed on the star
- the gun is in my bin but its die rolled the ability
- borrowed a die from the box where do i read its squiggle
- he says no card on the table means no star effect
- the summoned die shows an x with no card out
inherent.which-abilities:
- which text follows a die when its card is not in play
- do i get the cards other abilities with just its die
- does an x side have a value without the card
- is after you resolve this die inherent
- does its passive apply to a die rolled from out of play
inherent.listed-dice:
- list of dice with inherent abilities
- is vibroknife unblockable inherent
- is the x on launch bay inherent
- is lure of power an inherent die
inherent.example-diplomatic-immunity:
- can poe split the shields from diplomatic immunity
- is diplomatic immunity inherent
- diplomatic immunity die without the card in play
inherent.example-ace-in-the-hole:
- can i use the special on an ace in the hole die
- does ace in the hole put the upgrade into play
- when do i resolve the die from ace in the hole
special.choose-among-several:
- card has two specials do i get both
- which special ability goes with which side
- when do i pick which special to use
- can i choose the same special for both dice
- two star lines and i rolled one star
- does the first star face mean the top text
- can i wait till i use it to pick the star effect
- he did both star effects off a single die
- used the top star text last time must i alternate
inherent.kept-on-new-card:
- which special does a die use after moving to another card
- what color is a die that another card gained
- does a transferred die keep its old special
- does a die become a character die when a character gains it
keywords.no-stacking:
- does double ambush give two actions
- can a character have guardian twice
- i gave it a keyword it already has
- two upgrades both grant guardian do i remove two dice
- do duplicate keywords add up
- it is already quick and my guy makes it quick again
- he is a bodyguard twice over can he eat two dice
- two cards let the gun jump on death any benefit
- printed ambush plus granted ambush how many goes
- gave my pilot piloting again can he take two ships
keywords.loss-is-total:
- he lost guardian can an upgrade give it back
- one card grants a keyword and another takes it away
- does losing ambush remove only one instance
- does a granted keyword survive when he loses that keyword
keywords.rules-beat-reminder:
- the keyword text on my card doesnt match the rulebook
- do old cards use the new guardian wording
- do i follow the italics after a keyword
- two printings explain the same keyword differently
ambush.extra-action:
- what does ambush do
- can i chain ambush cards
- do i have to take the ambush action
- can i play a weapon and roll it in before they respond
- can the ambush action be anything i like
- does after you play happen before the ambush action
- can i claim with my ambush action
- does the event resolve before my bonus action
- he dropped a gun and rolled straight away
- three quick cards in a row without him getting a turn
- flipped my die with a fast event can i shoot now
- does my free go have to involve the card i played
- can i put the ship down and launch it before he moves
guardian.take-damage-remove-die:
- how does guardian work
- do shields block guardian damage
- is the die still removed if guardian kills my character
- do i have to use guardian
- do i pay the resource cost of a die i guardian
- can i guardian a die that cannot be removed
- can i eat a die bigger than my remaining health
- how much damage does he take for tanking a die
- my bodyguard has 1 life can he jump on a 4
- he stepped in front of the shot with two blue tokens
- he is broke so can i still eat his expensive hit
- must my bodyguard throw himself at the die
- he rolled his guard and just took my damage die away
guardian.timing:
- is guardian before or after rolling
- can i see my roll before i decide to guardian
- does he still roll if he dies to guardian
- can i use his activation ability first and then guardian
- when does guardian trigger
- do i eat his die first or throw mine first
- my bodyguard died taking the hit does he get to roll
- my guard went earlier can he step in front now
- can i check my roll before deciding to take the bullet
- can my bodyguard jump in as he fires
guardian.damage-symbols:
- can guardian take indirect damage dice
- can i guardian a modifier
- can guardian remove a special that deals damage
- which dice can guardian soak
- does guardian work on disrupt or discard
- can my bodyguard eat a plus 2
- can he jump on the bomb side
- his star face will hurt can my guard take it
- can my protector soak up a money die
- can the guard step in front of a hand attack side
guardian.who-chooses:
- who uses guardian on a stolen character
- is guardian the owners or the controllers choice
- i took control of their guardian whose dice does it remove
- can my opponent trigger guardian on a character i took from them
guardian.number:
- what does guardian 2 mean
- can i take just one die with guardian 2
- can guardian 2 take a melee and a ranged die
- how much damage for guarding two dice
redeploy.move-on-defeat:
- what does redeploy do
- can i keep the weapon when its character dies
- does redeploy work if the upgrade is discarded or overwritten
- can i redeploy onto an enemy character
- does a redeploy weapon hit the discard pile first
- when exactly does redeploy happen
- he died and just handed the gun to his buddy
- my jumping saber got destroyed by an event does it jump
- do i pay again when the rifle passes to the survivor
- can i hand the gun over while he is still alive
- traded in the hand me down gun can it go to another
redeploy.upgrades-only:
- does redeploy save all of his upgrades
- can a downgrade have redeploy
- where does a downgrade with redeploy go
- can a support redeploy
redeploy.die-leaves-pool:
- does the die stay in the pool when it redeploys
- can i roll a redeployed weapon again this round
- can i still resolve the damage it was showing after redeploy
- redeployed onto an exhausted character when does it roll
- do i roll the die right away on redeploy
- the gun jumped to his buddy while showing 3
- inherited the saber and has not gone yet can he roll it
- survivor already went when does the passed on gun fire
- he kept the dead guys rifle roll out is that right
- used the gun then he died can the heir shoot it too
redeploy.ignores-restrictions:
- can a blue only weapon redeploy to a red character
- does after you play trigger again on redeploy
- does redeploying count as playing the card
- does the new holder need the right color to inherit it
- my jedi died can the trooper inherit his jedi only saber
- the gun passed to the survivor do i get its arrival bonus
- only a wrong color guy is left to take it
- she gets a move when equipped does inheriting count
- he says the heir could never have bought that weapon
redeploy.not-to-dying-character:
- two characters die at once can i redeploy between them
- can i redeploy to someone killed by the same effect
- where does redeploy go after a double kill
- can the weapon hop through a dying character
charm.place-token:
- what does charm do
- who can i put a charm token on
- do charm tokens go away at the end of the round
- can a character charm itself
- how many charm tokens per activation
charm.controller-must-activate:
- do i get a charm token if my opponent activates my character
- does charm work on a forced activation
- does guardian trigger when an enemy card activates him
- do detect and piloting care who activated the card
charm.tokens-shared:
- can my opponent spend my charm tokens
- who owns a charm token
- do we track whose charm tokens are whose in a mirror
- can i use charm tokens that they placed
detect.reveal-random:
- what does detect do
- do i get to pick which card is detected
- can detect hit the same card twice
- is detect optional
- do face up cards get shuffled in for the next detect
detect.number:
- what does the number after detect mean
- how many cards does plain detect show
- detect 2 with only one hidden card in hand
- how many cards get flipped for detect 2
detect.until-phase-ends:
- how long does detect last
- do detected cards flip back if the detector dies
- are detected cards still visible in upkeep
- does the card stay face up next round
detect.still-in-hand:
- do detected cards count toward cards in hand
- can a random discard hit a detected card
- is a face up detected card in play
- do i mix detected cards back in for a discard die
- two of mine are lying face up how many am i holding
- can his blind discard hit the one his spy exposed
- all i have left is exposed is my hand empty
- does the exposed gun count as on the table
- do i draw extra for the ones lying open
modify.eligible-host:
- what does modify mean
- can i play a mod with no vehicle out
- can i put a mod on my opponents vehicle
- how do i attach an upgrade to a ship
- can a vehicle mod go on a character
- drew a ship part and have no ship
- can my trooper carry this turret
- can i bolt this onto his walker
- can i put the cannon down now and fit it later
- can this ship part go on my building
modify.type-must-match:
- can i mod a vehicle that is an upgrade
- can a mod go on a speeder bike my character has
- does modify need the card type as well as the subtype
- does any vehicle count as a vehicle support
modify.not-a-play-restriction:
- does ignoring play restrictions get around modify
- can my character hold a vehicle weapon if he ignores restrictions
- is the modify line a play restriction
- can i cheat a mod onto the wrong kind of card
modify.limit-three:
- how many mods can a vehicle have
- can i put a fourth mod on a ship
- do supports have an upgrade limit
- do enemy downgrades use up my vehicles mod slots
piloting.activate-vehicle:
- how does piloting work
- can i roll my pilot and ship in one action
- do i pick the vehicle before or after rolling the pilot
- is the vehicle piloted if i activate it separately
- can i pilot my opponents vehicle
- do i have to activate a vehicle with my pilot
- he rolled his guy and his ship in one turn
- flew the ship alone is my ace in it
- can i see his roll before choosing what he flies
- can my ace hop into the enemy fighter
- can my flyer stay on the ground this round
piloting.exhausted-vehicle:
- can i pilot a vehicle that already activated
- does piloting a tapped ship roll its die again
- do i get the pilot bonus if the vehicle was exhausted
- does the vehicle need to be ready to be piloted
- the ship already flew can he still climb in
- he hops in a sideways fighter does it shoot again
- rolled the ship first by mistake is the ace bonus lost
- opponent tapped my ship can my guy board it
- its die is already out can i seat someone for the boost
piloting.several-pilots:
- can two characters pilot the same ship
- does a new pilot kick out the old one
- do both pilots get the bonus
- is a copilot allowed
piloting.one-vehicle:
- can one pilot fly two vehicles
- i readied my pilot can he switch ships
- does the first ships die stay when he pilots another
- is the old vehicle still piloted after he takes a new one
piloting.ends-with-round:
- how long does piloting last
- is he still piloting next round
- does resolving the vehicle die end piloting
- do i need to get back in the ship every round
piloting.vehicle-leaves:
- what happens to the pilot when the ship is destroyed
- does he keep the piloting bonus if the vehicle is discarded
- can the pilot jump to another vehicle when his blows up
- does the pilot lose his dice with the ship
piloting.pilots-leave:
- what happens to the vehicle when its pilot dies
- do i keep the ships die if the pilot is killed
- one of two pilots died is it still piloted
- do i lose the while piloted bonus with a dead pilot
- shot the guy flying it does the ship crash
- my ace died with the fighter showing 4
- two in the cockpit and one got killed
- can the ship still fly with its driver dead
- driver is gone is the ships roll still boosted
renew.play-from-discard:
- what does renew do
- can i play a card out of my discard pile
- do i pay both the renew cost and the normal cost
- can i renew a card i pitched to reroll
- does renew work if it was milled
- do i have to play it from hand before i can renew
- he cast it straight out of his bin
- tossed it at cleanup can i still use the second price
- it has two prices which do i pay from the bin
- it got knocked out of my hand can i buy it back
- can i replay any old event from my used pile
renew.event-set-aside:
- can i renew the same event over and over
- where does an event go after renew
- is a renew event set aside when played from hand
- does it get exiled after i flash it back
- cast it from the bin can i do it a third time
- he loops the same trick from his pile every turn
- second use is done where do i put it
- first cast from hand does it go away for good
- can i fish it back after its encore
renew.any-chance-to-play:
- does renewing take an action
- can i renew when an ability says play a card
- when am i allowed to use renew
- can a claim that plays a card use renew
renew.not-from-named-area:
- can i renew with an effect that plays from my hand
- do renew cards in the discard count as in hand
- it says play a card from your deck can i renew instead
- does a play from hand discount effect reach my discard pile
renew.counts-as-cost:
- what is the cost of a card played with renew
- do cost checks see the printed or the renew number
- does renewing for 3 count as playing a 3 cost card
- does the renew price meet a cost threshold
resilience.one-die-per-action:
- what does resilience do
- can one event remove both dice of a resilience character
- does resilience protect upgrade dice
- remove all dice against resilience
- can two effects in one action get around resilience
- my sweep hits both his dice and he says only one goes
- is the tough guys saber die safe as well
- my card takes two dice but his boss resists
- wiped the whole table and his big guy kept one
- my event and my reaction each take one of the bosss dice
resilience.resolver-chooses:
- who picks which die is removed with resilience
- can i keep my better die thanks to resilience
- mass removal hits both resilient dice which one goes
- does the defender choose for resilience
resilience.separate-actions:
- is resilience per turn or per action
- can i remove the second resilience die with an ambush action
- does resilience last the whole round after one removal
- when does resilience reset
team-up.lowers-points:
- how does team up work
- is the team up discount doubled for elite
- which character gets cheaper with team up
- do i get the points off without the partner
- printed points add to 31 is it legal with team up
team-up.example-bounty-hunters:
- does team up each apply to every matching character
- how many points does closing in save
- do non unique bounty hunters get the closing in discount
parallel-die.borrowed-die:
- what is a parallel die
- which die do i use for a card that came without one
- do i get the original cards ability with a borrowed die
- is a parallel die the color of the old or new card
- card shows a die from a different set
choose-either.empty-option:
- can i choose the option that does nothing
- do i have to pick the mode i can actually do
- can i pick an impossible choice on my own card
- one option has no target am i stuck with the other
- heal or draw and nobody is hurt can i say heal
- both halves are bad can i name the impossible one
- my card gives two modes and only one works right now
- can i pick wrecking a ship when there are none
- he says i must take the half that actually does something
choose-either.resolve-fully:
- i chose an option but can only do half
- picked lose 2 resources with only 1 what happens
- does the other option kick in if mine falls short
- can i pick a mode and then not carry it out
choose-either.opponent-too:
- can my opponent choose to discard with an empty hand
- can they pick losing resources when they have none
- does force an opponent to choose mean it has to hurt
- they took the option that costs them nothing is that legal
- can he choose to remove dice with none in his pool
- pay or take damage and he is broke and says pay
- he picked tossing cards while holding none
- he wriggled out by naming the thing he does not have
- his card gives me two evils and one cannot touch me
- lose a ship or take 3 and he has no ships
choose-target.must-be-valid:
- what makes a legal target
- can i deal damage to a dead character
- can i aim at something invalid so it whiffs
- who picks the target of an effect
- does the die have to match every condition on the card
- can i dump the self damage on my corpse
- it wants a small damage die and his is a 3
- it says non unique can i pick his named guy
- can i pick something that does not fit to dodge the downside
- i played it so do i pick the die or does he
choose-target.none-valid:
- what happens if there is no legal target
- can i play it with no dice in their pool
- do i get my resources back if it fizzles
- does the rest of the card work with nothing to target
- can i play removal when nothing qualifies
- it wrecks a ship and nobody has one
- paid and then saw none of his dice fit
- nothing to hit does the card come back to my hand
- no gear to break do i still get the separate draw
- my reaction went off with nothing to point at
choose-target.simultaneous:
- can i choose the same target twice
- can i see the first reroll before picking the second die
- do i name all targets up front
- can i remove the protecting die and then the protected one
- it says two characters can both be the same guy
- 1 damage to two guys can i double up on one
- rethrow two dice can i do the same die twice
- can i see how the first lands before naming the next
- one die protects the other can i take them in order
- he has one guy left does he get both hits
choose-target.any-number-zero:
- can any number be zero
- do i get the then if i choose none
- must i pick at least one when it says any number
- can i discard no cards and still get the effect
- toss as many as i like can i toss none
- i like all my dice can i rethrow nothing and continue
- i only want the second half can i pick no dice
- he says i have to select at least one
- nothing to give up do i still get what follows
spotting.must-have-in-play:
- what does spot mean
- can i spot an exhausted character
- can i spot a card in my hand
- does a blue upgrade count for spot a blue character
- can i spot a dead character
- do i have to tap a character to spot it
- my only jedi is dead does this still work
- my red guy is sideways does he still count
- no yellow guy but i have a yellow ship
- i am holding the droid it asks for is that enough
- does my leader have to do anything or just be there
- the guy it names got killed last turn
spotting.example-use-the-force:
- can i use the force after my blue character died
- does use the force only turn blue dice
- what do i need in play for use the force
spotting.not-opponents:
- can i spot my opponents character
- they have a yellow character does that count for my spot
- does spotting look at both sides of the table
- can i spot an enemy vehicle
- i have no jedi but he does
- it needs vader and vader is on his team
- can his ship turn on my card
- he used my red guy to power his event
- the only droid on the table is across from me
spotting.failure-does-nothing:
- can i play a spot card without the character
- what happens if i cant spot
- does the rest of the card work if the spot fails
- is spot a requirement to play the event
- can i burn a spot event after my last red guy died
- no blue guy anymore can i still waste a turn on it
- i lack the leader do i still get the first line
- paid and then noticed my yellow guy is dead
- missing the named guy is the whole card dead
- no trooper out so do i just lose the bonus part
play-restrictions.only:
- what does play only if mean
- can i play it for no effect without meeting the condition
- can i dump a play only card to stall
- is the play only condition checked before or after paying
- can i play it if i dont control the battlefield
- what counts as a play restriction
- it needs three dice out can i waste it with two
- he has the location can i cast it for nothing
- dont meet the first line can i still do the rest
- can i pay extra to ignore the requirement
- it needs me broke and paying for it would make me broke
play-restrictions.color-character:
- can a blue character only upgrade go on a red character
- is having a yellow teammate enough for yellow character only
- can i play a red only upgrade after my red character died
- who can equip a color restricted weapon
- my jedi is alive can the trooper take the blue only power
- no yellow guy left and this gear is in my hand
- can my grey guy wear the red only armor
- he put a blue only saber on his smuggler
- does the color line mean the wearer or just my team
play-restrictions.checked-once:
- does the upgrade fall off if he stops qualifying
- character lost the subtype does he keep the upgrade
- are play restrictions checked continuously
- he flipped to another color does the weapon still work
- he needed to be a leader and no longer is
- it wanted an unhurt guy and now he is wounded
- the guy i needed to equip it died does it drop
- he turned to the dark side does he keep the jedi gear
- lost the location after attaching it does it still work
decreases.temporary:
- how long does a cost reduction last
- does the discount apply to my next card too
- does the value go back up when the card leaves play
- is a debuff permanent
- got the gun cheap is it worth less when i trade it
- bought a 3 for 2 can his cheap gear killer hit it
- blew up the thing weakening my dice are they normal again
- one off my next card does the one after get it too
- my rebate guy died do prices go back up
decreases.example-it-binds-all-things:
- overwriting an upgrade i bought with it binds all things
- does it binds all things lower the cost permanently
- do i get the printed cost or what i paid when replacing
increases.temporary:
- does a boosted die keep its higher value
- do i lose the bonus when the card giving it is discarded
- how long does a plus 1 buff last
- does the increase carry over to the next roll
- my dice were plus one until he killed my leader
- the event pumped my shot is the die bigger next round
- lost the armor that gave him 2 extra life
- his tax card is gone do i pay normal again
- the thing letting me hold six got destroyed
increases.example-emperors-favor:
- does emperors favor work every round
- does emperors favor keep adding to my hand size
- how many cards do i draw up to with emperors favor
free.no-cost:
- what does for free mean
- do i pay the die cost when resolving it for free
- is playing for free a cost reduction
- can i play it free if its cost cannot be decreased
- i get to drop it without paying even a 6 cost
- it is on the house but his card taxes me
- it says the price cant go down and i get it gratis
- broke but the card fires my expensive side at no charge
- do i need the money in the bank for a freebie
cheapest.lowest-cost:
- what counts as the cheapest card
- who goes when two cards tie for cheapest
- does a zero cost card count as cheapest
- can i pick a more expensive card than the cheapest
cheapest.modified-cost:
- is cheapest by printed cost or current cost
- do discounts change which card is cheapest
- does a cost increase stop it being the cheapest
- same printed cost but one is discounted is it a tie
combined-value.sum:
- what does combined value mean
- can i add different symbols for a combined value
- what do specials and blanks add to the total
- is the value limit per die or all together
- how do i work out combined cost
- 4 in total can i take a 3 and a 1
- can i sweep up his misses too without using the allowance
- limit is 3 and he has two 2s
- does a money side add up with a gun side here
- is the 5 how many dice or the numbers added up
combined-value.example-two-dice:
- is combined value the number of dice
- can i remove two 2s with a combined value of 3
- what is the combined value of a 2 and a 1
x.defined-by-card:
- what is the x on my die worth
- is x locked in when i roll it
- can i choose the value of x
- does x change while the die sits in the pool
- can x be zero
- my die has a letter where the number should be
- it counts my cards and i played one since rolling
- he killed a ship after i rolled does my shot shrink
- it counts something i have none of
- can i pay more to make the letter bigger
character-die.matches-character:
- what is a character die
- does a vehicle die count as a character die
- are dice of non unique troopers character dice
- is the second elite die a character die too
- it hits a guys die can i take his tanks
- does a nameless troopers die qualify for this
- his droid is a support is that die fair game
- he has two dice for her can i pick either
- can i pay with my ships die when it wants a characters
character-die.not-upgrade-dice:
- is a weapon die a character die
- can it remove an upgrade die if it says character die
- do character dice include everything he rolled in
- does a bonus to his character dice boost his lightsaber
- he rolled the saber with vader so is it vaders die
- it says one of his dice does his gun count
- my guys own dice missed can i use his force power die
- wipe that guys dice do the gear ones go too
- only his blaster is out and my card wants a characters die
showing.faceup-in-pool:
- what does showing mean
- does a die on its card count as showing
- die has a damage side but rolled something else does it count
- do unrolled dice count for dice showing blanks
- his unrolled die is lying gun side up does that count
- it could roll damage but landed on money can i hit it
- i need two swords up and one is already spent
- it punishes misses do the parked dice count
- it was on damage until he flipped it does it qualify
showing.includes-modifiers:
- can it remove a modifier
- does a plus side count as showing damage
- is a lone +2 showing ranged
- do blue sides count when counting dice showing melee
- does remove all ranged dice take the plus sides too
- does a +1 resource count as showing a resource
- he only has a plus 2 gun can i dodge it
- i need three sword dice and one is a plus
- he says a bonus side is not real damage
- does my sweep of his shots take the blue ones
- it wants a money die and mine is the plus kind
showing.damage-kinds:
- does a special count as showing damage
- is indirect a damage side
- can it remove a special that deals damage
- which symbols count as damage
- is disrupt or discard considered damage
- his star face will hit me for 3 can i stop it
- it stops damage dice does the bomb icon count
- can i flip to the ability side when told to pick damage
- it does not say guns or swords so is either fine
- is the money wrecking face an attack for this card
removing-dice.back-to-card:
- where does a removed die go
- is a removed die gone for the rest of the game
- can i roll a removed die again if i ready him
- does removing a die count as resolving it
- what does mitigation do to my die
- he took my die away do i ever get it back
- dodged his shot does the die go in the box
- stood her up does the die he knocked out roll again
- sacrificed my money die do i get the money too
- he knocked out my gun die do i lose the gun
removing-dice.pool-only:
- can i remove a die that is still on its card
- can i remove a die that hasnt been rolled
- can i pay with a die still on its card
- can i use the remove this die action before activating
- can removal hit a die they already resolved
- he has not gone yet can i knock out his die now
- it wants one of my dice and i have rolled nothing
- already fired that die can i also give it up
- can i take the die off his new gun before it rolls
- can i stop his ship rolling by taking its die early
removing-dice.unresolvable-counts:
- do i pay the cost on a die i remove
- can i remove my own lone modifier to pay for it
- can i remove a pay side i cant afford to resolve
- does the die have to be resolvable to be removed
- can i feed it my stranded plus 2
- i am broke can i still give up my expensive hit
- he cannot afford that shot can i still deflect it
- throwing away his pricey side do i owe the coin
- he says i can only sacrifice a die i could have fired
rolling.includes-rerolls:
- does a reroll count as a roll
- does after you roll trigger when i pitch to reroll
- does focusing a die count as rolling it
- does it trigger if i turn the die to that side
- does it fire again on every reroll
- it hit the lucky face on the second throw does that count
- he threw it again does the curse hurt him again
- set it to that face by hand is the bonus mine
- does the perk only work on the first throw
- he made me rethrow and it came up the magic side
turn-die.new-side-shows:
- what does turn a die mean
- do i pay when i flip a die to a pay side
- do i get to resolve the die i just turned
- is turning random or do i pick the face
- can i turn it to a symbol the die doesnt have
- do i get to pick any face i like
- set it to damage does it hit right away
- can i put his die on a side he cant afford
- i want 3 guns but that die has no such face
- flipped his die does it come over to my side
turn-die.must-change-side:
- can i turn a die to the same side
- can i leave the die alone and count it as turned
- can i blank a die already on its only blank
- does the die have to change face
- it is already on the best face can i keep it there
- i must flip one and i like them all
- his die already missed can i set it to that miss
- can i pretend to flip it just for the follow up
- must set it to damage and its only hit is up
turn-die.identical-side:
- can i turn a blank to the other blank
- die has two identical sides can i flip between them
- does turning to a matching face satisfy the then
- can i turn a special to its second special
- two matching gun faces can i go from one to the other
- he flipped my miss onto my other miss
- forced to change it can i use the duplicate face
- star to the other star does that count as a change
- it looks the same after flipping do i get the bonus
taking-damage.tokens-placed:
- did he take damage if shields blocked all of it
- does takes damage trigger when only 1 gets through
- what counts as taking damage
- is losing shields the same as taking damage
- does after takes damage fire if a card prevented it
- his tokens ate my whole shot does his gear still break
- hit for 3 and only 1 stuck does he react
- armor stopped everything was he hurt
- he only lost blue tokens do i get my wound bonus
- it falls off when he is hurt and nothing got through
taking-damage.example-hunker-down:
- is hunker down discarded if shields block the melee
- when do i lose hunker down
- does melee into shields break hunker down
taking-damage.blocked-still-dealt:
- is damage dealt if shields absorb it
- difference between dealt and taken
- does my on damage trigger work against a shielded character
- do i get my damage dealt bonus if it was all blocked
- his tokens stopped my shot do i get the on hit perk
- he says i never hit him because it was all soaked
- it pays when i deal damage and his armor stopped it
- i hit my own guy to pay and a token ate it
- nothing got through does the curse for being dealt damage fire
unblockable.ignores-shields:
- what does unblockable mean
- does unblockable damage remove shields
- can i kill through shields with unblockable
- do i keep my shields after an unblockable hit
- do shields stop piercing damage
- he has 2 life and three blue tokens can this finish him
- it went straight through do his tokens come off too
- can i spend a token against the piercing knife
- piercing hit first then a normal one do his tokens help
- he put my hit on health and left his protection there
unblockable.ignores-card-blocks:
- can a card that blocks damage stop unblockable
- can i heal unblockable damage
- does a would be defeated save work against unblockable
- is unblockable only about shields
- can my armor soak the piercing hit
- can i mill cards to stop the knife that goes through
- the unstoppable hit is lethal does my lifesaver work
- he says it only skips tokens and not his gear
- can i patch up wounds from a piercing attack later
unblockable.covers-modifiers:
- is the modifier unblockable too
- do shields stop the +2 added to an unblockable die
- does one unblockable die make all my damage unblockable
- is a second plain die in the same action unblockable
- piercing 1 with a plus 3 does all 4 go through
- he wants his tokens to stop just the bonus part
- knife and a normal saber together do both pierce
- the plus comes from an ordinary weapon does it pierce too
- can his armor shave the added bit off my piercing hit
remaining-health.health-minus-damage:
- what is remaining health
- do shields count as remaining health
- can i finish off a shielded character with low hp left
- how do i tell who has the least life left
- is remaining health the printed number
- finishes a guy on 2 and he has 2 plus tokens
- who is closest to death if one has protection
- 12 life with 9 wounds is he low enough
- it hits the healthiest guy do wounds count
- he says his blue tokens keep him out of execute range
heal.removes-damage:
- how does healing work
- does healing give shields back
- does heal raise max health
- what do i do with the tokens when i heal
heal.excess-ignored:
- can healing take a character above its starting health
- can i overheal
- heal 3 with only 1 damage on him
- can leftover healing go to another character
- does extra healing turn into shields
- it fixes 5 and he only has 2 wounds
- can the spare medicine go to his buddy
- can i patch him in advance for the next hit
- can my 10 life guy be topped up to 12
- he took blue tokens for the unused part of the cure
heal.none-removed:
- can i heal a character at full health
- does after you heal trigger with no damage on him
- does healing 0 count as healing
- is healing just 1 enough for the heal trigger
- nobody is hurt can i still use the medkit
- patched an unhurt guy do i get the medic bonus
- it cures 3 and only 1 came off does the perk fire
- can i farm coins by treating a fresh guy
- he punishes healing but mine took nothing off
move.somewhere-else:
- can i move something to the same character
- can i move damage with only one character left
- what if there is nowhere to move it
- can i move an upgrade off and back to where it was
move.upgrade-die-returns:
- what happens to the die when an upgrade is moved
- does the die stay in the pool if the weapon changes hands
- can i move a weapon and roll it again with another character
- can i resolve its die after swapping it to a teammate
- handed the saber over while it was showing 3
- fired it then passed it to a guy who has not gone
- i nicked his gun do i get what it rolled
- he shifted my gear and my roll vanished
- gave the rifle to a sideways guy when does it roll
move.upgrade-keeps-state:
- does moving an upgrade ready it
- can i tap it again after moving it to another character
- does an upgrade exhaust when moved onto an exhausted character
- is a stolen upgrade still tapped after it moves
move.ignores-restrictions:
- can i move a blue only upgrade to a yellow character
- do play restrictions apply when moving upgrades
- does it still work on a character who couldnt equip it
- can i shift a restricted weapon to anyone
- can i hand the jedi only saber over to my trooper
- nicked a force power and none of my guys are blue
- can i equip the right color guy then pass it along
- he says it falls off since the new holder is red
- swapping gear between two guys do the only lines matter
move.attachments-to-full:
- can i move an upgrade to someone with three already
- can i redeploy onto a character with full slots
- which upgrade is discarded when a fourth is moved on
- can a downgrade be moved onto a character with 3
- handing a gun to a guy with no room
- can i push junk onto his loaded guy to bump something
- pinching his saber but my guy already carries three
- shifting a bounty to someone who has three curses
- he is full so does the handed over gear bounce back
move.damage-ignores-shields:
- do shields block moved damage
- can moving damage kill a character
- does he lose shields when damage is moved onto him
- is moved damage basically unblockable
- shifting my wounds onto his guy with three blue tokens
- can i finish him by sliding a counter over
- he wants to spend a token on the wound i transferred
- my support passes its counter to a protected guy
- taking my buddys wounds do my own tokens help
move.damage-not-taken:
- does moving damage count as dealing damage
- does moved damage trigger takes damage abilities
- can a blocking upgrade stop damage being moved
- do on hit effects proc from transferred damage
- slid a wound onto him does his payback go off
- can his armor stop the counter i am shifting over
- he suffers one extra per hit does a transfer count
- i passed wounds across do i get my on hit bonus
- does fragile gear break from a transferred wound
move.damage-cap:
- can i move more damage than he has health left
- can i dump all my damage on a dying character
- what happens to the excess when moved damage kills
- can i move 3 damage onto a guy with 1 hp
- can my dying trooper take all five of her wounds
- sliding 4 over and he only has 2 life left
- the transfer killed him do the spare wounds come back
- he cleaned his boss by dumping everything on a weakling
- can i empty the whole stockpile onto a nearly dead guy
move.shields-to-full:
- can i move a shield to someone with 3 shields
- can i steal a shield when im at max
- does the enemy still lose the shield if i have no room
- is a shield moved onto a full character just lost
move.shields-count-as-removed:
- does moving a shield count as removing it
- opponent stole my shield does my lose a shield ability trigger
- does shifting shields off him proc after a shield is removed
- is a shield that gets taken away by a move lost
move.shields-count-as-gained:
- does moving a shield count as gaining one
- does a stolen shield trigger my gain a shield ability
- can i pass shields to him to proc his shield trigger
- is a transferred shield treated like a new one for triggers
- slid a blue token over does his perk for getting one fire
- pinched his protection does that count as receiving it
- he says only tokens from the bank set it off
- can i pass one token back and forth for the bonus
- my ship handed him a token did he get one
owner.who-brought-it:
- who is the owner of a card
- whose discard pile does a stolen upgrade go to
- do i own a card once i take control of it
- does owner mean whoever has it right now
controller.by-area:
- who controls a card
- whose pool does a stolen upgrade roll into
- can i use the ability of an upgrade i took
- do i control everything on my side of the table
- i nicked his gear can he still tap it
- his gun is on my guy now who rolls it
- hijacked his ship who decides when it flies
- he handed me a card with a drawback is it my problem
- it is his card but on my side who is you
controller.your:
- does your mean owned or controlled
- does a stolen die count as one of my dice
- can i still use my effects on a die they took
- can one of your characters be an enemy character
- he hijacked my ship does it still count for my bonus
- can i sacrifice the gun i pinched from him
- it heals one of mine can i pick his guy
- my buff covers my dice does it boost the borrowed one
- can i pay with one of his dice
controller.taken-upgrade-moves:
- where does an upgrade go when i take control of it
- can i put a stolen mod on my character
- does a stolen upgrade stay on the enemy character
- who do i attach a weapon to after stealing it
controller.taken-upgrade-no-host:
- can i steal a mod if i have no supports
- is a stolen upgrade discarded if nobody can hold it
- do i get a refund if i cant attach what i took
- does the opponent keep the upgrade if i have no host
opponents-card.owner-supplies-die:
- i stole their upgrade do i get the die too
- do i need my own die to play an opponents card
- does my opponent have to give me the die
- played a card from their discard pile whose die do i roll
opponents-card.owner-supplies-extras:
- stolen card needs a set aside die who provides it
- can i use their spare die to make a stolen card elite
- what if the owner didnt bring the extra die
- can they refuse to lend the extra dice their card calls for
opponents-card.be-courteous:
- opponent doesnt want me touching his dice
- etiquette for borrowing an opponents die
- how do we handle lending dice in person
taking-resources.transfer:
- what does take a resource mean
- do i still get the resource if they have none
- can i steal money from a broke opponent
- does a taken resource come from the bank
- robbing him but his pockets are empty
- it swipes 2 and he has 1 does the bank top up
- do i get his coin or does he just lose it
- he spent everything before my thief went off
- does his pile actually shrink when i pinch one
taking-resources.counts-as-lost:
- does stealing a resource count as them losing it
- does take trigger after an opponent loses resources
- do my disrupt payoffs work when i steal money
- they took my resource does my loss ability go off
taking-resources.counts-as-gained:
- does stealing a resource count as gaining
- does take trigger after you gain resources
- do cards that punish gaining money see stolen money
- it says take not gain do i still get my trigger
taking-battlefield.control-changes:
- does claiming my own battlefield count as taking control
- does after you take control trigger if i already had it
- does getting the battlefield with an event count as taking control
- can i take control of a battlefield i already hold
- the location was already mine do i get the capture bonus
- an event pulled the location over does my perk fire
- grabbed my own location again does that count as seizing it
- the card gives me the field and i have it already
- can i farm the bonus by keeping the location every round
taking-battlefield.given-counts:
- opponent gave me the battlefield did i take control
- does my take control trigger fire on their turn
- does giving away the battlefield set off their abilities
- is being handed the battlefield the same as taking it
copy.same-title:
- what counts as a copy of a card
- same name but different text is it the same card
- is a reprint or alt art a copy
- are a support and a character with one name copies
- the one in my bin has different art does it count
- he banned that name and mine is from another set
- his vader and my vader have different text are they the same
- can i run two old ones and two new ones
- it fetches another of the same can i take the promo
diceless.no-matching-die:
- what does diceless mean
- is a support diceless while its die is in the pool
- can it discard an upgrade without a die after they rolled out
- what counts as a card without a die
- his ship rolled out and looks bare can i hit it
- it wrecks gear with nothing to roll does his gun qualify
- i knocked out its die is it now a no die card
- does armor with no boxes down the side qualify
- it fetches a card without dice can i take a saber
elite.two-or-more-dice:
- what does elite mean
- can an upgrade or support be elite
- is one character die plus an upgrade die elite
- do both dice of an elite card roll together
elite.gains-set-aside-die:
- do i roll the new die when he becomes elite
- where does the second die come from when made elite
- i forgot to bring a spare die for making him elite
- made elite after activating when do i get to use the die
- he just earned a second die can i throw it now
- i only own one of his dice and he got promoted
- promoted him after he went is it wasted this round
- my ship gets another die where do i find it
- does the new die copy what his first is showing
elite.needs-spare-die:
- can i use my second copys die to make it elite
- how many dice do i need for two elite copies
- can i borrow the die of a copy in my discard pile
- do i have to own a third die to go elite
look-at.keeps-position:
- can i rearrange cards i look at
- do i shuffle after looking at the top of a deck
- do peeked cards go back in the same order
- does their hand stay open after i look
- peeked at my top three can i put the best first
- saw his top cards does he get to shuffle
- can i bury the bad one i just saw
- checked his hand must he keep it on the table
- took a peek do i keep any of them
look-at.counts-as-reveal:
- is looking at a hand the same as revealing it
- does peeking at their hand trigger reveal abilities
- does looking at the top of my deck count as revealing
- look vs reveal
search.private-look:
- do i have to show the card i searched for
- can i look through the whole deck when i tutor
- does my opponent get to see my deck while i search
- can i read cards that dont match the search
search.may-fail:
- can i fail to find
- do i have to take a card when searching
- do i still shuffle if i found nothing
- must i prove there is no match in my deck
- dug through and changed my mind can i take nothing
- both ships turned out to be in my hand already
- he wants proof there was no gun in there
- can i use the fetch just to shuffle
- the only match is one i want left in the pile
reveal.shown-to-all:
- what does reveal mean
- how long does a revealed card stay face up
- does a revealed card leave my hand or deck
- who gets to see a revealed card
- showed him a card from my hand do i lose it
- flipped the top card does it go back on top
- he made me show my hand can i pick it up now
- can i just tell him what it is without showing
- i showed it for the bonus can i still play it later
reveal.not-twice:
- can i reveal a card that is already face up
- does revealing a detected card trigger reveal abilities again
- does the effect still use a card that was already revealed
- can i farm reveal triggers off the same face up card
detected.revealed-by-detect:
- what is a detected card
- what does non detected mean
- can i pick a hidden card when it says detected
- does it work if nothing in their hand is detected
detected.still-usable:
- can i play a card that has been detected
- can i pitch a detected card to reroll
- does detect lock the card down
- can i dump my face up card before they exploit it
detected.ends:
- is it still detected if it bounces back to hand
- does a card stay detected in the discard pile
- when does a card stop counting as detected
- i played my detected card and got it back is it hidden
detected.plain-reveal-is-not:
- does revealing their hand make those cards detected
- is revealed the same as detected
- can i use detect payoffs after a normal reveal
- i saw their hand with an event is it detected now
detected.survives-reveal:
- does a detected card flip back after a hand reveal
- my whole hand was revealed is that card still detected
- does another reveal cancel detect
- which cards stay face up once the reveal is over
free-for-all.normal-rules:
- how do you play with three players
- can i attack anyone in multiplayer or only my neighbor
- do i need a different deck for free for all
free-for-all.random-seating:
- who sits where in a free for all
- can we choose seats in a three player game
- is seating decided before the ffa roll off
free-for-all.roll-off:
- who picks the battlefield with three players
- who goes first in a free for all game
- can the ffa roll winner choose anyones battlefield
free-for-all.tie-reroll:
- two of three players tied the opening roll
- does everyone reroll on a tie in multiplayer
- can the third player win if the tied players reroll lower
free-for-all.one-shield:
- how many starting shields in free for all
- who gets setup shields with three players
- do we each get two shields in ffa
free-for-all.clockwise:
- turn order in a three player game
- which way does play go round the table
- who is next after the battlefield controller in ffa
free-for-all.all-must-pass:
- how many passes end the round with three players
- can i act again after passing in ffa
- two of us passed in multiplayer is the round over
free-for-all.one-claim:
- can more than one player claim in free for all
- what do the others do after someone claims in ffa
- how many claims in a three player round
free-for-all.choose-opponent:
- does an opponent mean all opponents in multiplayer
- who takes my indirect damage in a three player game
- does disrupt hit everyone in ffa
free-for-all.eliminated-no-characters:
- am i out of a ffa when my last character dies
- can i keep playing with supports in a three player game
- when is a player knocked out in multiplayer
free-for-all.eliminated-no-cards:
- what happens when one player is milled in ffa
- do i finish the round with no cards in multiplayer
- decked out in a three player game
free-for-all.cards-removed:
- what happens to a knocked out players stuff
- do downgrades stay after their player is eliminated
- can i use an eliminated players discard pile
free-for-all.cards-that-stay:
- do i keep a stolen upgrade when its owner is eliminated
- does the battlefield leave with the player who brought it
- which cards stay after their owner is knocked out
free-for-all.battlefield-uncontrolled:
- who gets the battlefield when its controller is knocked out
- do i take the battlefield by eliminating its holder
- who starts the round if nobody controls the battlefield
free-for-all.no-second-claim:
- the claimer got eliminated can i claim now
- does killing the player who claimed free up the battlefield
- when can we claim again after the claimer is out
free-for-all.left-player-orders:
- who orders triggers when nobody has the battlefield
- simultaneous abilities after the battlefield holder is eliminated
- does the player on the left count as controlling the battlefield
free-for-all.last-player-wins:
- how do you win a free for all
- does a three player game end at the first knockout
- do i score for eliminating someone
alliances.two-against-two:
- is there a 2v2 format
- do i win if my partner wins after i died
- is there a single winner in team games
alliances.one-affiliation:
- can i play heroes while my partner plays villains
- do 2v2 teams need the same affiliation
- can a neutral team ally with either side
alliances.shared-uniqueness:
- can my partner and i run the same unique character
- can i play a unique my teammate has out
- how does uniqueness work in 2v2
alliances.no-duplicate-battlefield-or-plot:
- can both partners use the same plot
- can we bring the same battlefield in 2v2
- does each teammate get a plot
alliances.seating:
- where do partners sit in 2v2
- do teammates sit opposite each other
- does it matter which opponent i face in alliances
alliances.combined-roll-off:
- how does the opening roll work in 2v2
- which team picks the battlefield in alliances
- what do we do with the other three battlefields at setup
alliances.player-numbers:
- who is player 1 in alliances
- who goes second in 2v2
- does claiming change the player numbers
alliances.two-shields:
- who gets starting shields in 2v2
- is it two shields each in alliances
- can both setup shields go on my partners character
alliances.lose-together:
- how do you win in 2v2
- do we have to kill both opponents teams
- one partner is milled and the other is dead do we lose
alliances.no-lone-elimination:
- am i out in 2v2 when all my characters die
- can i still play events for my partner with no characters
- do my supports stay after im wiped in alliances
alliances.turn-order:
- what is the turn order in 2v2
- can my partner take my turn
- who starts each round in alliances
alliances.all-must-pass:
- when does the round end in 2v2
- does my pass count for my partner too
- can i come back in after passing in alliances
alliances.first-claim:
- can my partner keep playing after i claim
- who gets the battlefield in 2v2
- does claiming end the round for our whole team
alliances.first-claim-flips:
- does the first claimer get two claim abilities in 2v2
- can i use the power action on a set aside battlefield
- which spare battlefield can i flip when i claim first
alliances.later-claims:
- can i claim after someone else did in 2v2
- what does the second claimer get in alliances
- does a later claim steal the main battlefield
alliances.three-claims:
- can all four players claim
- can both partners claim in one round
- what does the last player do after three claims
alliances.claim-through-card:
- claiming with an event in 2v2
- does a card that claims also flip a spare battlefield
- can a claim card take control after another claim in alliances
alliances.battlefields-reset:
- do flipped battlefields come back next round
- can i pick the same side battlefield every round
- are spare battlefields once per game in 2v2
alliances.one-controller:
- do i control the battlefield if my partner does
- is the battlefield shared in 2v2
- can i play only if cards off my teammates battlefield
alliances.upgrade-teammate:
- can i equip my partners character
- who rolls the upgrade i gave my teammate
- who pays for a weapon played on an ally
alliances.redeploy-to-teammate:
- can i redeploy to my partners character
- does redeploy work when my last character dies in 2v2
- can my ally inherit my weapon
alliances.focus-teammate:
- can i focus my partners dice
- who resolves a teammates die that i turned
- does focus work on allies in 2v2
alliances.no-reroll-teammate:
- can i pitch a card to reroll my partners dice
- can a reroll a die effect pick my teammates
- does the reroll action cover both pools in 2v2
alliances.your-excludes-teammate:
- does your characters include my partners
- can i remove my teammates die as one of my dice
- do my allys actions trigger my after you abilities
alliances.no-spotting-teammate:
- can i spot my partners character
- my ally has the only blue character does my spot work
- does spotting count the whole team in 2v2
alliances.separate-resources:
- can i give my partner resources
- do we share money in 2v2
- can my teammate help pay for my card
alliances.no-support-for-teammate:
- can i play a support for my partner
- can i activate my teammates vehicle
- are supports shared in 2v2
alliances.three-dice-supports:
- is there a support limit in 2v2
- what happens when i play a fourth vehicle in alliances
- do diceless supports count toward the alliances cap
alliances.no-indirect-to-teammate:
- can my partner soak my indirect damage
- can we split indirect across both teams in 2v2
- who takes indirect damage in alliances
faq.special-on-exhausted-card:
- my ship is sideways and it rolled the star
- tapped the gear earlier can i still use its ability face
- he says a spent guy cannot do his squiggle
- the star text says tap it and it is already tapped
- he tapped my card down to stop the star does that work
faq.track-dice-per-character:
- one of my two troopers died which roll do i lose
- can i say the miss belonged to the dead twin
- mixed up the dice from my identical guys
- killed the trooper who rolled the 2 and he kept it
- three matching droids can i lump their dice together
faq.zero-is-even:
- guessed odd and flipped a card that costs nothing
- he rolled a miss is that odd or even
- it takes even dice can i take the star face
- he says a free card is neither
- called even and the top card costs 0 do i win
faq.replace-unique-with-its-copy:
- can i swap his named saber for my spare of it
- trade the diamond gun for itself to redo the arrival bonus
- the old one leaves anyway so why cant i play the twin
- can i refresh a tapped pistol by trading for the same pistol
- my one of a kind gear is spent can i overlay another
faq.support-action-not-on-play:
- put down my money maker do i get the coin right away
- he bought the building and tapped it in one go
- is the bold text included when i pay for the card
- does he get a turn between me buying and using it
- dropped my thugs do they hit him on arrival
faq.turn-versus-round:
- it says this turn does that last until we redraw
- once a round is that every time i get to go
- his last turn means his one move or everything he did
- i went again so is it a new round for my limit
- the lock lasts the round is it over after his move
edge.up-to-bounds:
- can up to 2 mean zero
- must i do the full amount when it says up to
- can draw attention move just 1 damage
edge.one-bid:
- can i bid more resources than i have
- is there a maximum bid for barter with blood
edge.one-deck:
- can i mill my own deck when it says a deck
- can i split the discards between both decks
edge.battlefield-ability-follows-control:
- who is you on a battlefield
- who gets the passive on a battlefield after it is claimed
- does my opponent get the port district discount when they take it
edge.lost-action-cannot-be-taken:
- can a blanked character use its action
- can i use his action ability under mind extraction
edge.spend-to-needs-resources:
- do i get the effect if i cant spend the resource
- is spend a resource to do something a cost
edge.exhaust-and-spend-unpaid:
- can i tap it without having the resource to spend
- does it still exhaust if i cant pay the rest
- do i lose the resource if it was already exhausted
edge.damage-cost-needs-character:
- can i play enrage with no blue character
- do i get the effect with nobody to deal the damage to
edge.gaining-zero:
- does gaining 0 resources count as gaining
- does cham trigger if they gained nothing
edge.losing-zero:
- does disrupting a broke opponent trigger lose resources abilities
- does mining guild tie fighter trigger when they have no money
edge.no-indirect-cost:
- does aphra draw from a die with an indirect cost
- does aphra draw when the side has no red box
edge.zero-not-increased:
- does plus 1 damage apply to a hit for 0
- does droideka take extra from zero damage
edge.nothing-blocked:
- does kylos lightsaber stay in the pool if they had no shields
- does damage count as blocked on a character without shields
edge.distributed-damage-blockable:
- do shields stop damage that i distribute
- can shields absorb palpatines ability damage
edge.assign-order-indirect-only:
- does target acquired apply to palpatines damage
- is distributed damage the same as indirect
edge.defeated-twice:
- can the same character be killed twice
- can a trooper brought back by endless ranks die again
edge.defeat-by-effect:
- does magnaguard survive an effect that defeats outright
- does an instant kill count as defeated by damage
edge.damage-move-needs-taker:
- does willpower heal me if nobody can receive the damage
- does the damage come off with nobody to move it to
edge.shields-shared-exactly:
- can all the distributed shields go on one character
- do i have to split the shields from dug in
edge.replaced-damage-stops-then:
- do i get the then if the damage was redirected
- does force choke turn a die through den of thieves
edge.assign-last-gets-overflow:
- can i put indirect damage on my nightsister zombie
- what does assigned damage last mean
edge.plot-shields-and-no-damage:
- what happens to extra damage after a plots shields are gone
- does damage stay on destroy the death star
edge.die-cannot-resolve-inside-itself:
- can a special resolve its own die again
- can outpost use rebel war room on its own die
edge.no-moves-after-the-end:
- do i get my extra action after the last character dies
- can anyone still act once the game is won
edge.stand-in-keeps-its-color:
- can twilek resistance fighter take a yellow only weapon
- what color is a support that is treated as a character
edge.redeploy-is-a-move:
- does redeploy count as moving an upgrade
- does standard issue blaster roll in when it redeploys
edge.elite-only-once:
- can i make an elite character elite again for a third die
- what does becomes elite do if it already is
edge.elite-ends-with-its-upgrade:
- can way of the force make a diceless character elite
- does a character with no die get one by becoming elite
edge.replayed-card-starts-afresh:
- does a bounced support come back untapped
- does a replayed card keep the extra die it had
edge.redeploy-declined:
- do i have to redeploy
- where does the upgrade go if i choose not to redeploy
edge.stacks-are-separate:
- can one lightsaber mastery play events under the other
- do two copies share the cards underneath them
edge.cost-zero-is-zero:
- how much does kylo deal when he reveals a 0 cost card
- damage equal to cost and the card costs nothing
edge.each-die-triggers:
- does a modifier trigger after you resolve a die
- does a modified die count as one die resolved or two
edge.move-needs-second-host:
- can i use cargo hold with only one character
- does the die leave the pool if the upgrade cant move
edge.control-brings-die:
- i stole a support while its die was in their pool
- who rolls the z-95 after it changes sides
edge.attached-from-deck:
- is escape craft a support while attached to the falcon
- does a support attached as a mod count as an upgrade
edge.stacked-face-down:
- can my opponent see the card on premonitions
- is the premonitions card face up or face down
edge.switched-battlefield-in-play:
- what happens to the old battlefield after new orders
- is the swapped in battlefield active
edge.redeploy-needs-character:
- can i redeploy a weapon onto a vehicle
- can a lightsaber redeploy to vergence
edge.becomes-ready-support:
- is one with the force ready when it becomes a support
- can i activate one with the force the round its character died
edge.flipped-to-plot-detaches:
- does captured stay attached after it flips
- do i lose the flipped plot when the former captive dies
edge.set-then-increase:
- one card sets a die value and another adds 1
- do bonuses apply on top of a value that was set
edge.limit-applies-last:
- can a buff push a die past a maximum value
- does the cap apply before or after increases
edge.later-setting-wins:
- two effects set a die to different values
- which wins when both cards say what the number is
edge.gained-subtype-meets-a-condition:
- does a gained subtype count for other passive abilities
- does knighthood make him a jedi for my jedi bonuses
edge.mind-extraction-on-a-spent-magnaguard:
- does mind extraction kill a magnaguard at full damage
- magnaguard loses its ability while on lethal damage
edge.side-is-valued-as-if-showing:
- do bonuses count when turning to a side of a certain value
- revised order with vow of vengeance
edge.hand-ability-works-once-drawn:
- does a from hand ability work on a freshly drawn card
- how long must it be in my hand before it can trigger
edge.replace-through-effect:
- can i overwrite when an ability plays the upgrade
- does replacing stack with the imperial armory discount
- can i replace two upgrades for one
edge.two-optional-discounts:
- do i have to use both copies of it binds all things
- can i save one discount for a later card
edge.stand-in-meets-restriction:
- can a blue character only ability go on vergence
- does a support treated as a character meet play restrictions
edge.downgrade-replaces-nothing:
- can i overwrite a downgrade for a discount
- can a downgrade replace an upgrade
edge.host-gone-before-upgrade:
- character died before the upgrade attached what happens
- can i pick a new host if the first one is killed
edge.same-symbol-through-card:
- can i mix melee and ranged when it says the same symbol
- can clandestine operation resolve different symbols
edge.earlier-die-pays:
- can a resource die pay for another die during all in
- are costs paid up front when a card resolves several dice
edge.modifier-alone-among-many:
- can all in resolve a modifier by itself
- does resolve any number of dice include lone plus sides
edge.substitution-through-card:
- does as if apply when an event resolves the die
- which modifiers fit a die resolved as another symbol
edge.special-resolves-for-zero:
- how much does reap the reward pay for a special
- does a special trigger life drain
edge.reroll-symbol-other-dice:
- can a reroll side reroll itself
- can i resolve a reroll symbol and reroll nothing
edge.focus-turns-none:
- can i resolve a focus with no other dice in my pool
- can i spend a focus without turning anything
edge.resilience-own-dice:
- does removing another characters die use up resilience
- can one event take a resilience die and a different die
edge.turn-needs-such-a-side:
- can i blank a die that has no blank side
- can i target a die that lacks the side the card names
edge.spelling-makes-no-new-title:
- can i run both padmes since one has an accent
- is a name spelled slightly differently the same unique
edge.allowance-keeps-copy-limit:
- can finn run more than two of a villain weapon
- does the two copy limit apply to splashed cards
edge.assign-first-with-room:
- can i split indirect damage with target acquired on my character
- does all the indirect have to go on the one assigned first
edge.excess-not-on-stand-in:
- can i dump all the extra indirect on bubble shield
- can a support soak more indirect than its health
edge.unblockable-against-a-plot:
- does unblockable damage remove shields from destroy the death star
- what does unblockable do to a plot
edge.lasting-trigger-repeats:
- does a rest of the round effect trigger only once
- do i get paid every time until the effect expires
edge.upkeep-triggers-resolve-in-upkeep:
- do abilities trigger during upkeep
- does an after this readies ability happen before i draw
edge.queue-empties-before-the-action:
- do triggers from kanans die resolve before my action
- when do after abilities set off before an action resolve
edge.endless-loop-is-refused:
- what happens with an infinite loop
- two mandatory triggers keep setting each other off
edge.before-each-action:
- does kanan trigger again on an ambush action
- does before you take an action fire on a declined extra action
edge.reroll-needs-card-in-hand:
- can i discard an upgrade in play to reroll
- can i pitch something from the table for a reroll
edge.own-die-in-opposing-pool:
- can i resolve my die while it is in their pool
- opponent took my die into his pool can i still use it
edge.roll-in-from-opposing-pool:
- can i roll my die back out of the opponents pool
- does roll into your pool work on a die they stole
edge.last-action-after-claiming:
- does retreat work if my opponent already claimed
- does a player who claimed get the last action from retreat
edge.forced-and-forbidden:
- i am forced to activate but another card says i cant
- two cards force different actions which do i obey
edge.phase-end-before-upkeep:
- does final moment happen before upkeep
- do end of action phase effects come before i get resources
edge.round-end-before-next-round:
- when exactly does magnaguard die
- do after the round ends effects come before the first turn
edge.round-end-abilities-before-card-check:
- do end of round triggers resolve before i lose to mill
- can a crime lord kill win it when im out of cards
edge.no-extra-action-from-upkeep:
- can i take an extra action during upkeep
- does an ambush action from upkeep carry into next round
edge.cards-remember:
- does once per game reset if i replay the card
- does the named card stay locked next round
- can i name a different card after it leaves and returns
edge.all-shields-then:
- does remove all shields then work with no shields
- do i get the then when all affects nothing
edge.averted-defeat-is-none:
- does krrsantan ready if second chance saves the target
- does popping their save upgrade count as my die defeating someone
edge.forced-trigger-chooses-anew:
- it triggered twice can i pick different targets
- does kalani trigger for each die that draws
edge.too-few-to-choose:
- it says discard two cards to do it and i have one
- can i pay with one die when it asks for two
edge.giving-resources:
- does giving resources count as the opponent gaining them
- can i give only part of the resources it asks for
not-covered.time-limits:
- how long is a round at a tournament
- what happens when time is called
- who wins if time runs out
- swiss round length in minutes
- how do tiebreakers and standings work
- is the top cut best of three
- can we agree to an intentional draw
- how are pairings and byes done
- does the clock stop for a judge call
not-covered.penalties:
- what is the penalty for a mistake at a tournament
- is it a warning or a game loss
- opponent is slow playing or stalling for time
- player is late or did not show up
- decklist does not match the deck
- marked cards or sleeves
- caught cheating can i disqualify them
- penalty for drawing an extra card
- can i take notes or get advice from a spectator
- how do i appeal to the head judge
- are proxy cards allowed at an event
not-covered.cocked-dice:
- die landed cocked do i reroll it
- die rolled off the table onto the floor
- dropped a die by accident
- bumped a die and changed its side
- die landed tilted on a card or on another die
- do i have to use a dice tray or cup
not-covered.draft-and-sealed:
- how does a draft work
- how many booster packs for sealed
- deck size in draft or sealed
- can i mix hero and villain in limited
- do colors matter in draft
- do i need the rivals set to draft
