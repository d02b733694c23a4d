#include "core/check/reve-list-roles.h"

#include <string.h>

#define LONGEST_SHAPE 64
#define SHORTEST_SENTENCE 6
#define LONGEST_ASIDE 5
#define FEW 2
#define MOST_RELATIVES 16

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

/* A prompt ends in a mark or in the answer that was typed, or else a sentence begins after it. */
static gboolean
ends_prompt (const ReveWordingRole *list, const ReveWording *wording, int first)
{
  const ReveToken *token = &wording->phrase.tokens[first];

  if (wording->is_code || wording->is_element || (wording->senses & REVE_SENSE_DENIAL) ||
      token[-1].kind == REVE_TOKEN_NAME || token[-1].kind == REVE_TOKEN_ARROW)
    return FALSE;

  /* Bare values end many a line, such as “counted from zero (0, 1, 2)”. */
  if (reve_wording_is_bare (list->wording))
    return reve_wording_count_tokens (wording, REVE_TOKEN_WORD) > 0 &&
           token[-1].kind != REVE_TOKEN_WORD &&
           !reve_phrase_has_mark (&wording->phrase, first - 1, "([{,");

  return token[-1].kind != REVE_TOKEN_WORD || (token->kind == REVE_TOKEN_WORD && token->is_capital);
}

int
reve_role_find_at_end (const ReveWordingRole *list, const ReveWording *wording)
{
  Outline core = outline_of (list->wording, list->wording->phrase.length);
  Outline whole = outline_of (wording, wording->phrase.length);
  int first = whole.length - core.length;

  if (core.length == 0 || first <= 0 ||
      memcmp (core.shapes, whole.shapes + first, core.length * sizeof (guint32)) != 0)
    return 0;

  return whole.tokens[first];
}

