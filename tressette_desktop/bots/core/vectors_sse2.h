/* The loops of vectors.h with SSE2, which every x86-64 processor has. */

#include <emmintrin.h>

#define NAME_sse2 "SSE2"
#define SSE2 static __attribute__((noinline, unused))
#define LOAD_8(row, part) _mm_loadu_si128((const __m128i *)(row) + (part))
#define STORE_8(row, part, value) _mm_storeu_si128((__m128i *)(row) + (part), value)

SSE2 int activate_sse2(short *target, const short *start, const short *weights, const int *rows, int count)
{
    __m128i sums[WIDTH / 8], gaps = _mm_setzero_si128();
    EACH_PART(8) sums[part] = LOAD_8(start, part);
    for (int index = 0; index < count; index++)
        EACH_PART(8) sums[part] = _mm_add_epi16(sums[part], LOAD_8(ROW(weights, rows[index]), part));
    EACH_PART(8) {
        sums[part] = _mm_min_epi16(_mm_max_epi16(sums[part], _mm_setzero_si128()), _mm_set1_epi16(CEILING));
        STORE_8(target, part, sums[part]);
    }
    EACH_PART(16) gaps = _mm_add_epi16(gaps, _mm_sub_epi16(sums[part], sums[WIDTH / 16 + part]));
    __m128i total = _mm_madd_epi16(gaps, _mm_set1_epi16(1));
    total = _mm_add_epi32(total, _mm_unpackhi_epi64(total, total));
    return _mm_cvtsi128_si32(total) + _mm_cvtsi128_si32(_mm_srli_epi64(total, 32));
}

SSE2 void mix_sse2(short *target, const short *start, const short *matrix, const short *source)
{
    __m128i sums[WIDTH / 8];
    unsigned long long active = 0;
    EACH_PART(16) {
        __m128i bytes = _mm_packs_epi16(LOAD_8(source, 2 * part), LOAD_8(source, 2 * part + 1));
        active |= (unsigned long long)_mm_movemask_epi8(_mm_cmpgt_epi8(bytes, _mm_setzero_si128())) << 16 * part;
    }
    EACH_PART(8) sums[part] = LOAD_8(start, part);
    for (; active; active &= active - 1) {
        size_t index = (size_t)__builtin_ctzll(active);
        const short *row = ROW(matrix, index);
        __m128i input = _mm_set1_epi16((short)(source[index] * 4));
        EACH_PART(8) sums[part] = _mm_add_epi16(sums[part], _mm_mulhi_epi16(input, LOAD_8(row, part)));
    }
    EACH_PART(8) STORE_8(target, part, sums[part]);
}

SSE2 float dot_sse2(const float *first, const float *second)
{
    __m128 low = _mm_setzero_ps(), high = _mm_setzero_ps();
    for (size_t unit = 0; unit < WIDTH; unit += STRANDS) {
        low += _mm_loadu_ps(first + unit) * _mm_loadu_ps(second + unit);
        high += _mm_loadu_ps(first + unit + 4) * _mm_loadu_ps(second + unit + 4);
    }
    __m128 total = low + high;
    total += _mm_movehl_ps(total, total);
    return total[0] + total[1];
}

SSE2 void add_scaled_sse2(float *exact, short *weights, const float *gradients, float step)
{
    EACH_PART(8) {
        __m128i rounded[2];
        for (size_t half = 0; half < 2; half++) {
            size_t unit = 8 * part + 4 * half;
            __m128 moved = _mm_loadu_ps(exact + unit) + _mm_set1_ps(step) * _mm_loadu_ps(gradients + unit);
            _mm_storeu_ps(exact + unit, moved);
            rounded[half] = _mm_cvttps_epi32(_mm_min_ps(moved, _mm_set1_ps(HEAVIEST_WEIGHT)));
        }
        STORE_8(weights, part, _mm_packs_epi32(rounded[0], rounded[1]));
    }
}
