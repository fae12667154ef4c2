/* The loops of vectors.h for x86-64 processors with AVX2, and the check for it as the program runs. */

#include <cpuid.h>
#include <immintrin.h>

#define NAME_avx2 "AVX2"
#define AVX2 static __attribute__((target("avx2"), unused))
#define LOAD_16(row, part) _mm256_loadu_si256((const __m256i *)(row) + (part))
#define STORE_16(row, part, value) _mm256_storeu_si256((__m256i *)(row) + (part), value)
/* Packing interleaves the halves of two vectors, and this permutation puts them back in order. */
#define UNWEAVE(packed) _mm256_permute4x64_epi64(packed, 0xD8)
/* The bits of XCR0 by which the system promises to save the wide registers. */
#define SAVES_XMM_AND_YMM 6

/* __builtin_cpu_supports needs GCC's runtime library, and without it always says no. */
static __attribute__((noinline, cold)) int ask_for_avx2(void)
{
    unsigned eax, ebx, ecx, edx;
    if (!__get_cpuid(1, &eax, &ebx, &ecx, &edx) || !(ecx & bit_OSXSAVE) || !(ecx & bit_AVX))
        return 0;
    __asm__ volatile("xgetbv" : "=a"(eax), "=d"(edx) : "c"(0));
    if ((eax & SAVES_XMM_AND_YMM) != SAVES_XMM_AND_YMM)
        return 0;
    return __get_cpuid_count(7, 0, &eax, &ebx, &ecx, &edx) && (ebx & bit_AVX2);
}

static inline int has_avx2(void)
{
    static int remembered = -1;
    int answer = __atomic_load_n(&remembered, __ATOMIC_RELAXED);
    if (answer < 0)
        __atomic_store_n(&remembered, answer = ask_for_avx2(), __ATOMIC_RELAXED);
    return answer;
}

AVX2 int activate_avx2(short *target, const short *start, const short *weights, const int *rows, int count)
{
    __m256i sums[WIDTH / 16];
    EACH_PART(16) sums[part] = LOAD_16(start, part);
    for (int index = 0; index < count; index++)
        EACH_PART(16) sums[part] = _mm256_add_epi16(sums[part], LOAD_16(ROW(weights, rows[index]), part));
    EACH_PART(16) {
        sums[part] = _mm256_min_epi16(_mm256_max_epi16(sums[part], _mm256_setzero_si256()), _mm256_set1_epi16(CEILING));
        STORE_16(target, part, sums[part]);
    }
    __m256i gaps = _mm256_sub_epi16(_mm256_add_epi16(sums[0], sums[1]), _mm256_add_epi16(sums[2], sums[3]));
    __m256i pairs = _mm256_madd_epi16(gaps, _mm256_set1_epi16(1));
    __m128i total = _mm_add_epi32(_mm256_castsi256_si128(pairs), _mm256_extracti128_si256(pairs, 1));
    total = _mm_add_epi32(total, _mm_unpackhi_epi64(total, total));
    return _mm_cvtsi128_si32(total) + _mm_extract_epi32(total, 1);
}

AVX2 void mix_avx2(short *target, const short *start, const short *matrix, const short *source)
{
    __m256i sums[WIDTH / 16];
    unsigned long long active = 0;
    EACH_PART(32) {
        __m256i bytes = UNWEAVE(_mm256_packs_epi16(LOAD_16(source, 2 * part), LOAD_16(source, 2 * part + 1)));
        unsigned positive = (unsigned)_mm256_movemask_epi8(_mm256_cmpgt_epi8(bytes, _mm256_setzero_si256()));
        active |= (unsigned long long)positive << 32 * part;
    }
    EACH_PART(16) sums[part] = LOAD_16(start, part);
    for (; active; active &= active - 1) {
        size_t index = (size_t)__builtin_ctzll(active);
        const short *row = ROW(matrix, index);
        __m256i input = _mm256_set1_epi16((short)(source[index] * 4));
        EACH_PART(16) sums[part] = _mm256_add_epi16(sums[part], _mm256_mulhi_epi16(input, LOAD_16(row, part)));
    }
    EACH_PART(16) STORE_16(target, part, sums[part]);
}

AVX2 float dot_avx2(const float *first, const float *second)
{
    __m256 sums = _mm256_setzero_ps();
    EACH_PART(STRANDS) sums += _mm256_loadu_ps(first + STRANDS * part) * _mm256_loadu_ps(second + STRANDS * part);
    __m128 total = _mm256_castps256_ps128(sums) + _mm256_extractf128_ps(sums, 1);
    total += _mm_movehl_ps(total, total);
    return total[0] + total[1];
}

AVX2 void add_scaled_avx2(float *exact, short *weights, const float *gradients, float step)
{
    EACH_PART(16) {
        __m256i rounded[2];
        for (size_t half = 0; half < 2; half++) {
            size_t unit = 16 * part + 8 * half;
            __m256 moved = _mm256_loadu_ps(exact + unit) + _mm256_set1_ps(step) * _mm256_loadu_ps(gradients + unit);
            _mm256_storeu_ps(exact + unit, moved);
            rounded[half] = _mm256_cvttps_epi32(_mm256_min_ps(moved, _mm256_set1_ps(HEAVIEST_WEIGHT)));
        }
        STORE_16(weights, part, UNWEAVE(_mm256_packs_epi32(rounded[0], rounded[1])));
    }
}
