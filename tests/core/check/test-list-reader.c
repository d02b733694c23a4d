#include <string.h>

#include "core/puzzle/reve-error.h"
#include "core/puzzle/reve-notation.h"
#include "support/test-plain.h"
#include "test-lists.h"

#define THREE_DISKS "A->C\nA->B\nC->B\nA->C\nB->A\nB->C\nA->C\n"
#define TWO_SENTENCES "Move disk 1 from A to B\nMove disk 2 from A to C\n"
#define THREE_SENTENCES TWO_SENTENCES "Move disk 1 from B to C\n"

/* An outcome is "PUZZLE MOVES solved", "… unfinished", "… line N: REASON" or "refused: MESSAGE",
 * and is matched as a pattern, after which come the assumptions. */
typedef struct {
  const char *name;
  const char *text;
  const char *outcome;
  ReveListOptions options;
  const char *start;
  const char *goal;
  const char *hint;
} Case;

static const Case cases[] = {
  /* What is taken from the list */
  { "says-what-it-assumed", THREE_SENTENCES,
    "2,1//://2,1 3 solved*line 1 is read as a move of disk 1 from A to B*A = 1, B = 2, C = 3*3 "
    "pegs*"
    "2 disks*start on peg 1*whole stack on peg 3*" },
  { "counts-pegs-up-to-the-highest", "A->B\nA->E\nB->E\n", "2,1////:////2,1 3 solved*" },
  { "starts-on-any-peg", "C->B\nC->A\nB->A\n", "//2,1:2,1// 3 solved*" },
  { "aims-where-the-largest-disk-went", "A->C\nA->B\n", "2,1//:/2,1/ 2 unfinished*" },
  { "holds-a-list-to-its-target", "source -> target\nsource -> spare\ntarget -> spare\n",
    "2,1//://2,1 3 unfinished*" },
  { "holds-boards-to-their-target", "source: 1 target: aux:\nsource: target: aux: 1\n",
    "1//://1 1 unfinished*aux = 2, target = 3*" },
  { "counts-disks-from-zero", "disk 0: 0->1\ndisk 1: 0->2\ndisk 0: 1->2\n",
    "2,1//://2,1 3 solved*disks from 0*" },
  { "counts-disks-from-the-largest", "disk 2: A->B\ndisk 1: A->C\ndisk 2: B->C\n",
    "2,1//://2,1 3 solved*counts the disks down*" },
  { "takes-a-scramble-from-the-first-board",
    "[2] [1] []\nA -> C\n[] [1] [2]\nB -> C\n[] [] [2, 1]\n", "2/1/://2,1 2 solved*first board*" },
  { "takes-unused-pegs-from-the-board", "[2, 1] [] [] []\n" THREE_SENTENCES,
    "2,1///://2,1/ 3 solved*" },
  { "takes-a-puzzle-line-without-a-goal", "Puzzle 2/1/\n1 3\n2 3\n", "2/1/://2,1 2 solved*" },
  { "takes-json-keys-in-any-order",
    "{\"goal\": \"/2,1/\", \"moves\": [[1, 3, 2]], \"start\": \"/2/1\"}", "/2/1:/2,1/ 1 solved*" },
  { "skips-a-last-board-in-brackets", THREE_SENTENCES "([], 'A') ([], 'B') ([2, 1], 'C')\n",
    "2,1//://2,1 3 solved*" },
  { "takes-no-type-for-a-peg", "void hanoi(int n, char a, char b, char c)\nAB AC AD CD BD\n",
    "3,2,1///:///3,2,1 5 solved*" },
  { "doubts-an-arrow-to-an-unknown-name",
    "source -> target\nsource -> via1\ntarget -> via1\nsource -> target\n", "refused: Line 2 *" },
  { "doubts-positions-that-fail-as-moves",
    "1 1 3\n3 1 3\n3 2 3\n2 2 3\n2 2 3\n1 2 3\n1 3 3\n3 3 3\n",
    "refused: *line 1 *",
    { .n_pegs = 3, .n_disks = 3, .is_strict = TRUE } },
  { "takes-no-date-for-a-puzzle", "Lab 3/2/1\n" THREE_SENTENCES, "2,1//://2,1 3 solved*" },
  { "follows-pegs-printed-in-changing-order",
    "A: 2 1 B: C:\nA: 2 C: B: 1\nB: 1 A: C: 2\nC: 2 1 B: A:\n", "2,1//://2,1 3 solved*" },
  { "doubts-a-first-pair-that-may-be-the-sizes", "2 3\n1 2\n1 3\n2 3\n",
    "refused: Line 1 may be a move, or may describe the puzzle*" },
  { "skips-a-shell-line", "$ ./h 2\nA B\nA C\nB C\n", "* 3 solved*" },
  { "skips-a-title-with-a-quantity",
    "Move 2 disks from 1 to 3\nMove 1 disk from 1 to 2\nMove 1 disk from 1 to 3\nMove 1 disk from "
    "2 to 3\n",
    "* 3 solved*" },
  { "reads-sentences-on-one-line", "Move A to B. Move A to C. Move B to C.", "* 3 solved*" },
  { "notes-a-wrong-count", "15\n1 3\n1 2\n3 2\n", "* 3 solved*count of 15 on line 1*" },
  { "ignores-a-column-of-times", "t=1071 A->B\nt=1350 A->C\nt=1422 B->C\n",
    "* 3 solved*Whatever else varies*" },
  { "reads-lone-carriage-returns", "A->B\rA->C\rA->C\r", "* 2 line 3: *" },
  { "reads-latin-1",
    "D\xe9placer 1 de A \xe0 B\nD\xe9placer 2 de A \xe0 C\nD\xe9placer 1 de B \xe0 C\n",
    "* 3 solved*" },
  { "reads-mixed-case",
    "move DISK 1 From a TO b\n"
    "Move disk 2 from A to C\nMOVE disk 1 from b to c\n",
    "* 3 solved*" },
  { "reads-steps-with-grouped-digits", "Step 999: 1 2\nStep 1,000: 1 3\nStep 1,000,001: 2 3\n",
    "* 3 solved*" },

  { "doubts-a-line-without-its-disk",
    "Move disk 1 from A to B\nMove disk from A to C\nMove disk 1 from B to C\n",
    "refused: Line 2 *--pattern '* || Move disk from {from} to {to}'." },
  { "reads-two-moves-on-a-line",
    THREE_SENTENCES "Move disk 1 from C to A Move disk 1 from A to B\n", "* 5 unfinished*" },
  { "reads-a-row-without-its-step", "move,disk,from,to\nN/A,1,1,2\n2,2,1,3\n3,1,2,3\n",
    "* 3 solved*" },
  { "reads-a-total-glued-to-the-last-move", TWO_SENTENCES "Move disk 1 from B to CTotal: 3",
    "* 3 solved*" },
  { "reads-arrows-without-line-ends", "A->CA->BC->BA->CB->AB->CA->C", "* 7 solved*" },
  { "reads-past-a-table-of-counts",
    "[[1, 0, 1], [2, 0, 2], [1, 1, 2], [1, 2, 1], [1, 1, 2]]\nKnown: [(1, 1), (2, 3), (3, 7)]",
    "* 5 solved*" },
  { "reads-numbers-as-numpy-saves-them",
    "1.000e+00 0.0 1.00\n2.000e+00 0.0 2.00\n1.000e+00 1.0 2.00\n", "* 3 solved*" },
  { "reads-past-a-row-of-totals", "From;To;Disk\nA;B;1\nA;C;2\nB;C;1\nTotal;;4\n", "* 3 solved*" },
  { "reads-exponents-in-cells", "from,to\n0E+00,1E+00\n0E+00,2E+00\n1E+00,2E+00\nTotal,5\n",
    "* 3 solved*" },
  { "keeps-each-disk-once-under-a-repeated-label", "A: 2 B: 1 B:\nA: B: 1 B: 2\nA: B: B: 2 1\n",
    "2,1//://2,1 3 solved*" },
  { "doubts-a-glued-pair", "A C\nA B\nCB\nA C\nB A\n", "refused: Line 3 *" },
  { "reads-shift-jis-wording",
    "\x89\x7e\x94\xd5"
    "1\x82\xf0"
    "A\x82\xa9\x82\xe7"
    "B\x95\x5c\n"
    "\x89\x7e\x94\xd5"
    "2\x82\xf0"
    "A\x82\xa9\x82\xe7"
    "C\x95\x5c\n"
    "\x89\x7e\x94\xd5"
    "1\x82\xf0"
    "B\x82\xa9\x82\xe7"
    "C\x95\x5c\n",
    "* 3 solved*" },
  { "refuses-pegs-that-are-not-utf-8", "\xc0 -> \xc1\n\xc0 -> \xc2\n\xc1 -> \xc2\n",
    "refused: Line 1 is not UTF-8*" },
  { "takes-the-rules-from-the-puzzle-line", "Puzzle 1//://1@row\n1 3\n",
    "1//://1@row 0 line 2: Peg 3 is not next to peg 1*" },
  { "takes-the-rules-from-json",
    "{\"start\": \"1//\", \"goal\": \"//1\", \"rules\": \"cycle\", \"moves\": [[1, 1, 2], [1, 2, "
    "3]]}",
    "1//://1@cycle 2 solved*" },
  { "takes-a-goal-board", "Goal: [[], [2, 1], []]\n" THREE_SENTENCES, "2,1//:/2,1/ 3 unfinished*" },

  /* Text that holds more than a list */
  { "takes-an-answer-after-its-first-moves",
    TWO_SENTENCES "And so on:\n[[1, 0, 1], [2, 0, 2], [1, 1, 2]]",
    "* 3 solved*The last list is checked*" },
  { "asks-about-an-answer-that-differs",
    THREE_SENTENCES "Answer:\n[[1, 0, 1], [1, 1, 2], [2, 0, 2]]", "refused: *2 runs*line 5*" },
  { "reads-a-list-told-twice",
    "{\"moves\": [[1, 0, 1], [2, 0, 2], [1, 1, 2]], \"raw\": \"[[1, 0, 1], [2, 0, 2], [1, 1, "
    "2]]\"}",
    "* 3 solved*" },
  { "reads-past-comments-in-brackets",
    "moves = [\n  [1, 0, 1],  # 1 from 0 to 1\n  [2, 0, 2],  # (the largest)\n  [1, 1, 2],\n]",
    "* 3 solved*" },
  { "reads-past-columns-of-boards", "id,from,to,p0,p1,p2\n1,0,1,2,1,\n2,0,2,,1,2\n3,1,2,,,2 1\n",
    "* 3 solved*" },
  { "reads-past-a-trace-of-calls",
    "solve(n=2, from=A, to=C)\nsolve(n=1, from=A, to=B)\n" TWO_SENTENCES
    "solve(n=1, from=B, to=C)\nMove disk 1 from B to C\n",
    "* 3 solved*" },
  { "keeps-an-illegal-move-after-a-prompt", "Disks: Move disk 2 from B to C\n" THREE_SENTENCES,
    "* 0 line 1: *" },

  /* Options */
  { "obeys-the-rules",
    THREE_SENTENCES,
    "2,1//://2,1@row 1 line 2: Peg 3 is not next*",
    { .has_rules = TRUE, .rules.kind = REVE_RULES_KIND_ROW } },
  { "obeys-the-goal-peg", THREE_SENTENCES, "2,1///:///2,1 3 unfinished*", { .to = 'D' } },
  { "refuses-a-goal-peg-that-the-list-calls-otherwise",
    "0 1\n0 2\n1 2\n",
    "refused: --to 2 means peg 2*peg 3*",
    { .to = '2' } },
  { "asks-where-unordered-pegs-must-end",
    "foo -> bar\nfoo -> baz\nbar -> baz\n",
    "refused: *--peg-names*",
    { .to = 'C' } },
  { "strictly-starts-on-the-first-peg",
    "C->B\nC->A\nB->A\n",
    "2,1//://2,1 0 line 1: *",
    { .n_disks = 2, .is_strict = TRUE } },
  { "strictly-counts-from-the-smallest",
    "disk 2: A->B\ndisk 1: A->C\ndisk 2: B->C\n",
    "* 0 line 1: *",
    { .n_disks = 2, .is_strict = TRUE } },
  { "strictly-keeps-the-order-of-columns",
    "1 2 1\n1 3 2\n2 3 1\n",
    "* 0 line 1: *",
    { .n_disks = 2, .is_strict = TRUE } },
  { "strictly-ignores-a-stated-puzzle",
    "Puzzle 1//2://2,1\n1 3\n",
    "2,1//://2,1 1 unfinished*",
    { .n_disks = 2, .is_strict = TRUE } },
  { "strictly-holds-boards-to-the-start",
    "[1] [] [2]\n[] [] [2, 1]\n",
    "* 0 line 1: *",
    { .n_disks = 2, .is_strict = TRUE } },
  { "refuses-strictness-without-a-size",
    THREE_DISKS,
    "refused: --strict needs*",
    { .is_strict = TRUE } },
  { "takes-the-last-run", "A->C\n\nA->B\nA->C\nB->C\n", "* 3 solved*", { .run = REVE_LAST_RUN } },
  { "obeys-a-pattern-over-lines",
    "Take from A\nput on B. A -> C\nTake from A\nput on C\ntake  from B put on C",
    "* 3 solved*",
    { .pattern = "Take from {from} put on {to}" } },
  { "obeys-a-pattern-without-gaps",
    "disk 1 to Bdisk 2 to Cdisk 1 to C",
    "* 3 solved*",
    { .pattern = "disk {disk} to {to}" } },
  { "obeys-a-pattern-with-names-of-two-words",
    "New York to Los Angeles\nNew York to Rome\nLos Angeles to Rome\n",
    "2,1//://2,1 3 solved*",
    { .pattern = "{from} to {to}", .peg_names = "New York,Los Angeles,Rome" } },
  { "refuses-a-pattern-without-a-destination",
    THREE_DISKS,
    "refused: A pattern needs*",
    { .pattern = "{from}->" } },
  { "refuses-a-pattern-that-matches-nothing",
    THREE_DISKS,
    "refused: Nothing in the list*",
    { .pattern = "{from}=>{to}" } },
  { "obeys-the-size",
    THREE_SENTENCES,
    "3,2,1///:///3,2,1 3 unfinished*",
    { .n_pegs = 4, .n_disks = 3 } },
  { "obeys-the-goal", THREE_SENTENCES, "2,1//:/2,1/ 3 unfinished*", .goal = "/2,1/" },
  { "obeys-the-start", "2 1\n", "2/1/://2,1 1 unfinished*", .start = "2/1/" },
  { "prefers-options-to-the-list",
    "Puzzle 1//://1\n1 3\n",
    "2,1//://2,1 1 unfinished*another puzzle*",
    { .n_disks = 2 } },
  { "obeys-the-columns",
    "9 B A\n7 C A\n3 C B\n",
    "2,1//://2,1 3 solved*",
    { .columns = "-,to,from" } },
  { "obeys-the-peg-names", THREE_SENTENCES, "//2,1:2,1// 3 solved*", { .peg_names = "c, b, a" } },
  { "refuses-senseless-columns",
    THREE_DISKS,
    "refused: --columns needs*",
    { .columns = "from,from" } },
  { "refuses-columns-that-are-not-there",
    THREE_DISKS,
    "refused: No lines have*",
    { .columns = "disk,from,to" } },
  { "refuses-senseless-peg-names",
    THREE_DISKS,
    "refused: --peg-names needs*",
    { .peg_names = "A,A,B" } },
  { "refuses-options-that-disagree",
    THREE_DISKS,
    "refused: The options disagree*",
    { .n_pegs = 4, .peg_names = "A,B,C" } },
  { "takes-a-hint-that-it-solves", "1 3\n2 3\n", "2/1/://2,1 2 solved*on the board*",
    .hint = "2/1/" },
  { "leaves-a-hint-that-it-does-not-need", TWO_SENTENCES, "2,1//://2,1 2 unfinished*",
    .hint = "5,4,3,2,1///" },

  { "goes-from-first-to-last-with-a-size",
    "C->B\nC->A\nB->A\n",
    "2,1//://2,1 0 line 1: *",
    { .n_disks = 2 } },
  { "takes-any-start-and-goal",
    "B->C\nB->A\nC->A\n",
    "/2,1/:2,1// 3 solved*",
    { .n_disks = 2, .from = REVE_ANY_PEG, .to = REVE_ANY_PEG } },
  { "takes-any-start-for-the-last-peg",
    "B->C\nB->A\nC->A\n",
    "/2,1/://2,1 3 unfinished*",
    { .n_disks = 2, .from = REVE_ANY_PEG } },
  { "lets-no-stated-puzzle-change-the-ends",
    "Puzzle 1//2://2,1\n1 3\n",
    "2,1//://2,1 1 unfinished*another puzzle*",
    { .n_disks = 2 } },
  { "lets-no-goal-board-change-the-ends",
    "Goal: [[], [2, 1], []]\nA->C\nA->B\nC->B\n",
    "2,1//://2,1 3 unfinished*",
    { .n_disks = 2 } },
  { "asks-for-unordered-pegs-with-a-size",
    "foo -> bar\nfoo -> baz\nbar -> baz\n",
    "refused: *--peg-names foo,bar,baz.",
    { .n_disks = 2 } },
  { "obeys-a-pattern-of-two-wordings",
    "0.5 A>B\ndisk 2 to C\n1.5 B>C\n",
    "* 3 solved*",
    { .pattern = "{other} {from}>{to} || disk {disk} to {to}" } },

  /* Doubts */
  { "doubts-a-move-that-goes-on", TWO_SENTENCES "Move disk 1 from B to C est interdit\n",
    "refused: Line 3 *" },
  { "doubts-a-move-after-a-denial",
    "Error: Move disk 1 from A to B\nMove disk 2 from A to C\nMove disk 1 from B to C\n",
    "refused: Line 1 *" },
  { "doubts-a-title-that-may-be-the-first-move", "Solution A -> B\nA -> C\nB -> C\n",
    "refused: Line 1 *" },
  { "doubts-an-unknown-peg", THREE_DISKS "Now from C to Z\n", "refused: Line 8 *" },
  { "doubts-a-part-of-the-stack", THREE_DISKS "Move 2 disks from C to A\n", "refused: Line 8 *" },
  { "doubts-an-echo", "A->B\nDone: from A to B\nA->C\nDone: from A to C\nB->C\nDone: from B to C\n",
    "refused: Line 2 *“Lines like line 2 are not moves”, give --pattern '{from}->{to}'." },
  { "doubts-a-number-that-may-be-the-disk", "A->B block 2\nA->C block 7\nB->C block 4\n",
    "refused: Line 1 has a number*" },
  { "has-no-doubt-of-a-depth", "A->B depth 2\nA->C depth 7\nB->C depth 4\n", "* 3 solved*" },
  { "has-no-doubt-after-a-fault", "A->B\nA->B\nB->C\nNow from C to A\n", "* 1 line 2: *" },
  { "has-no-doubt-beyond-the-nearest-line", THREE_DISKS "Done.\nNext time from C to A\n",
    "* 7 solved*" },
  { "has-no-doubt-of-a-quantity",
    "Shift 1 block from A to B\nShift 1 block from A to C\nShift 1 block from B to C\n",
    "* 3 solved*" },
  { "has-no-doubt-of-a-title", "Move the tower from A to C\n" THREE_DISKS "From A to C using B\n",
    "* 7 solved*" },
  { "has-no-doubt-of-a-trace",
    "2 disks from A to C\n1 disks from A to B\n" TWO_SENTENCES
    "1 disks from B to C\nMove disk 1 from B to C\n",
    "* 3 solved*" },
  { "judges-five-bare-rows", "2 3\n2 3\n2 1\n2 3\n2 1\n", "* 0 line 1: *", { .n_disks = 3 } },
  { "judges-bare-rows-with-columns",
    "3 2 1\n",
    "* 0 line 1: *",
    { .n_disks = 3, .columns = "disk,from,to" } },
  { "leaves-a-crashed-list-unfinished", THREE_SENTENCES "Segmentation fault (core dumped)\n",
    "* 3 unfinished*" },
  { "passes-a-whole-list-despite-a-crash",
    THREE_SENTENCES "EOFError: EOF\n",
    "* 3 solved*",
    { .n_disks = 2 } },
  { "takes-no-summary-for-a-crash",
    THREE_SENTENCES "Errors: 0\nProcess finished with exit code 0\n", "* 3 solved*" },

  /* Illegal moves */
  { "stops-at-a-larger-disk", "Title\n\nA->B\nA->B\nB->C\n",
    "* 1 line 4: Disk 2 cannot go on disk 1*" },
  { "stops-at-an-empty-peg", "A->B\nC->B\nA->C\n", "* 1 line 2: Peg 3 is empty*" },
  { "stops-at-a-move-in-place", "A->B\nA->A\nA->C\n",
    "* 1 line 2: A move cannot start and end on peg 1*" },
  { "stops-at-a-peg-too-many",
    "A->B\nA->D\nB->D\n",
    "* 1 line 2: There is no peg D*",
    { .n_pegs = 3 } },
  { "stops-at-a-disk-too-many",
    THREE_SENTENCES,
    "* 1 line 2: There is no disk 2*",
    { .n_disks = 1 } },
  { "stops-at-a-move-after-the-end", THREE_SENTENCES "Move disk 1 from A to B\n",
    "2,1//://2,1 3 line 4: Peg 1 is empty*" },
  { "stops-at-a-wrong-first-move", "disk 1: C->B\ndisk 2: A->B\ndisk 1: C->B\ndisk 3: A->C\n",
    "3,2,1//:* 0 line 1: Peg 3 is empty*" },
  { "believes-the-words-from-and-to", "Move from B to A\nMove from C to A\nMove from C to B\n",
    "* 1 line 2: Peg 3 is empty*" },
  { "stops-at-a-leap-between-boards", "[2,1] [] []\n[2] [1] []\n[] [] [2,1]\n",
    "* 1 line 3: More than one disk*" },
  { "says-that-only-a-number-is-wrong", TWO_SENTENCES "Move disk 2 from B to C\n",
    "2,1//://2,1 2 line 3: *Only the disk numbers are wrong*takes disk 1*" },
  { "says-that-a-constant-number-is-wrong",
    "disk 1 from A to B\ndisk 1 from A to C\ndisk 1 from B to C\n",
    "2,1//://2,1 1 line 2: *Only the disk numbers are wrong*" },
  { "takes-no-early-print-for-largest-first",
    "disk 2 from A to C\ndisk 1 from A to B\ndisk 1 from B to C\n",
    "* 0 line 1: Disk 2 is under disk 1*" },
  { "takes-no-phases-for-runs", "Phase 1\nA->C\nA->B\nC->B\nPhase 2\nA->B\nPhase 3\nB->A\n",
    "* 3 line 6: Disk 3 cannot go*" },

  /* Lines that cannot be read */
  { "refuses-a-misspelt-line", THREE_SENTENCES "Move disk 1 frm C t A\nMove disk 3 from A to B\n",
    "refused: Line 4 looks like a move*frm*" },
  { "refuses-a-line-without-its-peg",
    THREE_SENTENCES "Move disk 1 from to A\nMove disk 3 from A to B\n", "refused: Line 4 *" },
  { "refuses-a-line-cut-short", TWO_SENTENCES "Move di", "refused: Line 3 *" },
  { "refuses-an-arrow-cut-short", THREE_DISKS "A->", "refused: Line 8 *" },
  { "refuses-half-a-pair", "1 3\n1 2\n3\n1 3\n2 1\n", "refused: Line 3 *" },
  { "refuses-half-a-last-pair", "1 2\n1 3\n1", "refused: Line 3 *" },
  { "refuses-a-damaged-pair", "1 3\n1 2\n3 x\n1 3\n2 1\n", "refused: Line 3 *" },
  { "refuses-a-damaged-row", "move,disk,from,to\n1,1,1,2\n2,2,1,3\n3,1,,3\n", "refused: Line 4 *" },
  { "refuses-a-damaged-element", "[[1,1,2],\n[2,1,3],\n[1,2]]", "refused: Line 3 *" },
  { "refuses-a-short-element-without-commas", "[[1 1 2]\n [2 1 3]\n [1 2]]", "refused: Line 3 *" },
  { "refuses-a-negative-peg", "1 3\n1 2\n-1 2\n1 3\n2 1\n", "refused: Line 3 *" },

  { "refuses-a-last-move-in-other-words", TWO_SENTENCES "And finally B goes on C\n",
    "refused: Line 3 *" },
  { "refuses-a-misspelt-peg",
    "left to right\nleft to middle\nright to midle\nleft to right\nmiddle to left\n",
    "refused: Line 3 names a peg “midle”*" },
  { "refuses-a-board-that-lost-a-disk", "[3,2,1] [] []\n[3,2] [] [1]\n[3] [] [1]\n[3] [2,1] []\n",
    "refused: Line 3 looks like a board*" },
  { "refuses-a-wrong-puzzle-line", "Puzzle 3,1//://3,1\n" THREE_DISKS,
    "refused: Line 1: Disk 2 is missing*" },
  { "refuses-a-ninth-peg", "1 2\n1 9\n2 3\n", "refused: Line 2 *limit of 8 pegs" },
  { "refuses-a-65th-disk", TWO_SENTENCES "Move disk 65 from B to C\n",
    "refused: Line 3 *limit of 64" },
  { "quotes-markup-as-it-is", TWO_SENTENCES "Move disk 1 from A to <b>%s%n</b>\n",
    "refused: Line 3 *<b>%s%n</b>”*" },

  { "refuses-a-spreadsheet-error", "disk,from,to\n#DIV/0!,A,B\n2,A,C\n1,B,C\n",
    "refused: Line 2 *" },
  { "refuses-a-table-without-destinations", "move,disk,from\n1,1,1\n2,2,1\n3,1,3\n4,3,1\n",
    "refused: No moves were found*" },

  { "refuses-a-null-element", "[[1,3],[1,2],null,[1,3]]", "refused: Line 1 *null*" },

  /* What is no list */
  { "refuses-any-other-json", "{\"a\": 1, \"b\": 2}", "refused: No moves were found*" },
  { "refuses-a-saved-game", "reve-game 1\npuzzle 2,1//://2,1\nplayer\n12 13 23\nend\n",
    "refused: This is a saved game*" },
  { "refuses-nothing", "", "refused: The list is empty" },
  { "refuses-blank-lines", " \n\r\n\t\n", "refused: The list is empty" },
  { "refuses-prose",
    "Dear class,\nplease hand in part A and part B by 5 May.\nI will be in room 3 or 4.\n",
    "refused: No moves were found*" },
  { "refuses-a-title-alone", "Solving 3 disks from A to C\n", "refused: No moves were found*" },
  { "refuses-a-puzzle-alone", "Puzzle 2,1//://2,1\nL R L\n", "refused: *" },
  { "refuses-a-program",
    "def hanoi(n, a, b, c):\n    if n == 0:\n        return\n    hanoi(n - 1, a, c, b)\n"
    "    print(f\"Move disk {n} from {a} to {c}\")\n    hanoi(n - 1, b, a, c)\n\nhanoi(3, 'A', "
    "'B', 'C')\n",
    "refused: *" },
  { "refuses-a-table-of-counts", "1 1\n2 3\n3 7\n4 15\n5 31\n6 63\n", "refused: *" },

  /* Two meanings */
  { "asks-about-a-backward-list", "B A\nC A\nC B\n", "refused: *--columns to,from." },
  { "asks-which-run", "n = 1\nA->C\nn = 2\nA->B\nA->C\nB->C\nn = 3\n" THREE_DISKS,
    "refused: *3 runs*--run 1 to --run 3." },
  { "asks-which-numbered-run", "1. A->B\n2. A->C\n3. B->C\n1. A->C\n2. A->B\n3. C->B\n",
    "refused: *2 runs*" },
  { "asks-which-counted-run", "1\n1 3\n3\n1 2\n1 3\n2 3\n", "refused: *2 runs*" },
  { "asks-which-prompted-run", "Disks? Move disk 1 from A to C\nDisks? " THREE_SENTENCES,
    "refused: *2 runs*" },
  { "asks-which-titled-run",
    "Solving 2 disks from A to C\n" THREE_SENTENCES "Solving 2 disks from A to C\n" THREE_SENTENCES,
    "refused: *2 runs*" },
  { "asks-which-puzzle", "Puzzle 1//://1\n1 3\nPuzzle /1/://1\n2 3\n", "refused: *2 runs*" },
  { "asks-which-run-of-boards", "[1] [] []\n[] [] [1]\n[2,1] [] []\n[2] [1] []\n",
    "refused: *2 runs*" },
  { "checks-the-chosen-run",
    "A->C\n\nA->B\nA->C\nB->C\n\nA->C\nA->C\n",
    "* 1 line 8: *",
    { .run = 3 } },
  { "refuses-a-run-that-is-not-there", THREE_DISKS, "refused: There is no run 2*", { .run = 2 } },
  { "asks-which-peg-is-which", "foo -> baz\nbar -> foo\nbaz -> bar\n",
    "refused: *--peg-names foo,baz,bar.", .start = "2/1/" },
};

