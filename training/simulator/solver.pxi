# One attempt of the solver: engine.solver.beam.search, levels, moves, shortlist and deal_step.

cdef enum:
    MOST_POSITIONS = 1 << 17
    SEEN_LIMIT = 18_000


@cython.final
cdef class Solver:
    cdef ColumnFactory factory
    cdef Heap heap
    cdef Index seen, revisits, chosen, listed
    cdef Position roots[MOST_POSITIONS]
    cdef Position level[MOST_POSITIONS]
    cdef Position successors[MOST_POSITIONS]
    cdef Position shortlist[MOST_POSITIONS]
    cdef int root_count, level_count, successor_count, shortlist_count, seen_count, width
    cdef int examined
    cdef bint combines

    def __cinit__(self):
        self.factory, self.heap = ColumnFactory(), Heap()
        self.seen, self.revisits, self.chosen, self.listed = Index(), Index(), Index(), Index()

    def attempt(self, columns, bytes stock, config, int width):
        """The length of the win or None, and how many positions were examined.

        Each column is its number of hidden cards, and the codes of all its cards.
        """
        cdef const uint8_t* cards = stock
        cdef int row, won, rows = len(stock) // COLUMNS
        cdef int patience = config.patience, listed = config.shortlist_factor * width
        self.factory.start(config.weights._asdict())
        self.width, self.combines, self.root_count = width, config.combines, 1
        self.roots[0].depth = self.examined = 0
        for place, (hidden, codes) in enumerate(columns):
            self.roots[0].columns[place] = self.factory.empty
            for depth, code in enumerate(codes):
                self.roots[0].columns[place] = self.factory.stack(
                    self.roots[0].columns[place], code, 1, 0 < depth <= hidden
                )
        with nogil:
            for row in range(rows):
                self.descend(patience)
                self.deal(cards + COLUMNS * row, listed)
            won = self.descend(2 * patience)
        return won if won >= 0 else None, self.examined

    cdef int descend(self, int patience) noexcept nogil:
        """The length of a win, or -1."""
        cdef int number, depth = WIN, best = WIN, stalled = 0, waiting = self.root_count
        self.forget()
        self.listed.clear(MOST_POSITIONS // 2 - 1)
        self.level_count = self.shortlist_count = 0
        for number in range(self.root_count):
            depth = min(depth, self.roots[number].depth)
        while True:
            for number in range(self.root_count - 1, -1, -1):
                if self.roots[number].depth == depth:
                    self.factory.measure(&self.roots[number])
                    self.admit(&self.roots[number])
                    waiting -= 1
            stalled += 1
            for number in range(self.level_count):
                self.offer(self.level[number])
                if not self.level[number].key:
                    return self.level[number].depth
                if self.level[number].score < best:
                    best, stalled = self.level[number].score, 0
            if not waiting and (stalled >= patience or not self.level_count):
                return -1
            self.next_level()
            depth += 1

    cdef void forget(self) noexcept nogil:
        self.seen.clear(2 * SEEN_LIMIT)
        self.revisits.clear(2 * SEEN_LIMIT)
        self.seen_count = 0

    cdef inline void admit(self, Position* position) noexcept nogil:
        self.seen.put(position.key, 0)
        self.level[self.level_count] = position[0]
        self.seen_count, self.level_count = self.seen_count + 1, self.level_count + 1

    cdef inline void offer(self, Position position) noexcept nogil:
        cdef uint64_t core = position.core if position.core else position.key
        cdef int known = self.listed.get(core)
        position.score += position.depth * self.factory.weights.action
        if known < 0 and self.shortlist_count < MOST_POSITIONS // 2:
            self.listed.put(core, self.shortlist_count)
            self.shortlist[self.shortlist_count] = position
            self.shortlist_count += 1
        elif known >= 0 and position.score < self.shortlist[known].score:
            self.shortlist[known] = position

    cdef void next_level(self) noexcept nogil:
        cdef Position* position
        cdef uint64_t core
        cdef int number
        self.successor_count = self.heap.size = 0
        self.examined += self.level_count
        for number in range(self.level_count):
            self.expand(&self.level[number])
        if self.seen_count > SEEN_LIMIT:
            self.forget()
        self.heap.arrange()
        self.chosen.clear(self.width)
        self.level_count = 0
        while self.heap.size and self.level_count < self.width:
            position = &self.successors[self.heap.pop()]
            core = position.core if position.core else position.key
            if self.chosen.get(core) < 0:
                self.chosen.put(core, 0)
                self.revisits.put(core, max(0, self.revisits.get(core)) + 1)
                self.admit(position)

    cdef void expand(self, Position* position) noexcept nogil:
        cdef int ending_in[KING + 2]
        cdef int shuffles[COLUMNS]
        cdef int source, target, gap
        cdef Linked* column
        cdef Linked* other
        cdef Position then
        memset(ending_in, 0, sizeof(ending_in))
        for source in range(COLUMNS):
            ending_in[position.columns[source].rank] |= 1 << source
        gap = ending_in[GAP] & -ending_in[GAP]
        for source in range(COLUMNS):
            column, shuffles[source] = position.columns[source], 0
            if not column.size:
                continue
            for target in range(COLUMNS if self.combines and column.in_sequence else 0):
                shuffles[source] |= (position.columns[target].end != column.head + 1) << target
            shuffles[source] &= ending_in[column.rank + column.size]
            self.try_run(position, source, ending_in[column.rank + column.size] ^ shuffles[source], gap)
            for target in range(COLUMNS if column.size > 1 else 0):
                other = position.columns[target]
                if column.end < other.end <= column.head < other.head:
                    self.try_moves(position, source, 1 << target, other.end - column.end)
        for source in range(COLUMNS):
            column = position.columns[source]
            for target in range(COLUMNS if shuffles[source] else 0):
                if shuffles[source] >> target & 1:
                    then = position[0]
                    self.play(&then, source, target, column.size)
                    self.try_run(&then, source, ending_in[column.below.rank + column.below.size], gap)
        for source in range(COLUMNS if self.combines else 0):
            column = position.columns[source]
            if column.in_sequence and (gap or ending_in[column.rank + column.size]):
                self.try_swaps(position, source, lowest_bit(gap or ending_in[column.rank + column.size]))

    cdef inline void try_run(self, Position* position, int source, int targets, int gap) noexcept nogil:
        cdef Linked* column = position.columns[source]
        self.try_moves(position, source, targets, column.size)
        if column.below.size:
            self.try_moves(position, source, gap, column.size)

    cdef void try_swaps(self, Position* position, int source, int spare) noexcept nogil:
        cdef Linked* column = position.columns[source]
        cdef Linked* other
        cdef Position then
        cdef int target, size, under
        for target in range(COLUMNS if position.columns[spare].end != column.head + 1 else 0):
            other = position.columns[target]
            size = column.rank + column.size - other.rank
            if 0 < size < other.size + other.in_sequence and target != source:
                under = other.end + size if size < other.size else other.below.end
                if under == column.head + 1 or column.below.end == other.end + size:
                    then = position[0]
                    self.play(&then, source, spare, column.size)
                    self.play(&then, target, source, size)
                    self.try_moves(&then, spare, 1 << target, column.size)

    cdef inline void play(self, Position* position, int source, int target, int size) noexcept nogil:
        cdef Linked* column = position.columns[source]
        position.columns[source] = self.factory.without(column, size)
        position.columns[target] = self.factory.stack(
            position.columns[target], column.end + size - 1, size, False
        )
        position.depth += 1

    cdef inline void try_moves(
        self, Position* position, int source, int targets, int size
    ) noexcept nogil:
        cdef Position* after
        cdef int target, revisits
        while targets:
            target, targets = lowest_bit(targets), targets & (targets - 1)
            after = &self.successors[self.successor_count]
            after[0] = position[0]
            self.play(after, source, target, size)
            self.factory.measure(after)
            if self.seen.get(after.key) < 0:
                revisits = max(0, self.revisits.get(after.core))
                self.heap.append(
                    -after.score - revisits * self.factory.weights.revisit, self.successor_count
                )
                self.successor_count += 1

    cdef void deal(self, const uint8_t* row, int listed) noexcept nogil:
        """Make the roots: the best positions that dealing onto the shortlist gives."""
        cdef Position* position
        cdef int number, place, cost
        self.heap.size = 0
        for number in range(self.shortlist_count):
            self.heap.append(-self.shortlist[number].score, number)
        self.heap.arrange()
        listed = min(listed, self.heap.size)
        for number in range(listed):
            self.successors[number] = self.shortlist[self.heap.pop()]
        self.heap.size = 0
        for number in range(listed):
            position = &self.successors[number]
            for place in range(COLUMNS):
                if not position.columns[place].size:
                    self.fill(position, place, row)
            for place in range(COLUMNS):
                position.columns[place] = self.dealt(position.columns[place], row[place])
            position.depth += 1
            cost = self.factory.measure(position) + position.depth * self.factory.weights.action
            self.heap.push(-cost, number)
        self.examined += 3 * listed
        self.root_count = min(self.width, listed)
        for number in range(self.root_count):
            self.roots[number] = self.successors[self.heap.pop()]

    cdef inline Linked* dealt(self, Linked* column, int card) noexcept nogil:
        return self.factory.stack(column, card, 1, False)

    cdef void fill(self, Position* position, int gap, const uint8_t* row) noexcept nogil:
        cdef Position best = position[0]
        cdef Linked* column
        cdef Linked* rest
        cdef Linked* run
        cdef int source, size, cost, least = WIN
        for source in range(COLUMNS):
            column = position.columns[source]
            for size in range(1, min(column.size + 1, column.height)):
                rest = self.factory.without(column, size)
                run = self.factory.stack(self.factory.empty, column.end + size - 1, size, False)
                cost = self.dealt(rest, row[source]).cost + self.dealt(run, row[gap]).cost
                cost -= self.dealt(column, row[source]).cost
                if cost < least:
                    least, best = cost, position[0]
                    best.columns[source], best.columns[gap] = rest, run
                    best.depth += 1
        position[0] = best
