"""The cavallo: a rider on a stepping horse."""

from .figure import bobbed_hair, fist, ground, head, held_sign, moustache
from .palette import GOLD, INK, PAPER
from .suits import Suit
from .svg import disc, dot, line, outlined, patch, place, shaded, shape, tube

HOOF = "#494456"
HORSE_OUTLINE = (
    "M72 184C60 190 52 200 47 213L25 254C20 264 26 275 36 276C45 277 51 271 55 263C68 261 79 253 83 240"
    "C86 260 76 282 70 302C64 322 70 342 83 354L88 398Q84 405 88 413L89 438Q86 444 85 451H102Q104 444 100 437"
    "L101 412Q105 404 102 396L113 360C132 366 158 364 174 354C178 370 188 382 196 394L196 437Q192 444 191 451"
    "H208Q211 444 207 436L211 406Q218 397 213 388C210 374 218 360 226 344C240 318 234 286 204 280"
    "C184 277 170 286 150 284C138 282 132 272 128 256C120 214 104 186 72 184Z"
)


def knight(suit: Suit) -> str:
    return ground(suit) + horse(suit) + harness(suit) + rider(suit) + held_sign(suit, 240, 188)


def horse(suit: Suit) -> str:
    mane = (
        "M70 184C84 168 106 172 114 186L108 187C124 192 132 206 132 218L127 215C138 226 141 242 139 254"
        "L134 250L140 280C118 270 116 250 108 228C102 208 90 194 70 192Z"
    )
    return "".join(
        [
            shape(
                "M220 290C250 266 278 290 268 316C265 326 270 332 279 334C254 344 238 330 240 312Q239 300 228 306Z",
                suit.horse_mane,
            ),
            shape("M80 316L40 344Q32 351 36 360L50 394L63 388L52 362L94 352Z", suit.horse_shade),
            shape("M49 392L63 386L72 398L56 407Z", HOOF),
            shape(
                "M152 350C154 368 162 382 168 394L158 437L152 451H169L170 438L181 407Q188 399 185 390L192 350Z",
                suit.horse_shade,
            ),
            shape("M60 196Q52 180 57 167Q69 174 71 188Z", suit.horse_shade),
            shaded(
                HORSE_OUTLINE,
                suit.horse_coat,
                patch("M83 240C86 250 83 262 80 272C94 260 97 240 90 224Z", suit.horse_shade),
                patch("M113 360C132 366 158 364 174 354L172 336Q140 354 114 340Z", suit.horse_shade),
                patch(
                    "M222 290C238 308 234 328 226 344C218 360 210 374 213 388L204 384C200 356 232 330 222 290Z",
                    suit.horse_shade,
                ),
                patch("M31 243L25 254C20 264 26 275 36 276C45 277 51 271 55 263Q48 246 31 243Z", suit.horse_shade),
            ),
            line("M83 240Q86 230 81 222M113 360Q117 346 114 334M174 354Q170 342 174 330M32 269L43 263"),
            shape(mane, suit.horse_mane),
            shape("M72 195Q69 178 78 166Q87 180 83 196", suit.horse_coat),
            shape("M72 185C56 184 46 196 45 209Q62 206 72 185Z", suit.horse_mane),
            dot(60, 216, 3.8, INK),
            dot(31, 258, 2.3, INK),
            *(place(shape("M1 0H18L19 11H-4Z", HOOF), x=x, y=450) for x in (84, 151, 190)),
        ]
    )


def harness(suit: Suit) -> str:
    cloth = "M126 274Q160 286 200 276C206 296 206 320 201 340Q162 350 124 340C120 318 120 296 126 274Z"
    return "".join(
        [
            line("M79 204L72 232L51 260M36 237L55 259", suit.tones.dark, 4.5),
            tube("M70 306Q94 322 124 308", suit.tones.main, 7),
            disc(91, 321, 7, GOLD.main),
            shaded(
                cloth,
                suit.trim.main,
                patch("M134 277Q160 286 192 278Q198 306 194 332Q162 340 131 332Q127 304 134 277Z", suit.tones.dark),
            ),
            line("M50 260C76 290 110 280 126 246", INK, 2.6),
            disc(51, 260, 4, GOLD.main),
        ]
    )


def rider(suit: Suit) -> str:
    portrait = bobbed_hair(suit.hair) + head() + outlined(moustache(suit.hair), width=1.2) + helmet(suit)
    return "".join(
        [
            shape("M184 166C200 200 218 240 232 268Q208 282 184 270Z", suit.trim.dark),
            shape("M186 166L210 206L226 192L238 203L215 228Q207 234 201 226L178 192Z", suit.tones.dark),
            shape("M222 193L230 187L242 201L235 208Z", PAPER),
            shape("M150 258L128 296Q124 306 130 316L134 326L155 322L151 306C170 298 186 286 186 262Z", PAPER),
            shape("M132 322H155L156 358L158 374H122Q122 367 140 360Z", HOOF),
            shape("M127 316L156 311L158 324L131 329Z", suit.trim.main),
            shaded(
                "M153 150L134 160C130 190 138 216 142 238L135 268Q164 284 194 270"
                "L185 238C190 216 196 190 192 160L173 150Z",
                suit.tones.main,
                patch(
                    "M182 155L192 160C196 190 190 216 185 238L194 270L180 275L175 238Q186 196 182 155Z", suit.tones.dark
                ),
            ),
            shape("M178 153L191 160L148 236L140 222Z", suit.trim.main),
            shape("M141 233H186L188 244H140Z", suit.tones.dark),
            shape("M130 168L119 210Q118 218 121 224L122 240H138L137 214L148 182Z", suit.tones.dark),
            shape("M148 156C128 152 118 170 121 186Q136 194 150 182Z", suit.trim.main),
            fist(129, 246),
            place(portrait, x=161, y=118),
            shape("M146 149Q163 157 180 149L183 158Q163 170 143 158Z", PAPER),
        ]
    )


def helmet(suit: Suit) -> str:
    return "".join(
        [
            shape(
                "M4 -48C4 -84 -44 -90 -62 -54C-56 -58 -50 -58 -47 -56C-52 -50 -54 -44 -53 -36C-42 -56 -20 -60 -6 -44Z",
                suit.tones.main,
            ),
            line("M-2 -54C-10 -74 -34 -74 -46 -64", suit.tones.light, 3),
            shaded(
                "M-25 -20C-26 -40 -12 -48 0 -53C12 -48 26 -40 25 -20Z",
                "#e3e8f0",
                patch("M0 -53C12 -48 26 -40 25 -20H8Q10 -38 0 -53Z", "#a9b3c6"),
            ),
            shape("M-38 -24Q0 -22 38 -24Q32 -13 22 -14Q0 -19 -22 -14Q-32 -13 -38 -24Z", GOLD.main),
        ]
    )
