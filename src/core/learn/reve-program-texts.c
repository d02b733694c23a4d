#include "core/learn/reve-program-texts.h"

/* clang-format off */

static const ReveSourceLine pseudocode_hanoi[] = {
  { "procedure hanoi(n, source, target, spare)" },
  { "    if n = 0 then", REVE_STATEMENT_TEST },
  { "        return", REVE_STATEMENT_RETURN },
  { "    hanoi(n - 1, source, spare, target)", REVE_STATEMENT_PARK },
  { "    move(source, target)", REVE_STATEMENT_CROSS },
  { "    hanoi(n - 1, spare, target, source)", REVE_STATEMENT_GATHER },
  { NULL },
};

static const ReveSourceLine pseudocode_reve[] = {
  { "procedure reve(n, source, target," },
  { "               park, spare)" },
  { "    if n = 0 then", REVE_STATEMENT_TEST },
  { "        return", REVE_STATEMENT_RETURN },
  { "    k ← best_split[n]", REVE_STATEMENT_SPLIT },
  { "    reve(k, source, park, spare, target)", REVE_STATEMENT_PARK },
  { "    hanoi(n - k, source, target, spare)", REVE_STATEMENT_CROSS },
  { "    reve(k, park, target, source, spare)", REVE_STATEMENT_GATHER },
  { NULL },
};

static const char pseudocode_move[] =
  "// Moves the top disk of a peg, and prints its number.\n"
  "procedure move(source, target)\n"
  "    disk ← 1\n"
  "    while peg_of[disk] ≠ source do\n"
  "        disk ← disk + 1\n"
  "    peg_of[disk] ← target\n"
  "    print \"Move disk\", disk, \"from\", source, \"to\", target";

static const char pseudocode_splits[] =
  "    on_three[1] ← 1\n"
  "    on_four[1] ← 1\n"
  "    best_split[1] ← 0\n"
  "    for n from 2 to disks do\n"
  "        on_three[n] ← 2 × on_three[n - 1] + 1\n"
  "        for k from 1 to n - 1 do\n"
  "            moves ← 2 × on_four[k] + on_three[n - k]\n"
  "            if k = 1 or moves ≤ on_four[n] then\n"
  "                on_four[n] ← moves\n"
  "                best_split[n] ← k";

static const char pseudocode_three_pegs[] =
  "@MOVE@\n"
  "\n"
  "@HANOI@\n"
  "\n"
  "for disk from 1 to @DISKS@ do\n"
  "    peg_of[disk] ← @SOURCE@\n"
  "hanoi(@DISKS@, @PEGS@)\n";

static const char pseudocode_four_pegs[] =
  "// The fewest moves for n disks on three pegs and on four, and how many to park.\n"
  "procedure find_splits(disks)\n"
  "@SPLITS@\n"
  "\n"
  "@MOVE@\n"
  "\n"
  "@HANOI@\n"
  "\n"
  "// Frame-Stewart: park k disks, cross with the rest, and gather the k on top.\n"
  "@REVE@\n"
  "\n"
  "for disk from 1 to @DISKS@ do\n"
  "    peg_of[disk] ← @SOURCE@\n"
  "find_splits(@DISKS@)\n"
  "reve(@DISKS@, @PEGS@)\n";

const ReveProgramText reve_pseudocode_text = {
  "pseudocode", "", "", "    // @TASK@", pseudocode_hanoi, pseudocode_reve,
  pseudocode_move, pseudocode_splits, pseudocode_three_pegs, pseudocode_four_pegs,
};

static const ReveSourceLine python_hanoi[] = {
  { "def hanoi(n, source, target, spare):" },
  { "    if n == 0:", REVE_STATEMENT_TEST },
  { "        return", REVE_STATEMENT_RETURN },
  { "    hanoi(n - 1, source, spare, target)", REVE_STATEMENT_PARK },
  { "    move(source, target)", REVE_STATEMENT_CROSS },
  { "    hanoi(n - 1, spare, target, source)", REVE_STATEMENT_GATHER },
  { NULL },
};

