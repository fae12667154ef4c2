/* The network's inner loops, on rows of WIDTH numbers that are named by their index.

   There is a version for each set of vector instructions, and all of them give the same bits. */

#include <stddef.h>

#define WIDTH 64
/* The most that an active unit holds, so that four times as much still fits 16 bits. */
#define CEILING 8191
/* On x86 a float too large for an integer turns into the most negative one, so it is first cut to this. */
#define HEAVIEST_WEIGHT 32767.0f
/* Rounding depends on the order of a sum, so every version keeps this many running sums and folds them in halves. */
#define STRANDS 8
#define ROW(table, index) ((table) + (size_t)(index) * WIDTH)
/* Each vector of `lanes` numbers in a row. Unrolled, the loop keeps a whole row in registers. */
#define EACH_PART(lanes) _Pragma("GCC unroll 8") for (size_t part = 0; part < WIDTH / (lanes); part++)

#if defined(__aarch64__)
#include "vectors_neon.h"
#define BEST(name) name##_neon
#elif !defined(__x86_64__)
#error "The bots' core needs an x86-64 or ARM64 processor, as Qt for Python does."
#elif defined(TRESSETTE_NO_AVX2) /* The tests and the benchmark use this to reach the older instructions. */
#include "vectors_sse2.h"
#define BEST(name) name##_sse2
#else
#include "vectors_avx2.h"
#include "vectors_sse2.h"
#define BEST(name) (has_avx2() ? name##_avx2 : name##_sse2)
#endif

static inline const char *instructions_in_use(void)
{
    return BEST(NAME);
}

/* `target` becomes the positive part of `start` plus some rows. Return its first half's sum less its second's. */
static inline int activate(short *units, int target, int start, short *weights, int *rows, int first, int count)
{
    return BEST(activate)(ROW(units, target), ROW(units, start), weights, rows + first, count);
}

/* `target` becomes `start` plus each active unit of `source` times its row of the matrix, which counts in 16384ths. */
static inline void mix(short *units, int target, int start, short *weights, int matrix, int source)
{
    BEST(mix)(ROW(units, target), ROW(units, start), ROW(weights, matrix), ROW(units, source));
}

static inline float dot(float *exact, int row, float *gradients, int slot)
{
    return BEST(dot)(ROW(exact, row), ROW(gradients, slot));
}

/* Move a row along the gradients in `slot`, and round it toward zero into `weights`. */
static inline void add_scaled(float *exact, short *weights, int row, float *gradients, int slot, float step)
{
    BEST(add_scaled)(ROW(exact, row), ROW(weights, row), ROW(gradients, slot), step);
}