static char *
describe (const ReveCheckedList *list, const ReveListHelp *help, const GError *error)
{
  if (!list)
    return g_strconcat ("refused: ", error->message, help->advice ? " " : NULL, help->advice, NULL);

  g_autofree char *puzzle = reve_puzzle_to_string (reve_timeline_get_puzzle (list->timeline));
  g_autofree char *assumptions = g_strjoinv (" ", list->assumptions);
  g_autofree char *verdict =
    list->fault ? g_strdup_printf ("line %u: %s", list->fault->line, list->fault->reason)
                : g_strdup (list->solved ? "solved" : "unfinished");

  return g_strdup_printf ("%s %u %s %s", puzzle, reve_timeline_get_length (list->timeline), verdict,
                          assumptions);
}

static void
test_case (gconstpointer data)
{
  const Case *test = data;
  ReveListOptions options = test->options;
  g_autoptr (GError) error = NULL;

  if (test->start)
    options.start = plain_puzzle (test->start).start;
  if (test->goal)
    options.goal = plain_puzzle (test->goal).start;
  if (test->hint)
    options.hint = plain_puzzle (test->hint);

  g_auto (ReveListHelp) help = { 0 };
  g_autoptr (ReveCheckedList) list =
    lists_read_bytes (test->text, strlen (test->text), &options, &help, &error);
  g_autofree char *outcome = describe (list, &help, error);

  if (!g_pattern_match_simple (test->outcome, outcome))
    g_test_fail_printf ("Expected %s, not %s", test->outcome, outcome);
}