static const ReveSourceLine python_reve[] = {
  { "def reve(n, source, target, park, spare):" },
  { "    if n == 0:", REVE_STATEMENT_TEST },
  { "        return", REVE_STATEMENT_RETURN },
  { "    k = best_split[n]", REVE_STATEMENT_SPLIT },
  { "    reve(k, source, park, spare, target)", REVE_STATEMENT_PARK },
  { "    hanoi(n - k, source, target, spare)", REVE_STATEMENT_CROSS },
  { "    reve(k, park, target, source, spare)", REVE_STATEMENT_GATHER },
  { NULL },
};

static const char python_move[] =
  "peg_of = [@SOURCE@] * (DISKS + 1)\n"
  "\n"
  "\n"
  "# Moves the top disk of a peg, and prints its number.\n"
  "def move(source, target):\n"
  "    disk = peg_of.index(source, 1)\n"
  "    peg_of[disk] = target\n"
  "    print(\"Move disk\", disk, \"from\", source, \"to\", target)";

static const char python_splits[] =
  "    on_three[1] = on_four[1] = 1\n"
  "    for n in range(2, DISKS + 1):\n"
  "        on_three[n] = 2 * on_three[n - 1] + 1\n"
  "        for k in range(1, n):\n"
  "            moves = 2 * on_four[k] + on_three[n - k]\n"
  "            if k == 1 or moves <= on_four[n]:\n"
  "                on_four[n] = moves\n"
  "                best_split[n] = k";

static const char python_three_pegs[] =
  "DISKS = @DISKS@\n"
  "\n"
  "@MOVE@\n"
  "\n"
  "\n"
  "@HANOI@\n"
  "\n"
  "\n"
  "hanoi(DISKS, @PEGS@)\n";

static const char python_four_pegs[] =
  "DISKS = @DISKS@\n"
  "\n"
  "@MOVE@\n"
  "\n"
  "\n"
  "# The fewest moves for n disks on three pegs and on four, and how many to park.\n"
  "on_three = [0] * (DISKS + 1)\n"
  "on_four = [0] * (DISKS + 1)\n"
  "best_split = [0] * (DISKS + 1)\n"
  "\n"
  "\n"
  "def find_splits():\n"
  "@SPLITS@\n"
  "\n"
  "\n"
  "@HANOI@\n"
  "\n"
  "\n"
  "# Frame-Stewart: park k disks, cross with the rest, and gather the k on top.\n"
  "@REVE@\n"
  "\n"
  "\n"
  "find_splits()\n"
  "reve(DISKS, @PEGS@)\n";

const ReveProgramText reve_python_text = {
  "python", "\"", "", "    # @TASK@\n    pass", python_hanoi, python_reve,
  python_move, python_splits, python_three_pegs, python_four_pegs,
};

static const ReveSourceLine java_hanoi[] = {
  { "static void hanoi(int n, char source," },
  { "        char target, char spare) {" },
  { "    if (n == 0)", REVE_STATEMENT_TEST },
  { "        return;", REVE_STATEMENT_RETURN },
  { "    hanoi(n - 1, source, spare, target);", REVE_STATEMENT_PARK },
  { "    move(source, target);", REVE_STATEMENT_CROSS },
  { "    hanoi(n - 1, spare, target, source);", REVE_STATEMENT_GATHER },
  { "}" },
  { NULL },
};

static const ReveSourceLine java_reve[] = {
  { "static void reve(int n, char source," },
  { "    char target, char park, char spare) {" },
  { "    if (n == 0)", REVE_STATEMENT_TEST },
  { "        return;", REVE_STATEMENT_RETURN },
  { "    int k = bestSplit[n];", REVE_STATEMENT_SPLIT },
  { "    reve(k, source, park, spare, target);", REVE_STATEMENT_PARK },
  { "    hanoi(n - k, source, target, spare);", REVE_STATEMENT_CROSS },
  { "    reve(k, park, target, source, spare);", REVE_STATEMENT_GATHER },
  { "}" },
  { NULL },
};

