#include "core/solver/search/reve-kernels.h"

#include <string.h>

#ifdef __x86_64__
#include <immintrin.h>
#endif

/* The portable loops are written for the compiler to vectorise, which GCC does only from -O3. */
#if defined(__OPTIMIZE__) && !defined(__clang__)
#pragma GCC optimize("O3")
#endif

_Alignas(REVE_CHUNK_WIDTH) const guint8 reve_no_heuristics[REVE_MAX_WIDTH] = { 0 };

static inline guint8
add_costs (guint8 a, guint8 b)
{
  guint8 room = REVE_NO_COST - b;

  return MIN (a, room) + b;
}

static void
shift_portable (guint8 *copy, const guint8 *costs, int change, gboolean reverse, gsize width)
{
  guint8 more = MAX (change, 0);
  guint8 less = MAX (-change, 0);

  for (gsize i = 0; i < width; i++) {
    guint8 cost = add_costs (costs[reverse ? width - 1 - i : i], more);

    copy[i] = MAX (cost, less) - less;
  }
}

static void
admit_portable (guint8 *copy,
                const guint8 *offers,
                const guint8 *heuristics,
                guint8 max_priority,
                gsize width)
{
  for (gsize i = 0; i < width; i++)
    copy[i] = offers[i] | -(add_costs (offers[i], heuristics[i]) > max_priority);
}

static guint8
least_gain_portable (const guint8 *offers,
                     const guint8 *held,
                     const guint8 *heuristics,
                     gsize width)
{
  guint8 least = REVE_NO_COST;

  for (gsize i = 0; i < width; i++) {
    guint8 priority = add_costs (offers[i], heuristics[i]) | -(offers[i] >= held[i]);

    least = MIN (least, priority);
  }

  return least;
}

static guint
list_gains_portable (const guint8 *offers,
                     const guint8 *held,
                     guint8 cost,
                     guint16 *indexes,
                     gsize width)
{
  const guint8 *end = offers + width;
  guint count = 0;

  for (const guint8 *at = offers; (at = memchr (at, cost, end - at)); at++)
    if (cost < held[at - offers])
      indexes[count++] = at - offers;

  return count;
}

static guint8
take_gains_portable (const guint8 *offers, guint8 *held, const guint8 *heuristics, gsize width)
{
  guint8 least = least_gain_portable (offers, held, heuristics, width);

  for (gsize i = 0; i < width; i++)
    held[i] = MIN (held[i], offers[i]);

  return least;
}

static void
relax_portable (ReveVector *restrict held, const ReveCostRow *rows, guint n_rows, gsize width)
{
  for (const ReveCostRow *row = rows; row < rows + n_rows; row++) {
    for (gsize first = 0, chunk = 0; first < width; first += REVE_CHUNK_WIDTH, chunk++) {
      guint8 ceiling = 0;

      if (row->ranges->floors[chunk] + row->extra >= held->ceilings[chunk])
        continue;

      for (gsize i = first; i < MIN (first + REVE_CHUNK_WIDTH, width); i++) {
        held->costs[i] = MIN (held->costs[i], add_costs (row->costs[i], row->extra));
        ceiling = MAX (ceiling, held->costs[i]);
      }
      held->ceilings[chunk] = ceiling;
    }
  }
}

static guint32
narrow_portable (ReveRanges *restrict ranges, const ReveCostRow *rows, guint n_rows, gsize width)
{
  gsize n_chunks = (width + REVE_CHUNK_WIDTH - 1) / REVE_CHUNK_WIDTH;
  guint32 useful = 0;

  for (guint i = 0; i < n_rows; i++) {
    guint8 least = REVE_NO_COST;

    for (gsize chunk = 0; chunk < n_chunks; chunk++) {
      guint8 floor = add_costs (rows[i].ranges->floors[chunk], rows[i].extra);
      guint8 ceiling = add_costs (rows[i].ranges->ceilings[chunk], rows[i].extra);

      floor |= -(floor >= ranges->ceilings[chunk]);
      least = MIN (least, floor);
      ranges->floors[chunk] = MIN (ranges->floors[chunk], floor);
      ranges->ceilings[chunk] = MIN (ranges->ceilings[chunk], ceiling);
    }
    useful |= (guint32) (least < REVE_NO_COST) << i;
  }

  return useful;
}