static void
test_choices (void)
{
  const char *text = "B A\nC A\nC B\n";
  g_auto (ReveListHelp) help = { 0 };
  g_autoptr (GError) error = NULL;

  g_assert_null (lists_read_bytes (text, strlen (text), NULL, &help, &error));
  g_assert_error (error, REVE_ERROR, REVE_ERROR_AMBIGUOUS);
  g_assert_null (strstr (error->message, "--"));
  g_assert_cmpuint (help.choices->len, ==, 2);

  const ReveListChoice *backwards = help.choices->pdata[0];
  const ReveListChoice *forwards = help.choices->pdata[1];
  g_autoptr (ReveCheckedList) legal = lists_read (text, &backwards->options, NULL);
  g_autoptr (ReveCheckedList) illegal = lists_read (text, &forwards->options, NULL);

  g_assert_cmpstr (backwards->label, ==, "Columns: to, from");
  g_assert_true (legal->solved);
  g_assert_cmpuint (illegal->fault->number, ==, 2);
  g_assert_cmpint (reve_timeline_get_author (legal->timeline, 0), ==, REVE_AUTHOR_IMPORT);
}

static void
test_utf_16 (void)
{
  const char *encodings[] = { "UTF-16LE", "UTF-16BE" };

  for (gsize i = 0; i < G_N_ELEMENTS (encodings); i++) {
    gsize length;
    g_autofree char *text = g_convert ("\xef\xbb\xbf"
                                       "A → B\r\nA → C\r\nB → C\r\n",
                                       -1, encodings[i], "UTF-8", NULL, &length, NULL);
    g_autoptr (GError) error = NULL;
    g_autoptr (ReveCheckedList) list = lists_read_bytes (text, length, NULL, NULL, &error);

    g_assert_no_error (error);
    g_assert_true (list->solved);
    g_assert_null (lists_read_bytes (text, length - 1, NULL, NULL, &error));
    g_assert_error (error, REVE_ERROR, REVE_ERROR_INVALID);
  }
}