static const char java_move[] =
  "static char[] pegOf = new char[DISKS + 1];\n"
  "\n"
  "// Moves the top disk of a peg, and prints its number.\n"
  "static void move(char source, char target) {\n"
  "    int disk = new String(pegOf).indexOf(source, 1);\n"
  "    if (disk < 0)\n"
  "        throw new IllegalStateException(\"Peg \" + source + \" is empty\");\n"
  "    pegOf[disk] = target;\n"
  "    System.out.println(\"Move disk \" + disk + \" from \" + source + \" to \" + target);\n"
  "}";

static const char java_splits[] =
  "    onThree[1] = onFour[1] = 1;\n"
  "    for (int n = 2; n <= DISKS; n++) {\n"
  "        onThree[n] = 2 * onThree[n - 1] + 1;\n"
  "        for (int k = 1; k < n; k++) {\n"
  "            double moves = 2 * onFour[k] + onThree[n - k];\n"
  "            if (k == 1 || moves <= onFour[n]) {\n"
  "                onFour[n] = moves;\n"
  "                bestSplit[n] = k;\n"
  "            }\n"
  "        }\n"
  "    }";

static const char java_three_pegs[] =
  "// Save as Hanoi.java, and run: java Hanoi.java\n"
  "class Hanoi {\n"
  "    static final int DISKS = @DISKS@;\n"
  "\n"
  "@MOVE@\n"
  "\n"
  "@HANOI@\n"
  "\n"
  "    public static void main(String[] args) {\n"
  "        java.util.Arrays.fill(pegOf, @SOURCE@);\n"
  "        hanoi(DISKS, @PEGS@);\n"
  "    }\n"
  "}\n";

static const char java_four_pegs[] =
  "// Save as Reve.java, and run: java Reve.java\n"
  "class Reve {\n"
  "    static final int DISKS = @DISKS@;\n"
  "\n"
  "@MOVE@\n"
  "\n"
  "    // The fewest moves for n disks on three pegs and on four, and how many to park.\n"
  "    // The counts are doubles, as 64 disks on three pegs would overflow a long.\n"
  "    static double[] onThree = new double[DISKS + 1];\n"
  "    static double[] onFour = new double[DISKS + 1];\n"
  "    static int[] bestSplit = new int[DISKS + 1];\n"
  "\n"
  "    static void findSplits() {\n"
  "@SPLITS@\n"
  "    }\n"
  "\n"
  "@HANOI@\n"
  "\n"
  "    // Frame-Stewart: park k disks, cross with the rest, and gather the k on top.\n"
  "@REVE@\n"
  "\n"
  "    public static void main(String[] args) {\n"
  "        java.util.Arrays.fill(pegOf, @SOURCE@);\n"
  "        findSplits();\n"
  "        reve(DISKS, @PEGS@);\n"
  "    }\n"
  "}\n";

const ReveProgramText reve_java_text = {
  "java", "'", "    ", "    // @TASK@", java_hanoi, java_reve,
  java_move, java_splits, java_three_pegs, java_four_pegs,
};

static const ReveSourceLine c_hanoi[] = {
  { "void hanoi(int n, char source," },
  { "           char target, char spare) {" },
  { "    if (n == 0)", REVE_STATEMENT_TEST },
  { "        return;", REVE_STATEMENT_RETURN },
  { "    hanoi(n - 1, source, spare, target);", REVE_STATEMENT_PARK },
  { "    move(source, target);", REVE_STATEMENT_CROSS },
  { "    hanoi(n - 1, spare, target, source);", REVE_STATEMENT_GATHER },
  { "}" },
  { NULL },
};

