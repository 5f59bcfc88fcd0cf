// What to tell a student whose run printed something other than the harness's lines.

const RUN_THE_HARNESS = "Run the class Harness, as in step 2.";
const NOT_OUTPUT = "No line of this comes from the harness.";

/** @type {[RegExp, string][]} The first that fits counts. */
const FAILED_RUNS = [
  [
    /^error: (main method not found|can't find main|could not find or load main)/im,
    `Java did not find the harness's main. ${RUN_THE_HARNESS}`,
  ],
  [/^EOFError: /m, "Your code read input before the harness began. Take those lines out, and run it again."],
  [
    /error: (redefinition|conflicting).*\bmain\b/,
    "You have a main of your own, so delete the harness's last line, and run it again.",
  ],
  [
    /:\d+: (fatal )?error: |\): error C\d|^(Syntax|Indentation|Tab)Error: /m,
    `${NOT_OUTPUT} It is an error from your compiler: mend that, and run it again.`,
  ],
];

/** The advice for a text that is surely the error of a run that never came to the harness. @param {string} text */
export const failedRunAdvice = (text) => FAILED_RUNS.find(([pattern]) => pattern.test(text))?.[1];

/** @type {(text: string, language: string) => string} */
export const strayOutputAdvice = (text, language) =>
  failedRunAdvice(text) ??
  (language === "java"
    ? `${NOT_OUTPUT} Your own main may have run in its place. ${RUN_THE_HARNESS}`
    : `${NOT_OUTPUT} See that it stands below your code, and that nothing ends the program before it.`);