/* Takes the text. */
static void
assert_refused (GString *text, ReveError code, const char *pattern)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (lists_read_bytes (text->str, text->len, NULL, NULL, &error));
  g_assert_error (error, REVE_ERROR, (int) code);
  if (!g_pattern_match_simple (pattern, error->message))
    g_test_fail_printf ("Expected %s, not %s", pattern, error->message);
  g_string_free (text, TRUE);
}

static GString *
repeat (const char *head, const char *unit, guint count)
{
  GString *text = g_string_new (head);

  for (guint i = 0; i < count; i++)
    g_string_append (text, unit);

  return text;
}

static void
test_limits (void)
{
  assert_refused (g_string_append_c (repeat ("", THREE_DISKS, 1), '\0'), REVE_ERROR_INVALID,
                  "*binary*");
  assert_refused (repeat ("", "[", 200000), REVE_ERROR_INVALID, "*no moves");
  assert_refused (repeat ("", "y\n", 200000), REVE_ERROR_INVALID, "No moves*");
  assert_refused (repeat ("[[1,2],[1,3],[2,3],", "[", 2000000), REVE_ERROR_OVER_LIMIT,
                  "*without a move*");
  assert_refused (repeat (THREE_DISKS, "x", 2000000), REVE_ERROR_OVER_LIMIT,
                  "*without a move, up to line 8");
  assert_refused (repeat ("", "1 2 3 ", 300000), REVE_ERROR_OVER_LIMIT, "*without a move*");
  assert_refused (repeat (THREE_DISKS, "Done\n", 300000), REVE_ERROR_OVER_LIMIT,
                  "*without a move*");
}