void
reve_ranges_find (ReveRanges *self, const guint8 *costs, gsize width)
{
  memset (self, REVE_NO_COST, sizeof *self);
  for (gsize first = 0; first < width; first += REVE_CHUNK_WIDTH) {
    guint8 floor = REVE_NO_COST;
    guint8 ceiling = 0;

    for (gsize i = first; i < MIN (first + REVE_CHUNK_WIDTH, width); i++) {
      floor = MIN (floor, costs[i]);
      ceiling = MAX (ceiling, costs[i]);
    }
    self->floors[first / REVE_CHUNK_WIDTH] = floor;
    self->ceilings[first / REVE_CHUNK_WIDTH] = ceiling;
  }
}

#ifdef __x86_64__

#define AVX2 __attribute__ ((target ("avx2")))
#define AVX512 __attribute__ ((target ("avx2,avx512f,avx512bw")))

/* Such rows stay in the cache, and reading all of one is quicker than choosing what to read. */
#define MAX_DENSE_WIDTH 256

#define LAST_BYTE_FIRST _mm_set_epi8 (0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15)

static inline guint
list_bits (guint64 bits, gsize offset, guint16 *indexes, guint count)
{
  for (; bits; bits &= bits - 1)
    indexes[count++] = offset + __builtin_ctzll (bits);

  return count;
}

AVX2 static inline __m256i
load_avx2 (const guint8 *costs)
{
  return _mm256_loadu_si256 ((const __m256i *) costs);
}

AVX2 static inline void
store_avx2 (guint8 *costs, __m256i part)
{
  _mm256_storeu_si256 ((__m256i *) costs, part);
}

/* The values where a is below b, and REVE_NO_COST elsewhere. */
AVX2 static inline __m256i
keep_below_avx2 (__m256i values, __m256i a, __m256i b)
{
  return _mm256_or_si256 (values, _mm256_cmpeq_epi8 (_mm256_min_epu8 (a, b), b));
}

AVX2 static inline guint8
least_avx2 (__m256i costs)
{
  __m128i half = _mm_min_epu8 (_mm256_castsi256_si128 (costs), _mm256_extracti128_si256 (costs, 1));

  return _mm_cvtsi128_si32 (_mm_minpos_epu16 (_mm_min_epu8 (half, _mm_srli_epi16 (half, 8))));
}

AVX2 static void
shift_avx2 (guint8 *copy, const guint8 *costs, int change, gboolean reverse, gsize width)
{
  __m256i more = _mm256_set1_epi8 (MAX (change, 0));
  __m256i less = _mm256_set1_epi8 (MAX (-change, 0));

  for (gsize i = 0; i < width; i += 32) {
    __m256i part = load_avx2 (costs + (reverse ? width - 32 - i : i));

    if (reverse) {
      part = _mm256_shuffle_epi8 (part, _mm256_broadcastsi128_si256 (LAST_BYTE_FIRST));
      part = _mm256_permute2x128_si256 (part, part, 1);
    }
    store_avx2 (copy + i, _mm256_subs_epu8 (_mm256_adds_epu8 (part, more), less));
  }
}

AVX2 static void
admit_avx2 (guint8 *copy,
            const guint8 *offers,
            const guint8 *heuristics,
            guint8 max_priority,
            gsize width)
{
  __m256i too_high = _mm256_set1_epi8 (max_priority + 1);

  for (gsize i = 0; i < width; i += 32) {
    __m256i part = load_avx2 (offers + i);
    __m256i priorities = _mm256_adds_epu8 (part, load_avx2 (heuristics + i));

    store_avx2 (copy + i, keep_below_avx2 (part, priorities, too_high));
  }
}

AVX2 static inline __m256i
priority_gains_avx2 (__m256i offers, __m256i held, const guint8 *heuristics)
{
  return keep_below_avx2 (_mm256_adds_epu8 (offers, load_avx2 (heuristics)), offers, held);
}

AVX2 static guint8
least_gain_avx2 (const guint8 *offers, const guint8 *held, const guint8 *heuristics, gsize width)
{
  __m256i least = _mm256_set1_epi8 (-1);

  for (gsize i = 0; i < width; i += 32)
    least = _mm256_min_epu8 (
      least, priority_gains_avx2 (load_avx2 (offers + i), load_avx2 (held + i), heuristics + i));

  return least_avx2 (least);
}

AVX2 static guint
list_gains_avx2 (const guint8 *offers,
                 const guint8 *held,
                 guint8 cost,
                 guint16 *indexes,
                 gsize width)
{
  guint count = 0;

  for (gsize i = 0; i < width; i += 32) {
    __m256i part = load_avx2 (offers + i);
    __m256i gains = keep_below_avx2 (part, part, load_avx2 (held + i));
    guint32 bits = _mm256_movemask_epi8 (_mm256_cmpeq_epi8 (gains, _mm256_set1_epi8 (cost)));

    count = list_bits (bits, i, indexes, count);
  }

  return count;
}