gboolean
reve_role_follows_prompt (const ReveWordingRole *list,
                          const ReveWording *wording,
                          ReveColumns *columns)
{
  int first = list->wording->is_element ? 0 : reve_role_find_at_end (list, wording);
  int shift = wording->n_values - list->wording->n_values;

  if (first == 0)
    return FALSE;

  const ReveColumns *own = &list->layout.columns;

  *columns = (ReveColumns){ REVE_NO_COLUMN, own->disk < 0 ? own->disk : own->disk + shift,
                            own->from < 0 ? own->from : own->from + shift, own->to + shift };
  return ends_prompt (list, wording, first);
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
      role->layout =
        (ReveColumnLayout){ REVE_EVIDENCE_CUES, { 0, 1, 2, 3 }, .stray_disk = REVE_NO_COLUMN };
    else if (role->rows && id >= REVE_N_FIXED_WORDINGS)
      role->layout = reve_column_layout_find (transcript, role->wording, role->rows, options);
    if (role->layout.evidence == REVE_EVIDENCE_NONE)
      continue;

    keys[id] = GUINT_TO_POINTER (measure_core (role) | 1);

    const ReveWordingRole *head = g_hash_table_lookup (by_key, keys[id]);

    /* Of two that are as common, the shorter is the move and the longer has more to say. */
    if (!head || head->wording->count < role->wording->count ||
        (head->wording->count == role->wording->count &&
         head->wording->phrase.length > role->wording->phrase.length))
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

static ReveListedMove
get_sample (const ReveWordingRole *role, guint index)
{
  const ReveSample *row = &g_array_index (role->rows, ReveSample, index);

  return reve_columns_read (role->layout.columns, row->values, row->offset);
}

/* How the samples of two wordings follow each other in the text. */
typedef struct {
  guint n_moves;
  guint n_changes; /* from one wording to the other */
  guint n_echoes;  /* changes after which the same pegs are named again */
} Weave;

static Weave
weave (const ReveWordingRole *one, const ReveWordingRole *other)
{
  const ReveWordingRole *roles[] = { one, other };
  guint next[2] = { 0 };
  Weave result = { 0 };
  ReveListedMove last = { 0 };
  int last_side = -1;

  for (; MAX (next[0], next[1]) < REVE_SAMPLE_SIZE; result.n_moves++) {
    gboolean has_more[] = { next[0] < one->rows->len, next[1] < other->rows->len };

    if (!has_more[0] && !has_more[1])
      break;

    int side = !has_more[0] || (has_more[1] && get_sample (other, next[1]).offset <
                                                 get_sample (one, next[0]).offset);
    ReveListedMove move = get_sample (roles[side], next[side]++);

    result.n_changes += last_side == !side;
    result.n_echoes += last_side == !side && move.from == last.from && move.to == last.to;
    last = move;
    last_side = side;
  }

  return result;
}

static gboolean
has_named_pegs (const ReveWordingRole *role)
{
  return get_sample (role, 0).to >= REVE_FIRST_NAME;
}

/* Whether one wording is for the smallest disk, by its number or as “the top disk”, and the other
 * for all the rest. The smallest makes every other move at the most. */
static gboolean
is_base_case (const ReveWordingRole *base, const ReveWordingRole *rest)
{
  guint disk = get_sample (base, 0).disk;
  guint smallest = disk == REVE_UNSAID_DISK ? 1 : disk;
  gboolean is_fit = smallest <= 1 && base->n_in_family <= rest->n_in_family + FEW;

  for (guint i = 0; i < base->rows->len; i++)
    is_fit &= get_sample (base, i).disk == disk;
  for (guint i = 0; i < rest->rows->len; i++)
    is_fit &= get_sample (rest, i).disk > smallest && get_sample (rest, i).disk != REVE_UNSAID_DISK;

  return is_fit;
}

static gboolean
names_peg (const ReveWordingRole *role, guint peg)
{
  for (guint i = 0; i < role->rows->len; i++)
    if (get_sample (role, i).from == peg || get_sample (role, i).to == peg)
      return TRUE;

  return FALSE;
}

/* A recursion may print its base case in a sentence of its own. */
static gboolean
are_partners (const ReveWordingRole *one, const ReveWordingRole *other, Weave both)
{
  ReveListedMove first = get_sample (other, 0);

  /* With two disks the other wording has one line, whose columns are a guess. */
  gboolean has_same_pegs = other->n_in_family > 1
                             ? has_named_pegs (one) == has_named_pegs (other)
                             : names_peg (one, first.from) && names_peg (one, first.to);

  if (one->partner || !has_same_pegs || other->layout.evidence <= REVE_EVIDENCE_PLURAL)
    return FALSE;
  if (one->layout.columns.disk != REVE_NO_COLUMN || other->layout.columns.disk != REVE_NO_COLUMN)
    return is_base_case (one, other) || is_base_case (other, one);

  /* Without numbers, they take turns from the first move to the last, or differ by a word. */
  gboolean take_turns =
    both.n_changes + 1 == both.n_moves && one->n_in_family == other->n_in_family + 1;
  gboolean are_alike = other->n_in_family > FEW && reve_role_is_near (one, other->wording);

  return both.n_echoes == 0 && (take_turns || are_alike);
}

/* Of two wordings that alternate, the one that ranks higher is the list. The other may be a trace
 * such as “solve(n=2, from=A, to=B)”, or the numbers of a drawing; if not, it will be a doubt. */
static int
rank (const ReveWordingRole *role)
{
  gboolean is_trace = (role->wording->senses & REVE_SENSE_TITLE) != 0;
  gboolean is_mere_numbers = reve_wording_is_bare (role->wording) && !has_named_pegs (role);

  return 4 * !is_trace + 2 * (role->layout.evidence == REVE_EVIDENCE_CUES) + !is_mere_numbers;
}

/* Settles what a wording is to a list that has more records. */
static void
relate (ReveWordingRole *list, ReveWordingRole *other)
{
  Weave both = weave (list, other);
  ReveColumns columns;

  /* One list may also stand between two others. */
  gboolean is_apart = both.n_changes < 2 || (both.n_changes == 2 && list->has_neighbours &&
                                             other->has_neighbours && rank (list) == rank (other));
  gboolean is_rare = other->n_in_family <= FEW || 4 * other->n_in_family <= list->n_in_family;

  if (is_rare && rank (other) <= rank (list) &&
      reve_role_follows_prompt (list, other->wording, &columns))
    other->list = NULL;
  else if (both.n_changes >= 2 && are_partners (list, other, both))
    (list->partner = other)->list = list;
  else if (!is_apart && other->list)
    (rank (other) > rank (list) ? list : other)->list = NULL;
}

/* Prose may use one wording twice, far apart. */
static gboolean
is_scattered (const ReveWordingRole *role)
{
  return !role->has_neighbours && role->n_in_family <= FEW &&
         role->n_in_family == role->wording->count && role->wording->id != REVE_WORDING_LABELLED;
}

/* A few rows beside a long list that do not even begin with a move: “(1, 1), (2, 3), (3, 7)”. */
static gboolean
is_aside (const ReveWordingRole *role, const ReveWordingRole *longest)
{
  ReveListedMove first = get_sample (role, 0);

  return first.from == first.to && role->n_in_family <= LONGEST_ASIDE &&
         role->n_in_family < longest->n_in_family;
}

/* A prompt that is printed again and again has the same values each time. */
static gboolean
says_one_thing (const ReveWordingRole *role)
{
  const ReveSample *rows = (const ReveSample *) role->rows->data;

  for (guint i = 1; i < role->rows->len; i++)
    if (memcmp (rows[i].values, rows[0].values, sizeof rows[0].values) != 0)
      return FALSE;

  return !role->has_neighbours && role->n_in_family == role->wording->count;
}

static gboolean
may_be_list (const ReveWordingRole *role, gboolean has_cues)
{
  if (role->wording->id == REVE_WORDING_LABELLED)
    return TRUE;
  if (role->layout.evidence <= REVE_EVIDENCE_PLURAL || says_one_thing (role))
    return FALSE;

  /* Beside “Move disk 1 from A to C”, a line or two of numbers are the program's input. */
  gboolean is_weaker =
    has_cues && role->layout.evidence == REVE_EVIDENCE_VALUES && !role->wording->is_element;

  return role->n_in_family > (is_weaker ? FEW : 1);
}

/* Whether a record is a move though it ends otherwise than the head of its family. One that alone
 * goes on, as in “… from A to C is forbidden”, is not; but the last move may have the program's
 * next words glued to it, and a person may add a remark of its own to every move. */
static gboolean
ends_as_move (const ReveWordingRole *role)
{
  const RevePhrase *phrase = &role->wording->phrase;
  Outline core = outline_of (role->wording, role->core_length);

  if (role == role->head || outline_of (role->wording, phrase->length).length == core.length)
    return TRUE;

  const ReveToken *next = &phrase->tokens[role->core_length];

  return role->wording->count > 1 || 2 * role->head->wording->count < role->head->n_in_family ||
         (next->is_glued && next->kind == REVE_TOKEN_WORD);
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

  if (found[REVE_EVIDENCE_PLURAL] && found[REVE_EVIDENCE_PLURAL]->n_in_family > FEW)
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
    for (guint k = 0; k < MIN (i, MOST_RELATIVES) && (!all[i]->list || all[i]->list == all[i]); k++)
      if (all[k]->list == all[k])
        relate (all[k], all[i]);
  }

  for (guint i = 0; i < heads->len; i++) {
    gboolean has_better = has_list || n_board_moves > all[i]->n_in_family + 1;
    gboolean is_slight = is_scattered (all[i]) || is_aside (all[i], all[0]);

    if (all[i]->list == all[i] && !all[i]->partner && has_better && is_slight)
      all[i]->list = NULL;
    has_list |= all[i]->list != NULL;
  }

  ReveWordingRole *lone = has_list || n_board_moves > 1 ? NULL : find_lone_move (heads);

  if (lone)
    lone->list = lone;

  for (guint id = 0; id < roles->len; id++) {
    ReveWordingRole *role = &g_array_index (roles, ReveWordingRole, id);

    if (role->head && role->head->list)
      role->list = ends_as_move (role) ? role->head->list->list : NULL;
  }

  return roles;
}
