/* The network's inner loops. vectors.py says what each does, and gives the same integers. */

#include <stddef.h>

#define WIDTH 64
#define CEILING 8191
#define EACH_UNIT for (size_t unit = 0; unit < WIDTH; unit++)
#define ROW(table, index) ((table) + (size_t)(index) * WIDTH)

/* Left to itself, GCC fuses two turns of an outer loop and then cannot vectorise the inner one. */
#if defined(__GNUC__) && !defined(__clang__)
#define UNFUSED __attribute__((optimize("no-loop-unroll-and-jam")))
#else
#define UNFUSED
#endif

static UNFUSED int activate_plain(short *target, const short *start, const short *weights, const int *rows, int count)
{
    short sums[WIDTH];
    int balance = 0;
    EACH_UNIT sums[unit] = start[unit];
    for (int index = 0; index < count; index++) {
        const short *row = ROW(weights, rows[index]);
        EACH_UNIT sums[unit] += row[unit];
    }
    EACH_UNIT {
        short positive = sums[unit] > 0 ? sums[unit] : 0;
        target[unit] = positive < CEILING ? positive : CEILING;
    }
    for (size_t unit = 0; unit < WIDTH / 2; unit++)
        balance += target[unit] - target[WIDTH / 2 + unit];
    return balance;
}

static UNFUSED void mix_plain(short *target, const short *start, const short *matrix, const short *source)
{
    short sums[WIDTH];
    EACH_UNIT sums[unit] = start[unit];
    for (size_t index = 0; index < WIDTH; index++) {
        const short *row = ROW(matrix, index);
        short input = (short)(source[index] * 4);
        if (input)
            EACH_UNIT sums[unit] += (short)(input * row[unit] >> 16);
    }
    EACH_UNIT target[unit] = sums[unit];
}

static float overlap_plain(const float *first, const float *second)
{
    float sum = 0;
    EACH_UNIT sum += first[unit] * second[unit];
    return sum;
}

static void nudge_plain(float *exact, short *weights, const float *slopes, float step)
{
    EACH_UNIT exact[unit] += step * slopes[unit];
    EACH_UNIT weights[unit] = (short)(int)exact[unit];
}

/* The same again for processors with AVX2, which is asked as the program runs. */
#if defined(__GNUC__) && defined(__x86_64__) && !defined(TRESSETTE_PLAIN_VECTORS)
#include <immintrin.h>

#define WIDE static __attribute__((target("avx2")))
#define BEST(name) (__builtin_cpu_supports("avx2") ? name##_wide : name##_plain)
#define EACH_PART for (size_t part = 0; part < WIDTH / 16; part++)
#define LOAD(row, part) _mm256_loadu_si256((const __m256i *)(row) + (part))
#define STORE(row, part, value) _mm256_storeu_si256((__m256i *)(row) + (part), value)

WIDE int activate_wide(short *target, const short *start, const short *weights, const int *rows, int count)
{
    __m256i sums[WIDTH / 16];
    EACH_PART sums[part] = LOAD(start, part);
    for (int index = 0; index < count; index++)
        EACH_PART sums[part] = _mm256_add_epi16(sums[part], LOAD(ROW(weights, rows[index]), part));
    EACH_PART {
        sums[part] = _mm256_min_epi16(_mm256_max_epi16(sums[part], _mm256_setzero_si256()), _mm256_set1_epi16(CEILING));
        STORE(target, part, sums[part]);
    }
    __m256i gaps = _mm256_sub_epi16(_mm256_add_epi16(sums[0], sums[1]), _mm256_add_epi16(sums[2], sums[3]));
    __m256i pairs = _mm256_madd_epi16(gaps, _mm256_set1_epi16(1));
    __m128i total = _mm_add_epi32(_mm256_castsi256_si128(pairs), _mm256_extracti128_si256(pairs, 1));
    total = _mm_add_epi32(total, _mm_unpackhi_epi64(total, total));
    return _mm_cvtsi128_si32(total) + _mm_extract_epi32(total, 1);
}

WIDE void mix_wide(short *target, const short *start, const short *matrix, const short *source)
{
    __m256i sums[WIDTH / 16];
    unsigned long long active = 0;
    for (size_t half = 0; half < 2; half++) {
        __m256i bytes = _mm256_packs_epi16(LOAD(source, 2 * half), LOAD(source, 2 * half + 1));
        bytes = _mm256_cmpgt_epi8(_mm256_permute4x64_epi64(bytes, 0xD8), _mm256_setzero_si256());
        active |= (unsigned long long)(unsigned)_mm256_movemask_epi8(bytes) << 32 * half;
    }
    EACH_PART sums[part] = LOAD(start, part);
    for (; active; active &= active - 1) {
        size_t index = (size_t)__builtin_ctzll(active);
        __m256i input = _mm256_set1_epi16((short)(source[index] * 4));
        EACH_PART sums[part] = _mm256_add_epi16(sums[part], _mm256_mulhi_epi16(input, LOAD(ROW(matrix, index), part)));
    }
    EACH_PART STORE(target, part, sums[part]);
}

WIDE float overlap_wide(const float *first, const float *second)
{
    __m256 sums = _mm256_setzero_ps();
    for (size_t unit = 0; unit < WIDTH; unit += 8)
        sums += _mm256_loadu_ps(first + unit) * _mm256_loadu_ps(second + unit);
    __m128 total = _mm256_castps256_ps128(sums) + _mm256_extractf128_ps(sums, 1);
    total += _mm_movehl_ps(total, total);
    return total[0] + total[1];
}

WIDE void nudge_wide(float *exact, short *weights, const float *slopes, float step)
{
    EACH_PART {
        __m256i rounded[2];
        for (size_t half = 0; half < 2; half++) {
            size_t unit = 16 * part + 8 * half;
            __m256 moved = _mm256_loadu_ps(exact + unit) + _mm256_set1_ps(step) * _mm256_loadu_ps(slopes + unit);
            _mm256_storeu_ps(exact + unit, moved);
            rounded[half] = _mm256_cvttps_epi32(moved);
        }
        STORE(weights, part, _mm256_permute4x64_epi64(_mm256_packs_epi32(rounded[0], rounded[1]), 0xD8));
    }
}
#else
#define BEST(name) name##_plain
#endif

static inline int activate(short *units, int target, int start, short *weights, int *rows, int first, int count)
{
    return BEST(activate)(ROW(units, target), ROW(units, start), weights, rows + first, count);
}

static inline void mix(short *units, int target, int start, short *weights, int matrix, int source)
{
    BEST(mix)(ROW(units, target), ROW(units, start), ROW(weights, matrix), ROW(units, source));
}

static inline float overlap(float *exact, int row, float *slopes, int slot)
{
    return BEST(overlap)(ROW(exact, row), ROW(slopes, slot));
}

static inline void nudge(float *exact, short *weights, int row, float *slopes, int slot, float step)
{
    BEST(nudge)(ROW(exact, row), ROW(weights, row), ROW(slopes, slot), step);
}
