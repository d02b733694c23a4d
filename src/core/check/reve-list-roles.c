#include "core/check/reve-list-roles.h"

#include <string.h>

#include "core/check/reve-list-facts.h"
#include "core/check/reve-list-reading.h"

#define LONGEST_SHAPE 64
#define SHORTEST_SENTENCE 6
#define LONGEST_ASIDE 5

/* A wording's tokens without the marks. */
typedef struct {
  guint32 shapes[LONGEST_SHAPE];
  guint8 tokens[LONGEST_SHAPE];
  int length;
} Outline;

static Outline
outline_of (const ReveWording *wording, int n_tokens)
{
  Outline outline = { .length = 0 };

  for (int i = 0; i < MIN (n_tokens, LONGEST_SHAPE); i++) {
    if (wording->phrase.tokens[i].kind != REVE_TOKEN_MARK) {
      outline.tokens[outline.length] = i;
      outline.shapes[outline.length++] = reve_token_get_shape (&wording->phrase.tokens[i]);
    }
  }

  return outline;
}

int
reve_role_find_in (const ReveWordingRole *list, const ReveWording *wording, ReveColumns *columns)
{
  Outline core = outline_of (list->wording, list->core_length);
  Outline whole = outline_of (wording, wording->phrase.length);
  int n_values = 0;
  int found = -1;

  /* After a prompt with a number in it, the last match is the move. */
  for (int first = 0; core.length > 0 && first + core.length <= whole.length && found != 0;
       first++) {
    int length = 0;

    while (length < core.length && core.shapes[length] == whole.shapes[first + length])
      length++;

    if (length == core.length) {
      const ReveColumns *own = &list->layout.columns;

      *columns =
        (ReveColumns){ REVE_NO_COLUMN, own->disk < 0 ? own->disk : own->disk + n_values,
                       own->from < 0 ? own->from : own->from + n_values, own->to + n_values };
      found = first == 0 ? 0 : whole.tokens[first];
    }

    n_values += whole.shapes[first] <= REVE_TOKEN_NAME;
  }

  return found;
}

gboolean
reve_role_is_near (const ReveWordingRole *list, const ReveWording *wording)
{
  Outline one = outline_of (list->wording, list->wording->phrase.length);
  Outline other = outline_of (wording, wording->phrase.length);
  int distances[LONGEST_SHAPE + 1] = { 0 };

  for (int k = 0; k <= other.length; k++)
    distances[k] = k;

  /* The edit distance, a row at a time. */
  for (int i = 0; i < one.length; i++) {
    int diagonal = distances[0]++;

    for (int k = 1; k <= other.length; k++) {
      int changed = diagonal + (one.shapes[i] != other.shapes[k - 1]);

      diagonal = distances[k];
      distances[k] = MIN (changed, MIN (distances[k], distances[k - 1]) + 1);
    }
  }

  return other.length > 0 && distances[other.length] <= 1 + (one.length > SHORTEST_SENTENCE);
}

gboolean
reve_role_is_cut_short (const ReveWordingRole *list, const ReveWording *wording)
{
  Outline whole = outline_of (list->wording, list->core_length);
  Outline part = outline_of (wording, wording->phrase.length);
  int length = 0;

  while (length < MIN (whole.length, part.length) && whole.shapes[length] == part.shapes[length])
    length++;

  if (length > 0 && length >= part.length - 1 && part.length <= whole.length)
    return TRUE;

  /* After a prompt, it takes all but the last token. */
  length = whole.length - 1;
  return length > 1 && part.length > length &&
         memcmp (whole.shapes, part.shapes + part.length - length, length * sizeof (guint32)) == 0;
}

static void
role_clear (gpointer data)
{
  ReveWordingRole *role = data;

  g_clear_pointer (&role->rows, g_array_unref);
  g_free (role->layout.rivals[0]);
  g_free (role->layout.rivals[1]);
}

static void
take_samples (GArray *roles, const ReveTranscript *transcript)
{
  guint last = G_MAXUINT;
  gboolean follows_board = FALSE;

  for (ReveEntry entry = { 0 }; reve_transcript_next (transcript, &entry);) {
    ReveWordingRole *role = &g_array_index (roles, ReveWordingRole, entry.wording->id);

    role->has_neighbours |= entry.wording->id == last;
    follows_board = reve_wording_is_board (entry.wording) && !follows_board;
    last = follows_board ? last : entry.wording->id;

    role->n_after_blank += entry.follows_blank;
    if (entry.wording->n_values < 2 || (role->rows && role->rows->len == REVE_SAMPLE_SIZE))
      continue;

    ReveSample row = { entry.offset };

    for (int i = 0; i < entry.wording->n_values; i++)
      row.values[i] = entry.values[i];
    if (!role->rows)
      role->rows = g_array_new (FALSE, FALSE, sizeof row);
    g_array_append_val (role->rows, row);
  }
}

