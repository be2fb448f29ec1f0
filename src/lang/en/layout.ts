import type { LayoutRules } from "../definition.js";
import { wordSet } from "../words.js";

const NUMBER =
  "(?:the )?(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thir|fif|twent|fort|first|second|ninth|twelfth|last)[a-z-]*";

export const layout: LayoutRules = {
  chapters: `chapter #, chap\\. #, chapter ${NUMBER}, stave #, stave ${NUMBER}`,
  letters: `letter #, letter ${NUMBER}`,
  parts: `(?:part|book|volume|vol\\.|act) (?:#|${NUMBER})`,
  unnumbered: wordSet("prologue epilogue"),
  wrote: wordSet("wrote writes"),
  posted: wordSet("posted commented replied responded answered asked reviewed says said"),
  posts: wordSet("submitted written reported opened post comment reply answer review issue"),
  postedBy: wordSet("by from"),
  anonymous: wordSet("anonymous anon guest"),
  days: wordSet(`today yesterday ago week month year
    mon tue wed thu fri sat sun monday tuesday wednesday thursday friday saturday sunday
    jan feb mar apr jun jul aug sep oct nov dec january february march april may june july august september
    october november december`),
  from: wordSet("from"),
  to: wordSet("to"),
  bracketed: wordSet(`music applause laughter laughs laughing inaudible crosstalk silence noise pause cheering sighs
    verse chorus intro outro bridge warn trace fatal illustration footnote sidenote`),
  inserts: wordSet(`more also related watch listen video photo photograph picture pictured image caption figure
    advertisement sponsored trending recommended`),
  credits: wordSet("photo photograph image images picture getty reuters afp"),
  staff: wordSet(`by author writer reporter editor teacher tutor instructor attending physician doctor clinician nurse
    reviewer assessor examiner interviewer supervisor manager`),
  bylines: wordSet("by"),
  hyphenated: wordSet("self well half cross ill high low long short non quasi"),
  numbers: `one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety`,
};
