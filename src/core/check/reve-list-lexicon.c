#include "core/check/reve-list-lexicon.h"

#include <string.h>

/* Words that mean opposite things in two languages, such as “do”, are left out. */
static const struct {
  ReveSense sense;
  const char *words;
} entries[] = {
  { REVE_SENSE_FROM, "from von vom de del desde du depuis da dal dalla van från fra dari từ από "
                     "с со из от з із من از 从 從 由" },
  { REVE_SENSE_TO, "to onto into nach auf zu zum a al hacia hasta à au vers sur para ao alla naar "
                   "till til ke sang đến tới στο στον на в إلى الى به 到 至 rightarrow" },
  { REVE_SENSE_DISK, "disk disc ring plate scheibe disco disque schijf skiva krążek đĩa диск "
                     "кольцо قرص القرص 盘 盤 碟" },
  { REVE_SENSE_DISK | REVE_SENSE_PLURAL,
    "disks discs rings plates scheiben discos dischi disques schijven" },
  { REVE_SENSE_VIA, "via using through" },
  { REVE_SENSE_STEP, "step schritt zug paso passo movimiento coup étape ход шаг" },
  { REVE_SENSE_MOVE,
    "move moves moved moving shift transfer bewege verschiebe mover mueve mueva "
    "mova déplacer déplace sposta muovi verplaats flytta переместить انقل حرك 移" },
  { REVE_SENSE_TITLE, "hanoi hanói hanoï solve solving solution total sum summe" },
  { REVE_SENSE_DENIAL,
    "not cannot unable illegal invalid impossible error fail fails failed skip "
    "skipped skipping rejected refused nicht ungültig fehler erreur imposible нельзя" },
  { REVE_SENSE_DEPTH, "depth level tiefe ebene nivel niveau profondeur profundidad livello "
                      "глубина уровень" },
  { REVE_SENSE_NOTHING, "nil null undefined nan empty none leer vide vacío vacía vazio" },
  { REVE_SENSE_SOURCE, "source src start origin orig initial init beg begin quelle anfang origen "
                       "origem origine inicio inicial départ depart partenza sorgente bron 源 起 "
                       "起始" },
  { REVE_SENSE_SPARE, "auxiliary auxillary auxilary aux spare helper help temp tmp temporary "
                      "buffer extra intermediate inter hilf hilfe ablage auxiliar auxiliaire "
                      "intermédiaire ausiliario appoggio hulp 辅 辅助 中转" },
  { REVE_SENSE_TARGET, "target tgt destination dest dst des goal end final finish ziel destino "
                       "arrivée arrivee cible destinazione arrivo doel 目 目标 目的" },
  { REVE_SENSE_LEFT, "left links izquierda izquierdo gauche esquerda sinistra 左" },
  { REVE_SENSE_MIDDLE, "middle mid center centre mitte medio centro meio milieu midden 中" },
  { REVE_SENSE_RIGHT, "right last rechts derecha derecho droite direita destra 右" },
  { REVE_SENSE_FIRST, "first one i 甲" },
  { REVE_SENSE_FIRST << 1, "second two ii 乙" },
  { REVE_SENSE_FIRST << 2, "third three iii 丙" },
  { REVE_SENSE_FIRST << 3, "fourth four iv 丁" },
  { REVE_SENSE_FIRST << 4, "fifth five v" },
  { REVE_SENSE_FIRST << 5, "sixth six vi" },
  { REVE_SENSE_FIRST << 6, "seventh seven vii" },
  { REVE_SENSE_FIRST << 7, "eighth eight viii" },
};

guint32
reve_hash_word (const char *text, gsize length)
{
  gboolean is_utf_8 = g_utf8_validate_len (text, length, NULL);
  guint32 hash = REVE_HASH_START;

  for (const char *at = text; at < text + length; at = is_utf_8 ? g_utf8_next_char (at) : at + 1)
    hash = reve_hash_add (hash, is_utf_8 ? g_unichar_tolower (g_utf8_get_char (at))
                                         : (guchar) g_ascii_tolower (*at));

  return hash;
}

static ReveLexeme *
add_word (ReveLexicon *self, const char *text, gsize length)
{
  guint32 hash = reve_hash_word (text, length);
  ReveLexeme *word = reve_lexicon_find (self, hash);

  if (word->hash == 0)
    *word = (ReveLexeme){ hash, 0, REVE_NO_NAME };

  return word;
}

guint
reve_lexicon_add_name (ReveLexicon *self, const char *text, gsize length)
{
  const ReveLexeme *known = reve_lexicon_find (self, reve_hash_word (text, length));

  if (known->hash != 0 && known->name != REVE_NO_NAME)
    return known->name;
  if (self->n_names == REVE_MAX_NAMES)
    return REVE_NO_NAME;

  ReveLexeme *word = add_word (self, text, length);
  ReveName *name = &self->names[self->n_names];

  *name = (ReveName){ g_strndup (text, length), 0, word->sense };
  if (g_utf8_validate (name->text, -1, NULL) && g_utf8_strlen (name->text, -1) == 1 &&
      !g_unichar_iswide (g_utf8_get_char (text)))
    name->letter = g_unichar_tolower (g_utf8_get_char (text));

  word->name = self->n_names++;
  return word->name;
}

guint
reve_lexicon_add_long_name (ReveLexicon *self, const char *text, gsize first_length)
{
  /* Each takes two places among the words, which must never fill up. */
  if (self->n_names >= REVE_MAX_NAMES / 8)
    return REVE_NO_NAME;

  add_word (self, text, first_length)->begins_name = TRUE;
  return reve_lexicon_add_name (self, text, strlen (text));
}

ReveLexicon *
reve_lexicon_new (void)
{
  ReveLexicon *self = g_new0 (ReveLexicon, 1);

  for (gsize i = 0; i < G_N_ELEMENTS (entries); i++) {
    for (const char *at = entries[i].words; *at; at += strspn (at, " ")) {
      gsize length = strcspn (at, " ");

      add_word (self, at, length)->sense = entries[i].sense;
      at += length;
    }
  }

  for (int letter = 'a'; letter <= 'z'; letter++)
    reve_lexicon_add_name (self, &(char){ (char) letter }, 1);

  return self;
}

void
reve_lexicon_free (ReveLexicon *self)
{
  for (guint i = 0; i < self->n_names; i++)
    g_free (self->names[i].text);
  g_free (self);
}

ReveSense
reve_sense_to_cue (ReveSense sense)
{
  if (sense & REVE_SENSE_SOURCE)
    return REVE_SENSE_FROM;
  if (sense & REVE_SENSE_TARGET)
    return REVE_SENSE_TO;

  return sense & REVE_SENSE_SPARE ? REVE_SENSE_VIA : sense & REVE_SENSE_CUE;
}
