// A small Star Wars: Destiny engine for resolving dice, damage and shields. See docs/tutorial.md.
import { realpathSync } from "node:fs";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const hello = {
  type: "hello",
  protocol: 1,
  name: "Tutorial engine",
  editions: ["ffg-launch", "swdb-web", "ffg-1.7", "arh-1.07"],
  mechanics: ["resolving", "damage", "shields", "resources"],
  cards: [],
};

/** Thrown to stop a move. It carries the reply. */
class Stop extends Error {
  constructor(reply) {
    super(reply.reason);
    this.reply = reply;
  }
}

function refuse(reason, answer = null, cause = "illegal") {
  throw new Stop({ type: "refused", reason, answer, cause });
}

function unsupported(reason) {
  throw new Stop({ type: "unsupported", reason });
}

/** The position, changed in place. It has the shape of a state, so it is the reply too. */
class Game {
  constructor(request) {
    this.facts = request.cards;
    this.state = { ...structuredClone(request.position), winners: [] };
  }

  player(id) {
    return this.state.players.find((player) => player.id === id);
  }

  opponent(player) {
    return this.state.players.find((other) => other !== player);
  }

  die(id) {
    return this.state.dice.find((die) => die.id === id);
  }

  side(die) {
    return this.facts[die.ref].sides[die.side];
  }

  get characters() {
    return this.state.cards.filter((card) => card.type === "character" && card.zone === "play");
  }
}

function takeDamage(game, character, amount) {
  const blocked = Math.min(character.shields, amount);
  character.shields -= blocked;
  character.damage += amount - blocked;
  if (character.damage >= game.facts[character.ref].health) defeat(game, character);
}

function giveShields(character, amount) {
  character.shields = Math.min(3, character.shields + amount);
}

function defeat(game, character) {
  Object.assign(character, { zone: "set-aside", defeated: true, exhausted: false });
  Object.assign(character, { damage: 0, shields: 0 });
  for (const die of game.state.dice) {
    if (die.card === character.id) putDie(die, "set-aside");
  }
  if (!game.characters.some((card) => card.controller === character.controller)) {
    game.state.winners = [game.opponent(game.player(character.controller)).id];
  }
}

function putDie(die, place) {
  Object.assign(die, { place, pool: null, side: null, holder: null });
}

/** Hands out a move's written choices, and notices any that are left over. */
class Script {
  constructor(move) {
    const inMove = move.dice.filter((part) => part.choices.length);
    this.player = move.player;
    this.unused = [
      ...inMove.map(({ die, choices }) => {
        return { kind: "choose", player: move.player, source: die, choices, index: null };
      }),
      ...move.answers.map((answer, index) => ({ ...answer, index })),
    ];
  }

  /** The one character that a die is aimed at. A die also answers to its card's id. */
  target(die, characters) {
    const answer = this.unused.find(
      ({ kind, player, source }) =>
        kind === "choose" && player === this.player && [die.id, die.card].includes(source),
    );
    if (!answer) {
      const options = characters.map((card) => ({ card: card.id }));
      throw new Stop({ type: "question", kind: "choose", player: this.player, source: die.id, options });
    }
    const [choice, ...more] = answer.choices;
    const target = characters.find((card) => card.id === choice[0]?.card);
    if (choice.length !== 1 || !target) refuse("a die is aimed at one character", answer.index);
    if (!more.length) this.unused.splice(this.unused.indexOf(answer), 1);
    return target;
  }

  finish() {
    if (this.unused.length) refuse("nothing called for that", this.unused[0].index, "unused");
  }
}

const EFFECTS = {
  melee: ({ game, target, value }) => takeDamage(game, target(), value),
  ranged: ({ game, target, value }) => takeDamage(game, target(), value),
  shield: ({ target, value }) => giveShields(target(), value),
  resource: ({ player, value }) => (player.resources += value),
  disrupt: ({ game, player, value }) => {
    const opponent = game.opponent(player);
    opponent.resources = Math.max(0, opponent.resources - value);
  },
};

/** Resolve one die with its modifiers, and return its symbol. */
function resolveDie(game, player, part, script, required) {
  const dice = [part.die, ...part.modifiers].map((id) => game.die(id));
  if (dice.some((die) => die.pool !== player.id)) refuse("that die is not in your pool");
  if (new Set(dice).size < dice.length) refuse("a die is resolved once");

  const sides = dice.map((die) => game.side(die));
  const [{ symbol, modifier }, ...added] = sides;
  const total = (field) => sides.reduce((sum, side) => sum + (side[field] ?? 0), 0);
  if (symbol === "blank") refuse("a blank cannot be resolved");
  if (modifier) refuse("a modifier needs a plain die");
  if (added.some((side) => !side.modifier || side.symbol !== symbol)) {
    refuse("only modifiers of the same symbol can be added");
  }
  if (part.as && part.as !== symbol) refuse("a die is resolved as what it shows");
  if (required && symbol !== required) refuse("one action resolves one symbol");
  if (total("cost") > player.resources) refuse("you cannot pay for that");
  if (!EFFECTS[symbol] || total("indirect_cost")) unsupported(`this ${symbol} side`);

  player.resources -= total("cost");
  const target = () => script.target(dice[0], game.characters);
  EFFECTS[symbol]({ game, player, target, value: total("value") });
  if (!game.state.winners.length) {
    for (const die of dice.filter((each) => each.pool)) putDie(die, "card");
  }
  return symbol;
}

function makeMove(game, move) {
  if (move.kind !== "resolve") unsupported(`the move '${move.kind}'`);
  if (game.state.winners.length) refuse("the game is over");
  if (move.player !== game.state.turn) refuse("it is not your turn");
  if (!move.dice.length) refuse("at least one die must be resolved");

  const player = game.player(move.player);
  const script = new Script(move);
  let symbol = null;
  for (const part of move.dice) {
    if (!game.state.winners.length) symbol = resolveDie(game, player, part, script, symbol);
  }
  script.finish();
  if (!game.state.winners.length) game.state.turn = game.opponent(player).id;
}

export function handle(request) {
  if (request.type === "hello") return hello;
  if (request.type !== "state") return { type: "unsupported", reason: `'${request.type}' requests` };
  const game = new Game(request);
  for (const [index, move] of request.moves.entries()) {
    try {
      makeMove(game, move);
    } catch (error) {
      if (error instanceof Stop) return { ...error.reply, move: index };
      throw error;
    }
  }
  return { type: "state", state: game.state };
}

// When run as a program, and not imported: one line in, one line out.
if (process.argv[1] && realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
  for await (const line of createInterface({ input: process.stdin })) {
    const request = JSON.parse(line);
    console.log(JSON.stringify({ ...handle(request), id: request.id }));
  }
}
