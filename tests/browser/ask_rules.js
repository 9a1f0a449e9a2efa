/** Answers test_rules.py's questions, given as JSON on standard input, with the browser's rules. */

import { readFileSync } from "node:fs";
import { safeMoves } from "../../src/paydirt/web/static/js/rules/automatic.js";
import { Game } from "../../src/paydirt/web/static/js/rules/history.js";
import { legalMoves } from "../../src/paydirt/web/static/js/rules/legal.js";
import { Refusal } from "../../src/paydirt/web/static/js/rules/moves.js";
import { layOut, score } from "../../src/paydirt/web/static/js/rules/position.js";

const questions = {
  /** After each action, the whole state of the game, or why the action was refused. */
  play({ rules, cards, actions }) {
    let game = new Game([layOut(rules, cards)]);
    return actions.map((action) => {
      try {
        game = game.after([action]);
      } catch (error) {
        if (error instanceof Refusal) return error.message;
        throw error;
      }
      const { position, turns, undone, canFinish, isStuck } = game;
      const scores = [score(position, "points"), score(position, "vegas")];
      return {
        position,
        turns,
        undone,
        canFinish,
        isStuck,
        scores,
        legal: legalMoves(position).sort(),
      };
    });
  },
  stuck({ rules, cards, actions }) {
    let game = new Game([layOut(rules, cards)]);
    return actions.map((action) => {
      game = game.after([action]);
      return game.isStuck;
    });
  },
  safe: safeMoves,
};

const { question, cases } = JSON.parse(readFileSync(0, "utf8"));
process.stdout.write(JSON.stringify(cases.map(questions[question])));