static void
test_large_file (void)
{
  g_autoptr (GFileIOStream) io = NULL;
  g_autoptr (GFile) file = g_file_new_tmp (NULL, &io, NULL);
  g_autoptr (GFileInputStream) input = g_file_read (file, NULL, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_true (g_file_delete (file, NULL, NULL));
  g_assert_true (g_seekable_truncate (G_SEEKABLE (io), 256 * 1024 * 1024 + 1, NULL, NULL));
  g_assert_null (reve_list_read (G_INPUT_STREAM (input), NULL, NULL, NULL, &error));
  g_assert_error (error, REVE_ERROR, REVE_ERROR_OVER_LIMIT);
}

static void
test_most_moves (void)
{
  GString *text = repeat ("", "1 2\n2 1\n", REVE_MAX_MOVES / 2);
  g_autoptr (ReveCheckedList) list = lists_read (text->str, NULL, NULL);

  g_assert_cmpuint (reve_timeline_get_length (list->timeline), ==, 4000000);
  assert_refused (g_string_append (text, "1 2\n"), REVE_ERROR_OVER_LIMIT,
                  "*limit of 4000000 moves");
}

/* With CRLF, so that a line end falls across the end of a buffer sooner or later. */
static void
test_far_line (void)
{
  for (int padding = 0; padding < 6; padding++) {
    g_autoptr (GString) text = repeat (&"      "[padding], "A->B\r\nB->A\r\n", 15000);

    g_string_append (text, "C->A\r\n");

    g_autoptr (ReveCheckedList) list = lists_read (text->str, NULL, NULL);

    g_assert_cmpuint (list->fault->line, ==, 30001);
  }
}

/* An escape falls across the end of a buffer sooner or later. */
static void
test_colours (void)
{
  g_autoptr (GString) text =
    repeat ("[", "[\033[0;39m1\033[0m, \033[0;39m2\033[0m], [\033[1m2, 1], ", 20000);
  g_autoptr (ReveCheckedList) list =
    lists_read (g_string_append (text, "[1, 3]]")->str, NULL, NULL);

  g_assert_true (list->solved);
  g_assert_cmpuint (reve_timeline_get_length (list->timeline), ==, 40001);
}

static void
test_long_line (void)
{
  g_autoptr (GString) text = repeat ("Moves: ", "A to B, B to A, ", 20000);
  ReveListOptions options[] = { { 0 }, { .pattern = "{from} to {to}" } };

  g_string_append (text, "A to C");
  for (gsize i = 0; i < G_N_ELEMENTS (options); i++) {
    g_autoptr (ReveCheckedList) list = lists_read (text->str, &options[i], NULL);

    g_assert_true (list->solved);
    g_assert_cmpuint (reve_timeline_get_length (list->timeline), ==, 40001);
  }
}

static void
test_cancelling (void)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (THREE_DISKS, -1, NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (reve_list_read (stream, NULL, NULL, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *name = g_strconcat ("/list-reader/", cases[i].name, NULL);

    g_test_add_data_func (name, &cases[i], test_case);
  }

  g_test_add_func ("/list-reader/offers-choices-that-settle-it", test_choices);
  g_test_add_func ("/list-reader/reads-utf-16", test_utf_16);
  g_test_add_func ("/list-reader/refuses-binary-endless-and-nested-input", test_limits);
  g_test_add_func ("/list-reader/refuses-a-file-over-the-limit", test_large_file);
  g_test_add_func ("/list-reader/reads-the-most-moves-and-no-more", test_most_moves);
  g_test_add_func ("/list-reader/counts-lines-across-buffers", test_far_line);
  g_test_add_func ("/list-reader/strips-colours-across-buffers", test_colours);
  g_test_add_func ("/list-reader/reads-one-line-across-buffers", test_long_line);
  g_test_add_func ("/list-reader/can-be-cancelled", test_cancelling);
  return g_test_run ();
}
