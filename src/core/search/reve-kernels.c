#include "core/search/reve-kernels.h"

#include <string.h>

#ifdef __x86_64__
#include <immintrin.h>
#endif

/* The portable loops are written for the compiler to vectorise, which GCC does only from -O3. */
#if defined(__OPTIMIZE__) && !defined(__clang__)
#pragma GCC optimize("O3")
#endif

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

static guint8
least_gain_portable (const guint8 *offers, const guint8 *held, gsize width)
{
  guint8 least = REVE_NO_COST;

  for (gsize i = 0; i < width; i++) {
    guint8 gain = offers[i] | -(offers[i] >= held[i]);

    least = MIN (least, gain);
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
relax_portable (guint8 *restrict held, const ReveRow *rows, guint n_rows, gsize width)
{
  guint8 least = REVE_NO_COST;

  for (const ReveRow *row = rows; row < rows + n_rows; row++) {
    for (gsize i = 0; i < width; i++) {
      guint8 offer = add_costs (row->costs[i], row->extra);
      guint8 gain = offer | -(offer >= held[i]);

      least = MIN (least, gain);
      held[i] = MIN (held[i], offer);
    }
  }

  return least;
}

#ifdef __x86_64__

#define AVX2 __attribute__ ((target ("avx2")))
#define AVX512 __attribute__ ((target ("avx2,avx512f,avx512bw")))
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

/* REVE_NO_COST in place of each offer that is no gain. */
AVX2 static inline __m256i
gains_avx2 (__m256i offers, __m256i held)
{
  return _mm256_or_si256 (offers, _mm256_cmpeq_epi8 (_mm256_min_epu8 (offers, held), held));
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
    part = _mm256_subs_epu8 (_mm256_adds_epu8 (part, more), less);
    _mm256_storeu_si256 ((__m256i *) (copy + i), part);
  }
}

AVX2 static guint8
least_gain_avx2 (const guint8 *offers, const guint8 *held, gsize width)
{
  __m256i least = _mm256_set1_epi8 (-1);

  for (gsize i = 0; i < width; i += 32)
    least = _mm256_min_epu8 (least, gains_avx2 (load_avx2 (offers + i), load_avx2 (held + i)));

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
    __m256i gains = gains_avx2 (load_avx2 (offers + i), load_avx2 (held + i));
    guint32 bits = _mm256_movemask_epi8 (_mm256_cmpeq_epi8 (gains, _mm256_set1_epi8 (cost)));

    count = list_bits (bits, i, indexes, count);
  }

  return count;
}

AVX2 static guint8
relax_avx2 (guint8 *held, const ReveRow *rows, guint n_rows, gsize width)
{
  __m256i least = _mm256_set1_epi8 (-1);

  for (const ReveRow *row = rows; row < rows + n_rows; row++) {
    const guint8 *costs = row->costs;
    __m256i extra = _mm256_set1_epi8 (row->extra);

    for (gsize i = 0; i < width; i += 32) {
      __m256i offers = _mm256_adds_epu8 (load_avx2 (costs + i), extra);
      __m256i old = load_avx2 (held + i);

      least = _mm256_min_epu8 (least, gains_avx2 (offers, old));
      _mm256_storeu_si256 ((__m256i *) (held + i), _mm256_min_epu8 (offers, old));
    }
  }

  return least_avx2 (least);
}

AVX512 static inline guint8
least_avx512 (__m512i costs)
{
  return least_avx2 (
    _mm256_min_epu8 (_mm512_castsi512_si256 (costs), _mm512_extracti64x4_epi64 (costs, 1)));
}

AVX512 static inline __m512i
keep_least_gains_avx512 (__m512i least, __m512i offers, __m512i held)
{
  return _mm512_mask_min_epu8 (least, _mm512_cmplt_epu8_mask (offers, held), least, offers);
}

AVX512 static guint8
least_gain_avx512 (const guint8 *offers, const guint8 *held, gsize width)
{
  __m512i least = _mm512_set1_epi8 (-1);

  for (gsize i = 0; i < width; i += 64)
    least = keep_least_gains_avx512 (least, _mm512_loadu_si512 (offers + i),
                                     _mm512_loadu_si512 (held + i));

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
relax_avx512 (guint8 *held, const ReveRow *rows, guint n_rows, gsize width)
{
  __m512i least = _mm512_set1_epi8 (-1);

  for (const ReveRow *row = rows; row < rows + n_rows; row++) {
    const guint8 *costs = row->costs;
    __m512i extra = _mm512_set1_epi8 (row->extra);

    for (gsize i = 0; i < width; i += 64) {
      __m512i offers = _mm512_adds_epu8 (_mm512_loadu_si512 (costs + i), extra);
      __m512i old = _mm512_loadu_si512 (held + i);

      least = keep_least_gains_avx512 (least, offers, old);
      _mm512_storeu_si512 (held + i, _mm512_min_epu8 (offers, old));
    }
  }

  return least_avx512 (least);
}

#endif

const ReveKernels *
reve_kernels_get (ReveKernelsKind kind)
{
  static const ReveKernels portable = { "portable", shift_portable, least_gain_portable,
                                        list_gains_portable, relax_portable };

#ifdef __x86_64__
  static const ReveKernels avx2 = { "AVX2", shift_avx2, least_gain_avx2, list_gains_avx2,
                                    relax_avx2 };
  static const ReveKernels avx512 = { "AVX-512", shift_avx2, least_gain_avx512, list_gains_avx512,
                                      relax_avx512 };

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