/* Sets the length of the core, and returns what the members of its family have in common. */
static guint
measure_core (ReveWordingRole *role)
{
  const ReveColumns *columns = &role->layout.columns;
  int n_values = 1 + MAX (columns->disk, MAX (columns->from, columns->to));
  gboolean is_cued = role->layout.evidence == REVE_EVIDENCE_CUES;
  guint32 key = reve_hash_add (REVE_HASH_START, role->wording->is_element);

  for (; n_values > 0 && role->core_length < role->wording->phrase.length; role->core_length++) {
    const ReveToken *token = &role->wording->phrase.tokens[role->core_length];

    n_values -= reve_token_is_value (token);
    if (token->kind != REVE_TOKEN_MARK)
      key = reve_hash_add (key, reve_token_get_shape (token));
  }

  /* Without cues, the words after the pegs are as telling as those before. */
  if (!is_cued)
    role->core_length = role->wording->phrase.length;

  return is_cued ? key : reve_hash_add (key, role->wording->id);
}

static int
compare_counts (gconstpointer a, gconstpointer b)
{
  const ReveWordingRole *one = *(ReveWordingRole *const *) a;
  const ReveWordingRole *other = *(ReveWordingRole *const *) b;

  if (one->n_in_family != other->n_in_family)
    return one->n_in_family < other->n_in_family ? 1 : -1;

  return one->core_length - other->core_length;
}

/* The heads of the families that may be lists, the largest first. */
static GPtrArray *
find_heads (GArray *roles, const ReveTranscript *transcript, const ReveListOptions *options)
{
  g_autoptr (GHashTable) by_key = g_hash_table_new (NULL, NULL);
  g_autofree gpointer *keys = g_new0 (gpointer, roles->len);
  GPtrArray *heads = g_ptr_array_new ();

  for (guint id = 0; id < roles->len; id++) {
    ReveWordingRole *role = &g_array_index (roles, ReveWordingRole, id);

    if (role->rows && id == REVE_WORDING_LABELLED)
      role->layout = (ReveColumnLayout){ REVE_EVIDENCE_CUES, { 0, 1, 2, 3 } };
    else if (role->rows && id >= REVE_N_FIXED_WORDINGS)
      role->layout = reve_column_layout_find (transcript, role->wording, role->rows, options);
    if (role->layout.evidence == REVE_EVIDENCE_NONE)
      continue;

    keys[id] = GUINT_TO_POINTER (measure_core (role) | 1);

    const ReveWordingRole *head = g_hash_table_lookup (by_key, keys[id]);

    if (!head || head->wording->count < role->wording->count)
      g_hash_table_insert (by_key, keys[id], role);
  }

  for (guint id = 0; id < roles->len; id++) {
    ReveWordingRole *role = &g_array_index (roles, ReveWordingRole, id);

    role->head = keys[id] ? g_hash_table_lookup (by_key, keys[id]) : NULL;
    if (role->head)
      role->head->n_in_family += role->wording->count;
    if (role->head == role)
      g_ptr_array_add (heads, role);
  }

  g_ptr_array_sort (heads, compare_counts);
  return heads;
}

/* Puts the samples of two wordings in the order of the text, and counts the changes between them.
 */
static guint
merge_samples (const ReveWordingRole *one,
               const ReveWordingRole *other,
               ReveListedMove *moves,
               guint *n_moves)
{
  const ReveWordingRole *roles[] = { one, other };
  guint next[2] = { 0 };
  guint n_changes = 0;
  int last = -1;

  for (*n_moves = 0; next[0] < REVE_SAMPLE_SIZE && next[1] < REVE_SAMPLE_SIZE; ++*n_moves) {
    const ReveSample *rows[2];

    for (int i = 0; i < 2; i++)
      rows[i] = roles[i] && next[i] < roles[i]->rows->len
                  ? &g_array_index (roles[i]->rows, ReveSample, next[i])
                  : NULL;
    if (!rows[0] && !rows[1])
      break;

    int side = !rows[0] || (rows[1] && rows[1]->offset < rows[0]->offset);

    moves[*n_moves] =
      reve_columns_read (roles[side]->layout.columns, rows[side]->values, rows[side]->offset);
    n_changes += last == !side;
    next[last = side]++;
  }

  return n_changes;
}

