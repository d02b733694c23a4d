/* Each command of reve-cli. Ten times the input may take twice ten times as long. */
#include "bench-survey.h"

/* Starting the process makes short times uneven. */
#define SLACK_MS 50

static const struct {
  const char *name;
  const char *command;
  guint sizes[2]; /* $N: disks that make for about ten times the moves or positions, or a count */
} commands[] = {
  { "solve, a full stack", "$CLI solve --disks $N", { 26, 51 } },
  { "solve, 3 pegs", "$CLI solve --pegs 3 --disks $N", { 16, 19 } },
  { "solve as JSON", "$CLI solve --pegs 3 --disks $N --format json", { 16, 19 } },
  { "solve as CSV", "$CLI solve --pegs 3 --disks $N --format csv", { 16, 19 } },
  { "solve, a scramble",
    "$CLI solve --puzzle $($CLI scramble --disks $N --seed $SEED)",
    { 15, 17 } },
  { "solve, a pair",
    "$CLI solve --puzzle $($CLI scramble --disks $N --seed $SEED --random-goal)",
    { 14, 16 } },
  { "solve, 5 pegs",
    "$CLI scramble --pegs 5 --disks $N --seed $SEED --count 10 | $CLI distance",
    { 12, 13 } },
  { "solve, 8 pegs",
    "$CLI scramble --pegs 8 --disks $N --seed $SEED --count 10 | $CLI distance",
    { 12, 13 } },
  { "solve, beyond a proof",
    "$CLI solve --time-limit 1 --puzzle $($CLI scramble --disks $N --seed $SEED)",
    { 40, 64 } },
  { "solve in a row", "$CLI solve --rules row --disks $N", { 10, 12 } },
  { "solve in a cycle", "$CLI solve --rules cycle --disks $N", { 14, 16 } },
  { "solve in a row, 5 pegs", "$CLI solve --rules row --pegs 5 --disks $N", { 9, 10 } },
  { "solve in a row, out of reach", "! $CLI solve --rules row --disks $N 2>/dev/null", { 28, 32 } },
  { "distance", "$CLI distance puzzles-$N", { 1, 10 } },
  { "distance in a row", "$CLI distance row-$N", { 1, 10 } },
  { "explore", "$CLI explore --disks $N", { 10, 12 } },
  { "explore as JSON, 3 pegs in a row",
    "$CLI explore --pegs 3 --rules row --disks $N --format json",
    { 10, 12 } },
  { "check a list", "$CLI check list-$N", { 1, 10 } },
  { "check a list as JSON", "$CLI check --format json list-$N", { 1, 10 } },
  { "check a class", "! $CLI check --disks 8 --pegs 4 class-$N/*", { 1, 10 } },
  { "check a class as CSV", "! $CLI check --disks 8 --pegs 4 --format csv class-$N/*", { 1, 10 } },
  { "table", "$CLI table --disks $N", { 6, 64 } },
  { "table, 8 pegs as CSV", "$CLI table --pegs 8 --disks $N --format csv", { 6, 64 } },
  { "levels", "$CLI levels", { 1, 1 } },
  { "scramble", "$CLI scramble --disks 15 --seed $SEED --count $N", { 1000, 10000 } },
  { "scramble at a distance",
    "$CLI scramble --disks 10 --distance 30 --seed $SEED --count $N",
    { 3, 30 } },
  { "scramble at a distance, 15 disks",
    "$CLI scramble --disks 15 --distance $N --seed $SEED",
    { 60, 120 } },
  { "scramble at a distance in a row",
    "$CLI scramble --rules row --disks 12 --distance 200 --seed $SEED --count $N",
    { 30, 300 } },
  { "scramble, easy", "$CLI scramble --difficulty easy --seed $SEED --count $N", { 1000, 10000 } },
  { "scramble, expert",
    "$CLI scramble --difficulty expert --seed $SEED --count $N",
    { 100, 1000 } },
  { "scramble under listed rules",
    "$CLI scramble --difficulty hard --rules 12,23,34,41,13 --seed $SEED --count $N",
    { 10, 100 } },
  { "scramble, daily",
    "$CLI scramble --daily $((2030 + SEED % 5000))-01-01 --count $N",
    { 30, 300 } },
};

void
survey_commands (Survey *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++) {
    SurveyTime times[] = { survey_run (self, commands[i].command, commands[i].sizes[0]),
                           survey_run (self, commands[i].command, commands[i].sizes[1]) };

    survey_report (self, commands[i].name, times, 2 * SURVEY_FACTOR * times[0].work + SLACK_MS);
  }
}
