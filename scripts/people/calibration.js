// How far a speaker's probability can be trusted in a novel that the weights have not seen.
import { marginalsOf } from "../../dist/src/people/chain.js";
import { whoIsWho } from "../../dist/src/people/index.js";
import { fitCalibration } from "../../dist/src/training/evaluation.js";
import { Examiner } from "./examiner.js";
import { Regression } from "./regression.js";

const FOLDS = 3;

/** Notes whether each labelled speech gets its speaker, and how sure that is. */
class Checker extends Examiner {
  outcomes = [];

  conversation(steps, speeches) {
    const scored = super.conversation(steps, speeches);
    for (const [t, { speaks }] of marginalsOf(scored).marginals.entries()) {
      const best = speaks.indexOf(Math.max(...speaks));
      const right = this.rightOf(steps[t], "speaks", this.lesson.partsOf(speeches[t])[0]);
      if (right && steps[t].people[best]) this.outcomes.push([speaks[best], right[best]]);
    }
    return scored;
  }
}

/** Fits the speakers' weights anew without each third of the novels, and checks them on that third. */
export function calibrateSpeakers(lessons, { weights, trees }, settings) {
  const whole = lessons.filter(({ isOpening, isQuestion, isOnThings }) => !isOpening && !isQuestion && !isOnThings);
  const novels = whole.filter(({ isNovel }) => isNovel);
  const foldOf = (lesson) => novels.indexOf(lesson) % FOLDS;
  const regressions = Array.from({ length: FOLDS }, () => new Regression());
  for (const lesson of whole) {
    const learning = regressions.filter((_, fold) => fold !== foldOf(lesson));
    const addConversation = (...example) => learning.map((regression) => regression.addConversation(...example));
    whoIsWho(lesson.story, new Examiner({ weights, trees }, lesson, { speakers: { addConversation } }));
  }
  const folds = regressions.map((regression) => ({ ...weights, ...regression.fit({}, settings).tables }));
  const outcomes = novels.flatMap((novel) => {
    const checker = new Checker({ weights: folds[foldOf(novel)], trees }, novel, {});
    whoIsWho(novel.story, checker);
    return checker.outcomes;
  });
  const right = outcomes.filter(([, isRight]) => isRight).length;
  console.log(`calibration: ${right} of ${outcomes.length} held-out speakers are right`);
  return fitCalibration(outcomes);
}