/* How far the wordings get together, or one alone. One that only ever moves one disk, as the base
 * case of a recursion does, gets nowhere. */
static guint
play (const ReveWordingRole *one,
      const ReveWordingRole *other,
      const ReveTranscript *transcript,
      const ReveListOptions *options)
{
  ReveListedMove moves[2 * REVE_SAMPLE_SIZE];
  ReveRun run = { transcript, moves };
  ReveReading reading;
  gboolean is_one_disk = TRUE;

  merge_samples (one, other, moves, &run.n_moves);
  for (guint i = 1; i < run.n_moves; i++)
    is_one_disk &= moves[i].disk == moves[0].disk &&
                   (moves[i].disk != REVE_UNSAID_DISK || moves[i].from == moves[i - 1].to);

  run.facts = reve_facts_gather (transcript, 0, moves[0].offset, moves[0].offset);
  return (other || !is_one_disk) && reve_reading_settle (&reading, &run, options, NULL)
           ? reading.n_legal
           : 0;
}

static gboolean
has_same_kind_of_pegs (const ReveWordingRole *one, const ReveWordingRole *other)
{
  return REVE_VALUE_IS_NAME (
           g_array_index (one->rows, ReveSample, 0).values[one->layout.columns.to]) ==
         REVE_VALUE_IS_NAME (
           g_array_index (other->rows, ReveSample, 0).values[other->layout.columns.to]);
}

/* Prose may use one wording twice, or often, but its moves do not follow from each other. */
static gboolean
is_scattered (const ReveWordingRole *role)
{
  return !role->has_neighbours && role->n_in_family == role->wording->count &&
         role->wording->id != REVE_WORDING_LABELLED &&
         (role->n_in_family <= 2 || !role->layout.is_orderly);
}

static gboolean
says_one_thing (const ReveWordingRole *role)
{
  const ReveSample *rows = (const ReveSample *) role->rows->data;

  for (guint i = 1; i < role->rows->len; i++)
    if (memcmp (rows[i].values, rows[0].values, sizeof rows[0].values) != 0)
      return FALSE;

  return TRUE;
}

static void
make_commentary (ReveWordingRole *role)
{
  role->list = NULL;
  role->is_commentary = TRUE;
}

/* Two wordings that alternate are one list, or a list and its commentary. */
static void
reconcile (ReveWordingRole *list,
           ReveWordingRole *other,
           const ReveTranscript *transcript,
           const ReveListOptions *options)
{
  ReveListedMove moves[2 * REVE_SAMPLE_SIZE];
  guint n_moves;
  guint n_changes = merge_samples (list, other, moves, &n_moves);
  gboolean are_equal = list->layout.evidence == other->layout.evidence;

  if (n_changes < 2)
    return;

  guint together =
    has_same_kind_of_pegs (list, other) ? play (list, other, transcript, options) : 0;
  guint first = play (list, NULL, transcript, options);
  guint second = play (other, NULL, transcript, options);

  /* One list may also stand between two others. */
  if (n_changes == 2 && are_equal && together <= MAX (first, second) && list->has_neighbours &&
      other->has_neighbours && together > 0)
    return;

  if (together > MAX (first, second) + (are_equal ? 0 : REVE_MOVES_BY_CHANCE) ||
      (are_equal && together == MAX (first, second) && has_same_kind_of_pegs (list, other) &&
       (together > 0 || (list->layout.columns.disk < 0) == (other->layout.columns.disk < 0) ||
        list->n_in_family != other->n_in_family)))
    (list->partner = other)->list = list;
  else if (are_equal ? second > first : other->layout.evidence > list->layout.evidence)
    make_commentary (list);
  else
    make_commentary (other);
}

/* A wording that is rare beside one that it holds is that one after a prompt. */
static gboolean
is_variant (const ReveWordingRole *role, const ReveWordingRole *list)
{
  ReveColumns columns;

  return role->wording->is_element == list->wording->is_element &&
         list->layout.evidence >= role->layout.evidence &&
         (role->n_in_family <= 2 || 4 * role->n_in_family <= list->n_in_family) &&
         reve_role_find_in (list, role->wording, &columns) >= 0;
}

