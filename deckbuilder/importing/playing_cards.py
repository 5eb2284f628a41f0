"""The game's own playing cards, which have a 'CardID' below 100 and no sheet."""

_HIGH = ("King", "Queen", "Jack", "Ace", "10")
_MIDDLE = ("9", "8", "7", "6", "5")
_STARTS = {"Clubs": 0, "Diamonds": 5, "Hearts": 30, "Spades": 35}
_LOW = ((rank, suit) for suit in _STARTS for rank in ("4", "3", "2"))

# From 7 to Ace these follow a public mod that names its cards. The lower ranks fill the numbers that are left.
RANKS_AND_SUITS = {
    start + offset + index: (rank, suit)
    for suit, start in _STARTS.items()
    for offset, ranks in ((0, _HIGH), (10, _MIDDLE))
    for index, rank in enumerate(ranks)
} | dict(zip((*range(20, 30), 50, 51), _LOW, strict=True))
UNVERIFIED = frozenset(number for number, (rank, _) in RANKS_AND_SUITS.items() if rank in tuple("23456"))