AVX2 static guint8
take_gains_avx2 (const guint8 *offers, guint8 *held, const guint8 *heuristics, gsize width)
{
  __m256i least = _mm256_set1_epi8 (-1);

  for (gsize i = 0; i < width; i += 32) {
    __m256i part = load_avx2 (offers + i);
    __m256i old = load_avx2 (held + i);

    least = _mm256_min_epu8 (least, priority_gains_avx2 (part, old, heuristics + i));
    store_avx2 (held + i, _mm256_min_epu8 (part, old));
  }

  return least_avx2 (least);
}

AVX2 static inline __m256i
add_extra_avx2 (const guint8 *costs, guint8 extra)
{
  return _mm256_adds_epu8 (load_avx2 (costs), _mm256_set1_epi8 (extra));
}

AVX2 static void
relax_densely_avx2 (ReveVector *held, const ReveCostRow *rows, guint n_rows, gsize width)
{
  for (gsize first = 0, chunk = 0; first < width; first += REVE_CHUNK_WIDTH, chunk++) {
    if (held->ceilings[chunk] == 0)
      continue;

    __m256i low = load_avx2 (held->costs + first);
    __m256i high = load_avx2 (held->costs + first + 32);

    for (const ReveCostRow *row = rows; row < rows + n_rows; row++) {
      low = _mm256_min_epu8 (low, add_extra_avx2 (row->costs + first, row->extra));
      high = _mm256_min_epu8 (high, add_extra_avx2 (row->costs + first + 32, row->extra));
    }
    store_avx2 (held->costs + first, low);
    store_avx2 (held->costs + first + 32, high);
    held->ceilings[chunk] = ~least_avx2 (~_mm256_max_epu8 (low, high));
  }
}

/* A chunk of a row that is worth reading. */
typedef struct {
  const guint8 *costs;
  guint16 first;
  guint8 extra;
} Piece;

/* It lists the pieces before it reads any, so that the waits for memory overlap. */
AVX2 static void
relax_sparsely_avx2 (ReveVector *held, const ReveCostRow *rows, guint n_rows, gsize width)
{
  for (gsize base = 0; base * REVE_CHUNK_WIDTH < width; base += 32) {
    __m256i ceilings = load_avx2 (held->ceilings + base);
    Piece pieces[REVE_MAX_ROWS * 32];
    Piece *end = pieces;
    guint32 lowered = 0;

    if (_mm256_testz_si256 (ceilings, ceilings))
      continue;

    for (const ReveCostRow *row = rows; row < rows + n_rows; row++) {
      __m256i floors = add_extra_avx2 (row->ranges->floors + base, row->extra);
      guint32 chunks =
        ~_mm256_movemask_epi8 (_mm256_cmpeq_epi8 (_mm256_min_epu8 (floors, ceilings), ceilings));

      for (lowered |= chunks; chunks; chunks &= chunks - 1) {
        gsize first = (base + __builtin_ctz (chunks)) * REVE_CHUNK_WIDTH;

        __builtin_prefetch (row->costs + first);
        *end++ = (Piece){ row->costs + first, first, row->extra };
      }
    }

    for (const Piece *piece = pieces; piece < end; piece++) {
      guint8 *costs = held->costs + piece->first;
      __m256i low = add_extra_avx2 (piece->costs, piece->extra);
      __m256i high = add_extra_avx2 (piece->costs + 32, piece->extra);

      store_avx2 (costs, _mm256_min_epu8 (low, load_avx2 (costs)));
      store_avx2 (costs + 32, _mm256_min_epu8 (high, load_avx2 (costs + 32)));
    }

    for (; lowered; lowered &= lowered - 1) {
      gsize chunk = base + __builtin_ctz (lowered);
      const guint8 *costs = held->costs + chunk * REVE_CHUNK_WIDTH;

      held->ceilings[chunk] =
        ~least_avx2 (~_mm256_max_epu8 (load_avx2 (costs), load_avx2 (costs + 32)));
    }
  }
}

AVX2 static void
relax_avx2 (ReveVector *held, const ReveCostRow *rows, guint n_rows, gsize width)
{
  (width <= MAX_DENSE_WIDTH ? relax_densely_avx2 : relax_sparsely_avx2) (held, rows, n_rows, width);
}

