/* Only the two steps that turn a comparison into bits are written for each instruction set, since
 * compilers do not vectorise them:
 *
 *   mark_below   a bit for each chunk of a group whose floor, plus the extra, is below its ceiling
 *   mark_gains   a bit for each lane of a line that offers this depth and holds less
 */
#include "core/solver/search/reve-kernels.h"

#ifdef __x86_64__
#include <immintrin.h>
#endif

/* GCC vectorises these loops only from -O3, and not once it has jammed two rows together. */
#if defined(__OPTIMIZE__) && !defined(__clang__)
#pragma GCC optimize("O3,no-loop-unroll-and-jam")
#endif

/* Tells the compiler that no odd lanes are left over. */
#define WHOLE_LINES(width) ((width) & ~(gsize) (REVE_LINE - 1))

/* Gathers eight flags of 0 or 1 at a time, by one multiplication. */
static inline guint64
gather_flags (const guint8 *flags, gsize n_flags)
{
  guint64 bits = 0;

  for (gsize i = 0; i < n_flags; i += 8) {
    guint64 word;

    __builtin_memcpy (&word, flags + i, sizeof word);
    bits |= GUINT64_FROM_LE (word) * G_GUINT64_CONSTANT (0x0102040810204080) >> 56 << i;
  }

  return bits;
}

static inline guint32
mark_below_portable (const gint16 *floors, gint16 extra, const gint16 *ceilings)
{
  guint8 flags[REVE_GROUP];

  for (gsize i = 0; i < REVE_GROUP; i++)
    flags[i] = (gint16) (floors[i] + extra) < ceilings[i];

  return gather_flags (flags, REVE_GROUP);
}

static inline guint64
mark_gains_portable (const guint8 *offers, const guint8 *held, guint8 depth)
{
  guint8 flags[REVE_LINE];

  for (gsize i = 0; i < REVE_LINE; i++)
    flags[i] = (offers[i] == depth) & (held[i] < depth);

  return gather_flags (flags, REVE_LINE);
}

#define NAMED(name) name##_portable
#define TARGET
#include "core/solver/search/reve-kernel-loops.h"

#ifdef __x86_64__

#define NAMED(name) name##_avx2
#define TARGET __attribute__ ((target ("avx2,bmi,bmi2")))
#define LOAD(address) _mm256_loadu_si256 ((const __m256i *) (address))

HELPER guint32
mark_below_avx2 (const gint16 *floors, gint16 extra, const gint16 *ceilings)
{
  __m256i more = _mm256_set1_epi16 (extra);
  __m256i low = _mm256_cmpgt_epi16 (LOAD (ceilings), _mm256_add_epi16 (LOAD (floors), more));
  __m256i high =
    _mm256_cmpgt_epi16 (LOAD (ceilings + 16), _mm256_add_epi16 (LOAD (floors + 16), more));

  return _mm256_movemask_epi8 (_mm256_permute4x64_epi64 (_mm256_packs_epi16 (low, high), 0xd8));
}

HELPER guint64
mark_gains_avx2 (const guint8 *offers, const guint8 *held, guint8 depth)
{
  __m256i wanted = _mm256_set1_epi8 (depth);
  guint64 bits = 0;

  for (gsize i = 0; i < REVE_LINE; i += 32) {
    __m256i is_held = _mm256_cmpeq_epi8 (_mm256_min_epu8 (LOAD (held + i), wanted), wanted);
    __m256i gains = _mm256_andnot_si256 (is_held, _mm256_cmpeq_epi8 (LOAD (offers + i), wanted));

    bits |= (guint64) (guint32) _mm256_movemask_epi8 (gains) << i;
  }

  return bits;
}

#include "core/solver/search/reve-kernel-loops.h"

#endif

const ReveKernels *
reve_kernels_get (ReveKernelsKind kind)
{
#ifdef __x86_64__
  if (kind == REVE_KERNELS_AVX2 && __builtin_cpu_supports ("avx2") &&
      __builtin_cpu_supports ("bmi2"))
    return &kernels_avx2;
#endif

  return kind == REVE_KERNELS_PORTABLE ? &kernels_portable : NULL;
}

const ReveKernels *
reve_kernels_get_fastest (void)
{
  const ReveKernels *kernels = NULL;

  for (int kind = REVE_N_KERNELS - 1; kernels == NULL; kind--)
    kernels = reve_kernels_get (kind);

  return kernels;
}
