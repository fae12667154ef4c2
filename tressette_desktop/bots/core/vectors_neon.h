/* The loops of vectors.h with NEON, which every ARM64 processor has. */

#include <arm_neon.h>

#define NAME_neon "NEON"
#define NEON static __attribute__((unused))
#define LOAD_8(row, part) vld1q_s16((row) + 8 * (part))
#define STORE_8(row, part, value) vst1q_s16((row) + 8 * (part), value)

NEON int activate_neon(short *target, const short *start, const short *weights, const int *rows, int count)
{
    int16x8_t sums[WIDTH / 8], gaps = vdupq_n_s16(0);
    EACH_PART(8) sums[part] = LOAD_8(start, part);
    for (int index = 0; index < count; index++)
        EACH_PART(8) sums[part] = vaddq_s16(sums[part], LOAD_8(ROW(weights, rows[index]), part));
    EACH_PART(8) {
        sums[part] = vminq_s16(vmaxq_s16(sums[part], vdupq_n_s16(0)), vdupq_n_s16(CEILING));
        STORE_8(target, part, sums[part]);
    }
    EACH_PART(16) gaps = vaddq_s16(gaps, vsubq_s16(sums[part], sums[WIDTH / 16 + part]));
    return vaddlvq_s16(gaps);
}

NEON void mix_neon(short *target, const short *start, const short *matrix, const short *source)
{
    static const uint16_t lane_bits[8] = {1, 2, 4, 8, 16, 32, 64, 128};
    int16x8_t sums[WIDTH / 8];
    unsigned long long active = 0;
    EACH_PART(8) {
        uint16x8_t positive = vandq_u16(vcgtzq_s16(LOAD_8(source, part)), vld1q_u16(lane_bits));
        active |= (unsigned long long)vaddvq_u16(positive) << 8 * part;
    }
    EACH_PART(8) sums[part] = LOAD_8(start, part);
    for (; active; active &= active - 1) {
        size_t index = (size_t)__builtin_ctzll(active);
        const short *row = ROW(matrix, index);
        /* This multiplication doubles its product, so the input is doubled once where x86 doubles it twice. */
        int16x8_t input = vdupq_n_s16((short)(source[index] * 2));
        EACH_PART(8) sums[part] = vaddq_s16(sums[part], vqdmulhq_s16(input, LOAD_8(row, part)));
    }
    EACH_PART(8) STORE_8(target, part, sums[part]);
}

NEON float dot_neon(const float *first, const float *second)
{
    float32x4_t low = vdupq_n_f32(0), high = vdupq_n_f32(0);
    for (size_t unit = 0; unit < WIDTH; unit += STRANDS) {
        low += vld1q_f32(first + unit) * vld1q_f32(second + unit);
        high += vld1q_f32(first + unit + 4) * vld1q_f32(second + unit + 4);
    }
    float32x4_t total = low + high;
    return vaddv_f32(vget_low_f32(total) + vget_high_f32(total));
}

NEON void add_scaled_neon(float *exact, short *weights, const float *gradients, float step)
{
    EACH_PART(8) {
        int16x4_t rounded[2];
        for (size_t half = 0; half < 2; half++) {
            size_t unit = 8 * part + 4 * half;
            float32x4_t moved = vld1q_f32(exact + unit) + vdupq_n_f32(step) * vld1q_f32(gradients + unit);
            vst1q_f32(exact + unit, moved);
            rounded[half] = vqmovn_s32(vcvtq_s32_f32(moved));
        }
        STORE_8(weights, part, vcombine_s16(rounded[0], rounded[1]));
    }
}
