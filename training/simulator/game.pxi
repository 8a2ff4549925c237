# A game in play: engine.rules. The unseen cards lie in one shuffled pack, and each card that is
# turned or dealt comes off it. Two lines from one position therefore meet the same cards.

cdef struct Game:
    int suits, deals_left, runs_done, actions
    bint onto_empty
    uint8_t hidden[COLUMNS]
    uint8_t sizes[COLUMNS]
    uint8_t faces[COLUMNS][CARDS]
    uint8_t pack[CARDS]
    int unseen
    double mess_at_last_deal


cdef void start_game(Game* game, int suits, uint64_t* random) noexcept nogil:
    cdef int card, place
    memset(game, 0, sizeof(Game))
    game.suits, game.deals_left, game.unseen = suits, DEALS, CARDS
    for card in range(CARDS):
        game.pack[card] = (card // KING % suits) << SUIT_SHIFT | card % KING + ACE
    shuffle(game.pack, CARDS, random)
    for place in range(COLUMNS):
        game.hidden[place] = 5 + (place < 4)
    settle(game)


cdef Game game_of(observation, bytes pack=b""):
    """The last card of the pack comes first."""
    cdef Game game
    memset(&game, 0, sizeof(Game))
    game.suits, game.deals_left = observation.suits, observation.deals_left
    game.runs_done, game.onto_empty = observation.runs_done, observation.deal_onto_empty
    for place, (hidden, faces) in enumerate(observation.table):
        game.hidden[place], game.sizes[place] = hidden, len(faces)
        for depth, face in enumerate(faces):
            game.faces[place][depth] = face
    game.unseen = len(pack)
    for depth, face in enumerate(pack):
        game.pack[depth] = face
    return game


cdef void look_at(Game* game, Piles piles, View* view) noexcept nogil:
    cdef int place, depth
    piles.clear()
    view.suits, view.deals_left = game.suits, game.deals_left
    view.runs_done, view.onto_empty = game.runs_done, game.onto_empty
    for place in range(COLUMNS):
        view.piles[place] = piles.faceless(game.hidden[place])
        for depth in range(game.sizes[place]):
            view.piles[place] = piles.stacked(view.piles[place], game.faces[place][depth])


cdef inline void lay(Game* game, int place, int face) noexcept nogil:
    game.faces[place][game.sizes[place]] = face
    game.sizes[place] += 1


cdef inline int draw(Game* game) noexcept nogil:
    game.unseen -= 1
    return game.pack[game.unseen]


cdef int run_length(Game* game, int place) noexcept nogil:
    cdef uint8_t* faces = game.faces[place]
    cdef int size = game.sizes[place], length = min(1, size)
    while length < size and faces[size - length - 1] == faces[size - length] + 1:
        length += 1
    return length


cdef bint settle(Game* game) noexcept nogil:
    """Send completed runs away, and turn up what is left uncovered. Says whether any card was."""
    cdef int place
    cdef bint turned = False
    for place in range(COLUMNS):
        if game.sizes[place] >= KING and run_length(game, place) == KING:
            game.sizes[place] -= KING
            game.runs_done += 1
        if game.hidden[place] and not game.sizes[place]:
            game.hidden[place] -= 1
            lay(game, place, draw(game))
            turned = True
    return turned


cdef bint move(Game* game, int source, int target, int size) noexcept nogil:
    cdef int depth
    game.sizes[source] -= size
    game.actions += 1
    for depth in range(size):
        lay(game, target, game.faces[source][game.sizes[source] + depth])
    return settle(game)


cdef void deal(Game* game) noexcept nogil:
    cdef int place
    game.mess_at_last_deal = mess(game)
    game.deals_left -= 1
    game.actions += 1
    for place in range(COLUMNS):
        lay(game, place, draw(game))
    settle(game)


cdef bint follow(Game* game, Node* node) noexcept nogil:
    """Play the path to a node as engine.coach.search.lines spells it, but stop at a turned card."""
    if not node.parent:
        return False
    if follow(game, node.parent):
        return True
    cdef Step step = node.step
    cdef int gaps[COLUMNS]
    cdef int lengths[COLUMNS]
    cdef int place, parked = 0, size = step.size
    for place in range(COLUMNS):
        if parked < step.moves // 2 and not game.sizes[place] and place != step.target:
            gaps[parked], lengths[parked] = place, run_length(game, step.source)
            move(game, step.source, place, lengths[parked])
            size, parked = size - lengths[parked], parked + 1
    if step.size_back:
        if move(game, step.target, step.source, step.size_back):
            return True
    elif move(game, step.source, step.target, size):
        return True
    for place in range(parked - 1, -1, -1):
        if move(game, gaps[place], step.target, lengths[place]):
            return True
    return False


cdef void play_plan(Game* game, Node* reveal) noexcept nogil:
    if not follow(game, reveal) and game.deals_left:
        deal(game)


cdef void turn_every_card(Game* game) noexcept nogil:
    """Make a table such as a player may type in, with nothing hidden."""
    cdef int place, depth, hidden
    for place in range(COLUMNS):
        hidden = game.hidden[place]
        for depth in range(game.sizes[place] - 1, -1, -1):
            game.faces[place][depth + hidden] = game.faces[place][depth]
        for depth in range(hidden):
            game.faces[place][depth] = draw(game)
        game.sizes[place] += hidden
        game.hidden[place] = 0
    settle(game)


cdef bint has_covered_run(Game* game) noexcept nogil:
    cdef int place, depth, length
    for place in range(COLUMNS):
        length = 1
        for depth in range(1, game.sizes[place]):
            length = 1 + length * (game.faces[place][depth - 1] == game.faces[place][depth] + 1)
            if length == KING:
                return True
    return False


def covers_a_run(observation):
    cdef Game game = game_of(observation)
    return has_covered_run(&game)


cdef double mess(Game* game) noexcept nogil:
    """From 0 to 1: how much is left to do, counting a hidden card as two runs to be moved."""
    cdef int place, depth, work = 0
    for place in range(COLUMNS):
        work += 2 * game.hidden[place]
        for depth in range(1, game.sizes[place]):
            work += game.faces[place][depth - 1] != game.faces[place][depth] + 1
    return min(1.0, work / <double>CARDS)