AVX2 static guint32
narrow_avx2 (ReveRanges *ranges, const ReveCostRow *rows, guint n_rows, gsize width)
{
  guint32 useful = 0;

  for (gsize base = 0; base * REVE_CHUNK_WIDTH < width; base += 32) {
    __m256i floors = load_avx2 (ranges->floors + base);
    __m256i ceilings = load_avx2 (ranges->ceilings + base);

    for (guint i = 0; i < n_rows; i++) {
      __m256i floor = add_extra_avx2 (rows[i].ranges->floors + base, rows[i].extra);

      floor = keep_below_avx2 (floor, floor, ceilings);
      useful |= (guint32) !_mm256_testc_si256 (floor, _mm256_set1_epi8 (-1)) << i;
      floors = _mm256_min_epu8 (floors, floor);
      ceilings =
        _mm256_min_epu8 (ceilings, add_extra_avx2 (rows[i].ranges->ceilings + base, rows[i].extra));
    }
    store_avx2 (ranges->floors + base, floors);
    store_avx2 (ranges->ceilings + base, ceilings);
  }

  return useful;
}

AVX512 static inline guint8
least_avx512 (__m512i costs)
{
  return least_avx2 (
    _mm256_min_epu8 (_mm512_castsi512_si256 (costs), _mm512_extracti64x4_epi64 (costs, 1)));
}

AVX512 static inline __m512i
keep_least_gains_avx512 (__m512i least, __m512i offers, __m512i held, const guint8 *heuristics)
{
  return _mm512_mask_min_epu8 (least, _mm512_cmplt_epu8_mask (offers, held), least,
                               _mm512_adds_epu8 (offers, _mm512_loadu_si512 (heuristics)));
}

AVX512 static guint8
least_gain_avx512 (const guint8 *offers, const guint8 *held, const guint8 *heuristics, gsize width)
{
  __m512i least = _mm512_set1_epi8 (-1);

  for (gsize i = 0; i < width; i += 64)
    least = keep_least_gains_avx512 (least, _mm512_loadu_si512 (offers + i),
                                     _mm512_loadu_si512 (held + i), heuristics + i);

  return least_avx512 (least);
}

AVX512 static guint
list_gains_avx512 (const guint8 *offers,
                   const guint8 *held,
                   guint8 cost,
                   guint16 *indexes,
                   gsize width)
{
  __m512i wanted = _mm512_set1_epi8 (cost);
  guint count = 0;

  for (gsize i = 0; i < width; i += 64) {
    guint64 bits = _mm512_cmpeq_epu8_mask (wanted, _mm512_loadu_si512 (offers + i)) &
                   _mm512_cmplt_epu8_mask (wanted, _mm512_loadu_si512 (held + i));

    count = list_bits (bits, i, indexes, count);
  }

  return count;
}

AVX512 static guint8
take_gains_avx512 (const guint8 *offers, guint8 *held, const guint8 *heuristics, gsize width)
{
  __m512i least = _mm512_set1_epi8 (-1);

  for (gsize i = 0; i < width; i += 64) {
    __m512i part = _mm512_loadu_si512 (offers + i);
    __m512i old = _mm512_loadu_si512 (held + i);

    least = keep_least_gains_avx512 (least, part, old, heuristics + i);
    _mm512_storeu_si512 (held + i, _mm512_min_epu8 (part, old));
  }

  return least_avx512 (least);
}

#endif

const ReveKernels *
reve_kernels_get (ReveKernelsKind kind)
{
  static const ReveKernels portable = { "portable",          shift_portable,
                                        admit_portable,      least_gain_portable,
                                        list_gains_portable, take_gains_portable,
                                        relax_portable,      narrow_portable };

#ifdef __x86_64__
  static const ReveKernels avx2 = { "AVX2",          shift_avx2,      admit_avx2, least_gain_avx2,
                                    list_gains_avx2, take_gains_avx2, relax_avx2, narrow_avx2 };
  static const ReveKernels avx512 = { "AVX-512",         shift_avx2,        admit_avx2,
                                      least_gain_avx512, list_gains_avx512, take_gains_avx512,
                                      relax_avx2,        narrow_avx2 };

  if (kind == REVE_KERNELS_AVX512 && __builtin_cpu_supports ("avx512bw"))
    return &avx512;
  if (kind == REVE_KERNELS_AVX2 && __builtin_cpu_supports ("avx2"))
    return &avx2;
#endif

  return kind == REVE_KERNELS_PORTABLE ? &portable : NULL;
}

const ReveKernels *
reve_kernels_get_fastest (void)
{
  const ReveKernels *kernels = NULL;

  for (int kind = REVE_N_KERNELS - 1; kernels == NULL; kind--)
    kernels = reve_kernels_get (kind);

  return kernels;
}
