# Columns as a player sees them: engine.coach.observation, column_ends and search.piles.

cdef enum:
    GAP = 0
    TURNING = KING + 1
    MOST_PILES = 1 << 21
    UNSCORED = -WIN

cdef extern from *:
    const uint64_t GAPS "0xFULL"
    const uint64_t TURNS "(0xFULL << 56)"
    const uint64_t RUN_COMPLETED "(1ULL << 60)"
    const uint64_t PROGRESS "(0xFFULL << 56)"


cdef struct Pile:
    # A face on the pile `under`. Each is made once, so two that are equal are the same.
    Pile* under
    Pile* base  # What the last run lies on.
    Pile* first_over
    Pile* next_beside
    uint64_t key, core
    int worth
    int order  # The careless player's score.
    uint8_t face  # 0 if none is face up.
    uint8_t end
    uint8_t hidden
    uint8_t size  # Face-up cards.
    uint8_t run
    uint8_t sequence


cdef struct View:
    int suits, deals_left, runs_done
    bint onto_empty
    Pile* piles[COLUMNS]


@cython.final
cdef class Piles:
    cdef Pile* pool
    cdef int count
    cdef Pile* bare[CARDS]

    def __cinit__(self):
        self.pool = <Pile*>calloc(MOST_PILES, sizeof(Pile))

    def __dealloc__(self):
        free(self.pool)

    cdef void clear(self) noexcept nogil:
        self.count = 0
        memset(self.bare, 0, sizeof(self.bare))

    cdef inline Pile* new(self, int hidden) noexcept nogil:
        require(self.count < MOST_PILES)
        cdef Pile* pile = &self.pool[self.count]
        self.count += 1
        memset(pile, 0, sizeof(Pile))
        pile.key, pile.worth, pile.hidden = mixed(self.count), UNSCORED, hidden
        return pile

    cdef Pile* faceless(self, int hidden) noexcept nogil:
        if not self.bare[hidden]:
            self.bare[hidden] = self.new(hidden)
            self.bare[hidden].core = self.bare[hidden].key if hidden else 0
            self.bare[hidden].end = TURNING if hidden else GAP
        return self.bare[hidden]

    cdef inline Pile* stacked(self, Pile* under, int face) noexcept nogil:
        cdef Pile* pile = under.first_over
        while pile and pile.face != face:
            pile = pile.next_beside
        if pile:
            return pile
        cdef bint in_suit = under.face == face + 1
        cdef bint in_order = under.face & RANK_MASK == (face & RANK_MASK) + 1
        pile = self.new(under.hidden)
        pile.under, pile.next_beside, under.first_over = under, under.first_over, pile
        pile.face, pile.end, pile.size = face, face & RANK_MASK, under.size + 1
        pile.base = under.base if in_suit else under
        pile.run = 1 + in_suit * under.run
        pile.sequence = 1 + in_order * under.sequence
        if in_order or not (under.size or under.hidden):
            pile.core = under.core
        else:
            pile.core = pile.key
        pile.order = under.order + 5 * in_suit + in_order
        return pile

    cdef inline Pile* landed(self, Pile* target, Pile* source, int size) noexcept nogil:
        """`target` under the last cards of `source`, less any run that they complete."""
        cdef uint8_t faces[KING]
        cdef int depth
        for depth in range(size):
            faces[depth], source = source.face, source.under
        for depth in range(size - 1, -1, -1):
            target = self.stacked(target, faces[depth])
        return target.base if target.run == KING else target


cdef inline Pile* without(Pile* pile, int size) noexcept nogil:
    if size == pile.run:
        return pile.base
    for _ in range(size):
        pile = pile.under
    return pile


cdef inline int first_of(Pile* pile) noexcept nogil:
    """The face that heads the last run."""
    return pile.face + pile.run - 1


cdef inline uint64_t end_count(Pile* pile) noexcept nogil:
    return 1ULL << 4 * pile.end


cdef inline int count_turning(uint64_t ends) noexcept nogil:
    return (ends & TURNS) >> 4 * TURNING


cdef inline uint64_t ranks_on_top(uint64_t ends) noexcept nogil:
    """Bit `4 * rank` is set for each rank that a card could land on."""
    ends |= ends >> 1
    return (ends | ends >> 2) & 0x11111111111100ULL


cdef int count_hidden(Pile** piles) noexcept nogil:
    cdef int place, hidden = 0
    for place in range(COLUMNS):
        hidden += piles[place].hidden
    return hidden


cdef int gap_to_fill(Pile** piles) noexcept nogil:
    """The first empty column that blocks a deal, or -1."""
    cdef int place, cards = 0, gap = -1
    for place in range(COLUMNS - 1, -1, -1):
        cards += piles[place].hidden + piles[place].size
        if piles[place].end == GAP:
            gap = place
    return gap if cards >= COLUMNS else -1
