"""The core's named numbers and a move's bit layout are in codes.pxd. Python reaches the layout through these two."""


def pack_move(int card, int signal):
    return move_of(card, signal)


def unpack_move(int move):
    return card_of(move), signal_of(move)
