// Every word on the screens. The play screens speak their deck's language, and the rest English.
// Decks and trees bring their own words, and the server words its refusals.
import { fill, LANGUAGES, spokenFor } from "./language";

export const count = (number: number, noun: string): string =>
  `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

export const deckSize = (things: number, questions: number): string =>
  `${count(things, "thing")} · ${count(questions, "question")}`;

function playWords(language: string) {
  const code = spokenFor(language);
  const { screens } = LANGUAGES[code] as (typeof LANGUAGES)[string];
  const { common, menu, answers, keys, guess, ask, who, opponents, said, friends, print } = screens;
  const list = (names: string[], type: Intl.ListFormatType) =>
    new Intl.ListFormat(code, { type }).format(names);
  const counted = (forms: { one: string; other: string }) => (count: number) =>
    fill(new Intl.PluralRules(code).select(count) === "one" ? forms.one : forms.other, {
      count: count.toLocaleString(code),
    });
  /** A function whose arguments fill the template's places of these names. */
  const taking =
    (template: string, ...names: string[]) =>
    (...values: (string | number)[]) =>
      fill(template, Object.fromEntries(names.map((name, place) => [name, values[place] ?? ""])));
  return {
    ...common,
    language,
    answers,
    keys,
    percent: (chance: number, digits = 0): string =>
      chance.toLocaleString(code, {
        style: "percent",
        minimumFractionDigits: digits,
        maximumFractionDigits: digits,
      }),
    menu: { ...menu },
    guess: {
      ...guess,
      turn: (turn: number, turns: number) =>
        fill(turn <= turns ? guess.turnOf : guess.turn, { turn, turns }),
      guessesLeft: counted(guess.guessesLeft),
      sure: taking(guess.sure, "percent"),
      isIt: taking(guess.isIt, "thing"),
      thinkOf: taking(guess.thinkOf, "topic"),
      thinkOfDeck: taking(guess.thinkOfDeck, "deck"),
      keepName: taking(guess.keepName, "name"),
      ownQuestion: taking(guess.ownQuestion, "rival"),
      ownAnswer: (name: string) => fill(guess.ownAnswer, { name: name || guess.yours }),
      followUp: taking(guess.followUp, "thing"),
      gotIt: counted(guess.gotIt),
      learnedNew: taking(guess.learnedNew, "thing"),
      learnedMore: taking(guess.learnedMore, "thing"),
      pending: taking(guess.pending, "thing"),
      notLearned: taking(guess.notLearned, "thing"),
    },
    ask: {
      ...ask,
      answers: { ...answers, maybe: ask.sometimes, not_understood: ask.why.words },
      thinkingOf: taking(ask.thinkingOf, "topic"),
      thinkingOfDeck: taking(ask.thinkingOfDeck, "deck"),
      quoted: taking(ask.quoted, "typed"),
      opposite: taking(ask.opposite, "typed", "question"),
      hinted: taking(ask.hinted, "question"),
      hint: taking(ask.hint, "count"),
      gotIt: counted(ask.gotIt),
      itWas: taking(ask.itWas, "thing"),
      things: counted(ask.things),
      left: counted(ask.left),
      better: (question: string, left: number) =>
        fill(ask.better, { question, count: left.toLocaleString(code) }),
    },
    box: { ...screens.box },
    who: {
      ...who,
      opponents,
      said,
      twins: (groups: string[][]) =>
        fill(who.twins, { groups: groups.map((names) => list(names, "conjunction")).join("; ") }),
      yourBoard: taking(who.yourBoard, "count"),
      myBoard: taking(who.myBoard, "count"),
      youAre: taking(who.youAre, "name"),
      score: taking(who.score, "points", "total"),
      saysYes: taking(who.saysYes, "count"),
      spent: taking(who.spent, "question"),
      knockedOut: taking(who.knockedOut, "count"),
      advice: (move: string, percent: string, roughly: boolean) =>
        fill(who.advice, { move, percent: roughly ? fill(who.about, { percent }) : percent }),
      confirm: taking(who.confirm, "name"),
      guess: taking(who.guess, "name"),
      takenFor: (names: string[]) => fill(who.takenFor, { names: list(names, "disjunction") }),
      better: taking(who.better, "worth", "advice"),
    },
    friends: {
      ...friends,
      said: { you: said.you, opponent: friends.friend },
      yourBoard: taking(friends.yourBoard, "count"),
      myBoard: taking(friends.myBoard, "count"),
      series: taking(friends.series, "you", "friend"),
      goal: taking(friends.goal, "count"),
      answering: taking(friends.answering, "question"),
      confirm: taking(friends.confirm, "name"),
      guessed: (by: "you" | "opponent", name: string) => fill(friends.guessed[by], { name }),
    },
    code: { ...screens.code, round: taking(screens.code.round, "code", "round") },
    links: { ...screens.links, taken: taking(screens.links.taken, "name") },
    print: { ...print, board: taking(print.board, "number") },
  };
}

export const words = {
  ...playWords("en"),
  name: "Hunch",

  start: {
    headline: "Think of anything.",
    promise: "I will guess it in twenty turns. If I can’t, teach me, and I will next time.",
    ownInvite: "This link is for your friend.",
    joinAnyway: "Take the second seat here",
    reverse: "Or I think of something, and you ask.",
    reverseBlurb: "Type your own questions, say them, or tap mine.",
    topic: "Topic",
    anyTopic: "🔮 anything",
    difficulty: "Difficulty",
    dailyBlurb: "The same secret for everyone, and a new one tomorrow.",
    playDaily: "Find today’s thing",
    resumeDaily: "Go on with today’s game",
    reviewDaily: "See today’s game",
    tree: "The growing tree",
    treeBlurb: "Think of an animal and watch me think. Every mistake grows a new branch.",
    topics: "Or choose a topic",
    moreForTopics: "More games with the topics",
    decks: "Decks",
    guessDeck: "Guess",
    askDeck: "Ask",
    make: "Make your own deck",
    friendDeck: "Friend",
    share: "Share",
    hidden: "hidden",
    edit: "Edit",
    trees: "Trees",
    treeSize: (answers: number): string => count(answers, "answer"),
    playTree: "Play",
    download: "Download",
    remove: "Remove",
    removeTree: (name: string): string => `Remove the tree “${name}” and all that it has learned?`,
    reset: "Reset",
    resetTree: (name: string): string =>
      `“${name}” is built in, so it cannot go. Reset it to its first two animals?`,
    backToFriend: "Back to your game with a friend",
    upload: "Upload a tree file",
    replace: "Replace",
    replaceTree: (name: string): string => `There is a tree named “${name}” already. Replace it?`,
    credits: "Portraits: Avataaars by Pablo Stanley. Guess Who? is a trademark of Hasbro.",
  },

  tree: {
    step: (turn: number): string => `Question ${turn}`,
    think: "Think of something that this tree might know.",
    thinkAnimal: "Think of an animal.",
    won: "I guessed it!",
    lost: "You got me!",
    name: "What were you thinking of?",
    question: (rival: string): string => `What yes-or-no question tells it from “${rival}”?`,
    teach: "Grow a branch",
    justGuessed: "But that is what I guessed! Undo your answer, and say Yes.",
    knownElsewhere: (name: string, question: string, answer: string): string =>
      `I know “${name}” already. I would have found it with ${answer} to “${question}”`,
    teachAnyway: "Grow it here too",
    taught: (name: string): string => `A new branch for “${name}”!`,
    pending: (name: string): string => `Thank you! “${name}” will grow once it is approved.`,
    drawing: "The tree. Arrow keys move it; plus and minus zoom.",
    zoomIn: "Zoom in",
    zoomOut: "Zoom out",
    centre: "Show where we are",
    unfoldAll: "Unfold all",
    foldAll: "Fold",
    hidden: (answers: number): string => `+${answers.toLocaleString("en")}`,
    empty: "(empty)",
  },
};

/** Screens keep hold of their own part of the words, so each part is changed in place. */
export function speakLanguage(language: string): void {
  const { menu, guess, ask, box, who, friends, code, links, print, ...common } =
    playWords(language);
  Object.assign(words, common);
  Object.assign(words.menu, menu);
  Object.assign(words.guess, guess);
  Object.assign(words.ask, ask);
  Object.assign(words.box, box);
  Object.assign(words.who, who);
  Object.assign(words.friends, friends);
  Object.assign(words.code, code);
  Object.assign(words.links, links);
  Object.assign(words.print, print);
  document.documentElement.lang = language;
}