static const ReveSourceLine c_reve[] = {
  { "void reve(int n, char source, char target," },
  { "          char park, char spare) {" },
  { "    if (n == 0)", REVE_STATEMENT_TEST },
  { "        return;", REVE_STATEMENT_RETURN },
  { "    int k = best_split[n];", REVE_STATEMENT_SPLIT },
  { "    reve(k, source, park, spare, target);", REVE_STATEMENT_PARK },
  { "    hanoi(n - k, source, target, spare);", REVE_STATEMENT_CROSS },
  { "    reve(k, park, target, source, spare);", REVE_STATEMENT_GATHER },
  { "}" },
  { NULL },
};

static const char c_move[] =
  "char peg_of[DISKS + 1];\n"
  "\n"
  "// Moves the top disk of a peg, and prints its number.\n"
  "void move(char source, char target) {\n"
  "    int disk = 1;\n"
  "    while (disk <= DISKS && peg_of[disk] != source)\n"
  "        disk++;\n"
  "    if (disk > DISKS) {\n"
  "        printf(\"Error: peg %c is empty\\n\", source);\n"
  "        exit(1);\n"
  "    }\n"
  "    peg_of[disk] = target;\n"
  "    printf(\"Move disk %d from %c to %c\\n\", disk, source, target);\n"
  "}";

static const char c_splits[] =
  "    on_three[1] = on_four[1] = 1;\n"
  "    for (int n = 2; n <= DISKS; n++) {\n"
  "        on_three[n] = 2 * on_three[n - 1] + 1;\n"
  "        for (int k = 1; k < n; k++) {\n"
  "            double moves = 2 * on_four[k] + on_three[n - k];\n"
  "            if (k == 1 || moves <= on_four[n]) {\n"
  "                on_four[n] = moves;\n"
  "                best_split[n] = k;\n"
  "            }\n"
  "        }\n"
  "    }";

static const char c_three_pegs[] =
  "// Save as hanoi.c, and run: cc hanoi.c -o hanoi && ./hanoi\n"
  "#include <stdio.h>\n"
  "#include <stdlib.h>\n"
  "\n"
  "#define DISKS @DISKS@\n"
  "\n"
  "@MOVE@\n"
  "\n"
  "@HANOI@\n"
  "\n"
  "int main(void) {\n"
  "    for (int disk = 1; disk <= DISKS; disk++)\n"
  "        peg_of[disk] = @SOURCE@;\n"
  "    hanoi(DISKS, @PEGS@);\n"
  "    return 0;\n"
  "}\n";

static const char c_four_pegs[] =
  "// Save as reve.c, and run: cc reve.c -o reve && ./reve\n"
  "#include <stdio.h>\n"
  "#include <stdlib.h>\n"
  "\n"
  "#define DISKS @DISKS@\n"
  "\n"
  "@MOVE@\n"
  "\n"
  "// The fewest moves for n disks on three pegs and on four, and how many to park.\n"
  "// The counts are doubles, as 64 disks on three pegs would overflow a long.\n"
  "double on_three[DISKS + 1];\n"
  "double on_four[DISKS + 1];\n"
  "int best_split[DISKS + 1];\n"
  "\n"
  "void find_splits(void) {\n"
  "@SPLITS@\n"
  "}\n"
  "\n"
  "@HANOI@\n"
  "\n"
  "// Frame-Stewart: park k disks, cross with the rest, and gather the k on top.\n"
  "@REVE@\n"
  "\n"
  "int main(void) {\n"
  "    for (int disk = 1; disk <= DISKS; disk++)\n"
  "        peg_of[disk] = @SOURCE@;\n"
  "    find_splits();\n"
  "    reve(DISKS, @PEGS@);\n"
  "    return 0;\n"
  "}\n";

const ReveProgramText reve_c_text = {
  "c", "'", "", "    // @TASK@", c_hanoi, c_reve,
  c_move, c_splits, c_three_pegs, c_four_pegs,
};

/* clang-format on */
