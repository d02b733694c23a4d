#include "config.h"

#include "core/generate/reve-techniques.h"

#include <glib/gi18n.h>

#include "core/generate/reve-levels.h"
#include "core/puzzle/reve-notation.h"

#define MAX_STEPS 4

static const struct {
  const char *puzzle;
  struct {
    const char *moves; /* that lead to its picture, as pairs of pegs with a space after each */
    const char *text;
  } steps[MAX_STEPS];
} techniques[REVE_N_CHAPTERS] = {
  { "3,2,1//",
    { { "", N_ ("Think back from the largest disk. It can reach the flag only when the others are "
                "out of its way.") },
      { "13 12 32 ", N_ ("Getting them to the middle is the same puzzle, with one disk fewer.") },
      { "13 ", N_ ("Now the largest disk crosses. It never has to move again.") },
      { "21 23 13 ", N_ ("Bring the others on top. Once you have moved a stack in the fewest "
                         "moves, you can carry it whole.") } } },
  { "5,4,3,2,1///",
    { { "", N_ ("Four pegs give you a choice: how many disks to park.") },
      { "13 14 12 42 32 ", N_ ("Park the small disks on one peg, with the help of all four.") },
      { "13 14 34 ", N_ ("The large ones cross on the three pegs that are left.") },
      { "21 23 24 34 14 ", N_ ("Gather the parked disks on top. Parking more makes the crossing "
                               "cheaper, and the parking dearer.") } } },
  { "4,2/3//1",
    { { "", N_ ("Find the largest disk that is not home. Its own peg and the flag’s must both be "
                "cleared.") },
      { "13 43 ", N_ ("Clear them so that the next largest disk stays free, if you can.") },
      { "14 24 ", N_ ("Then the large disks go home one after the other.") },
      { "31 34 14 ", N_ ("What is left is a smaller puzzle of the same kind.") } } },
  { "2,1///@row",
    { { "",
        N_ ("Count the steps that the largest disk has to take. In this example it takes three.") },
      { "12 23 12 34 23 ", N_ ("For each step, the smaller disks must be off both pegs. Keep them "
                               "ahead of it for as long as you can.") },
      { "43 32 34 ",
        N_ ("Then let them pass behind it, away from the flag, but only as far as they must.") },
      { "23 34 ", N_ ("Drop a disk on a far peg, and it walks there by itself. Every step "
                      "counts.") } } },
  { "3,2,1///:1/2/3/",
    { { "", N_ ("Work from the largest disk down. First find where it belongs in the goal.") },
      { "14 12 ", N_ ("Clear its way. If a disk’s own place is out of that way, put it there at "
                      "once.") },
      { "13 41 ", N_ ("The small disks come last. A check mark shows each one that is in "
                      "place.") } } },
  { "2,1///:/2,1//@cycle",
    { { "", N_ ("Count each disk’s steps to its goal. In this example each needs one.") },
      { "12 23 12 ", N_ ("The small disk has to get out of the way, so it goes past its goal.") },
      { "34 41 12 ", N_ ("That costs it a whole lap. Par is the steps plus the laps, so work out "
                         "which disks must make a lap.") } } },
  { "2//1/:1//2/@star",
    { { "", N_ ("Every trip between two outer pegs takes two moves, through the hub. In this "
                "example, two disks must swap.") },
      { "12 ", N_ ("A large disk can wait on the hub.") },
      { "32 21 ",
        N_ ("Smaller ones pass over it, while a small disk there would block them all.") },
      { "23 ", N_ ("So ask which disk should wait on the hub, and what can pass meanwhile.") } } },
  { "3/2,1/:2,1/3/",
    { { "", N_ ("In this example, two piles must swap. If the largest disk moved only once, the "
                "others would "
                "have to travel twice.") },
      { "13 ", N_ ("So let the largest disk step aside. That costs one move, and smaller disks can "
                   "still be parked on it.") },
      { "23 21 31 ", N_ ("Now the others go straight home.") },
      { "32 ", N_ ("Always compare: one more move of a large disk, or a whole trip of the small "
                   "ones.") } } },
  { "5,4,3,2,1////",
    { { "", N_ ("A disk that is parked on a peg of its own moves twice. One that is piled on "
                "another moves four times.") },
      { "13 12 32 13 14 ", N_ ("So spread the large disks out. Pile up only as many small ones as "
                               "you must, on the disk that leaves last.") },
      { "15 45 35 21 25 15 ", N_ ("You can count it before you move: here 1 + 2 + 2 + 2 + 4 makes "
                                  "11.") } } },
  { "6,5,4,3,2,1///",
    { { "", N_ ("Dudeney’s method builds piles. Six cheeses make piles of three, two and one.") },
      { "13 14 12 42 32 ", N_ ("Carry the first pile, with the help of all four stools.") },
      { "14 13 43 14 ", N_ ("Carry the second over the three stools that are left, and move the "
                            "largest cheese.") },
      { "31 34 14 21 23 24 34 14 ",
        N_ ("Gather the piles. Each stack that you solve is the first pile of a taller one.") } } },
  { "7,6,5,4,3,2,1///",
    { { "", N_ ("Each disk more in the crossing doubles its cost: 1, 3, 7, 15, 31 moves.") },
      { "13 14 12 42 32 ", N_ ("Parked disks travel twice, but their cost grows slowly. Lift a "
                               "stack to see what it costs.") },
      { "13 14 34 13 41 43 13 14 34 31 41 34 13 14 34 ",
        N_ ("Let 3 disks cross out of 6, and 4 out of 6 + 4 = 10. Then 5 of 15, 6 of 21, 7 of 28, "
            "and so on. For a size in between, take the next one up.") },
      { "21 23 24 34 14 ", N_ ("Blocks follow the same rule. To leave the right number to cross, "
                               "you may have to break a block.") } } },
};

int
reve_technique_count_steps (int chapter)
{
  int n_steps = 0;

  g_return_val_if_fail (chapter >= 1 && chapter <= REVE_N_CHAPTERS, 0);

  while (n_steps < MAX_STEPS && techniques[chapter - 1].steps[n_steps].text)
    n_steps++;

  return n_steps;
}

ReveTechniqueStep
reve_technique_get_step (int chapter, int step)
{
  ReveTechniqueStep self = { 0 };
  RevePosition *position = &self.puzzle.start;

  g_return_val_if_fail (step >= 0 && step < reve_technique_count_steps (chapter), self);

  self.text = _ (techniques[chapter - 1].steps[step].text);
  reve_puzzle_parse (techniques[chapter - 1].puzzle, &self.puzzle, NULL);

  for (int i = 0; i <= step; i++) {
    for (const char *pair = techniques[chapter - 1].steps[i].moves; *pair; pair += strlen ("12 ")) {
      reve_position_apply (position, self.puzzle.rules,
                           reve_position_top_move (position, pair[0] - '1', pair[1] - '1'));
      self.n_moves++;
    }
  }

  return self;
}