/* A few rows beside a long list that do not even begin with a move: “(1, 1), (2, 3), (3, 7)”. */
static gboolean
is_aside (const ReveWordingRole *role, const ReveWordingRole *longest)
{
  ReveListedMove first =
    reve_columns_read (role->layout.columns, g_array_index (role->rows, ReveSample, 0).values, 0);

  return first.from == first.to && role->n_in_family <= LONGEST_ASIDE &&
         role->n_in_family < longest->n_in_family;
}

static gboolean
may_be_list (const ReveWordingRole *role, gboolean has_cues)
{
  if (role->wording->id == REVE_WORDING_LABELLED)
    return TRUE;
  if (role->layout.evidence == REVE_EVIDENCE_VALUES && has_cues && !role->wording->is_element)
    return role->n_in_family > REVE_MOVES_BY_CHANCE && role->layout.is_orderly;

  return role->layout.evidence > REVE_EVIDENCE_PLURAL && role->n_in_family > 1 &&
         !(is_scattered (role) && says_one_thing (role));
}

/* In a text where nothing repeats: the plainest move, or the only thing that could be one. */
static ReveWordingRole *
find_lone_move (const GPtrArray *heads)
{
  ReveWordingRole *found[REVE_EVIDENCE_CUES + 1] = { 0 };
  guint n_without_cues = 0;

  for (guint i = 0; i < heads->len; i++) {
    ReveWordingRole *role = heads->pdata[i];

    if (role->wording->is_element && role->layout.evidence > REVE_EVIDENCE_PLURAL)
      return role;
    if (!found[role->layout.evidence])
      found[role->layout.evidence] = role;
    n_without_cues += role->layout.evidence == REVE_EVIDENCE_VALUES;
  }

  if (found[REVE_EVIDENCE_PLURAL] &&
      found[REVE_EVIDENCE_PLURAL]->n_in_family > REVE_MOVES_BY_CHANCE)
    return found[REVE_EVIDENCE_PLURAL];
  if (found[REVE_EVIDENCE_CUES])
    return found[REVE_EVIDENCE_CUES];

  return n_without_cues == 1 ? found[REVE_EVIDENCE_VALUES] : NULL;
}

GArray *
reve_roles_find (const ReveTranscript *transcript, const ReveListOptions *options)
{
  GArray *roles = g_array_new (FALSE, TRUE, sizeof (ReveWordingRole));

  g_array_set_clear_func (roles, role_clear);
  g_array_set_size (roles, transcript->wordings->len);
  for (guint id = 0; id < roles->len; id++)
    g_array_index (roles, ReveWordingRole, id).wording =
      reve_transcript_get_wording (transcript, id);

  take_samples (roles, transcript);

  g_autoptr (GPtrArray) heads = find_heads (roles, transcript, options);
  ReveWordingRole **all = (ReveWordingRole **) heads->pdata;
  guint n_board_moves = reve_transcript_get_wording (transcript, REVE_WORDING_BOARD_MOVE)->count;
  gboolean has_cues = FALSE;
  gboolean has_list = FALSE;

  for (guint i = 0; i < heads->len; i++)
    has_cues |= all[i]->layout.evidence == REVE_EVIDENCE_CUES && may_be_list (all[i], FALSE) &&
                (!is_scattered (all[i]) || i == 0);

  for (guint i = 0; i < heads->len; i++) {
    all[i]->list = may_be_list (all[i], has_cues) ? all[i] : NULL;
    for (guint k = 0; k < MIN (i, REVE_SAMPLE_SIZE) && all[i]->list == all[i]; k++) {
      if (all[k]->list && is_variant (all[i], all[k]))
        all[i]->list = NULL;
      else if (all[k]->list == all[k])
        reconcile (all[k], all[i], transcript, options);
    }
  }

  for (guint i = 0; i < heads->len; i++) {
    gboolean has_better = has_list || n_board_moves > all[i]->n_in_family + 1;

    if (all[i]->list == all[i] && !all[i]->partner && has_better &&
        (is_scattered (all[i]) || is_aside (all[i], all[0])))
      all[i]->list = NULL;
    has_list |= all[i]->list != NULL;
  }

  ReveWordingRole *lone = has_list || n_board_moves > 1 ? NULL : find_lone_move (heads);

  if (lone)
    lone->list = lone;

  return roles;
}
