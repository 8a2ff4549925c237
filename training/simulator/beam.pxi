# Growing a tree: engine.coach.search.steps, beam and exhaustive.

cdef enum:
    MOST_STEPS = 1024
    EVERY_COLUMN = (1 << COLUMNS) - 1


cdef struct Limits:
    int width, width_after_turn, patience, nodes, candidates
    bint follows_up
    int rivals, family


cdef inline void sort_by_end(Pile** piles, int* ending_in) noexcept nogil:
    """For each end, a bit for each column that has it."""
    cdef int place
    memset(ending_in, 0, (TURNING + 1) * sizeof(int))
    for place in range(COLUMNS):
        ending_in[piles[place].end] |= 1 << place


cdef void offer_likely_steps(Tree tree, Node* node) noexcept nogil:
    cdef int ending_in[TURNING + 1]
    cdef int routes[COLUMNS]
    cdef int source, target, targets, rank, gaps = node.ends & GAPS, focus = EVERY_COLUMN
    cdef Pile* pile
    if node.score != node.peak:
        focus = 1 << node.step.source | 1 << node.step.target
    sort_by_end(node.piles, ending_in)
    for source in range(COLUMNS):
        pile = node.piles[source]
        routes[source] = (EVERY_COLUMN if focus >> source & 1 else focus) & ~(1 << source)
        targets = ending_in[GAP] & -ending_in[GAP]
        for rank in range(pile.end + 1, min(KING, pile.end + pile.sequence) + 1):
            targets |= ending_in[rank]
        targets &= routes[source]
        while targets:
            target = lowest_bit(targets)
            targets &= targets - 1
            offer_carries(tree, node, source, target, gaps)
    for source in range(COLUMNS if gaps else 0):
        if node.piles[source].sequence > node.piles[source].run:
            for target in range(COLUMNS):
                if routes[source] >> target & 1:
                    offer_swap(tree, node, source, target)


cdef inline void offer_carries(
    Tree tree, Node* node, int source, int target, int gaps
) noexcept nogil:
    cdef Pile* pile = node.piles[source]
    cdef Pile* onto = node.piles[target]
    cdef int size = onto.end - pile.end, lifted = 0, parked = 0, sequence = pile.sequence
    if onto.end == GAP:
        while lifted < sequence and parked < gaps:
            lifted, pile = lifted + pile.run, pile.base
            if pile.end != GAP:
                tree.offer(node, Step(source, target, lifted, 0, 2 * parked + 1))
            parked += 1
        return
    while lifted + pile.run < size:
        lifted, pile, parked = lifted + pile.run, pile.base, parked + 1
    if parked <= gaps and (size == lifted + pile.run or onto.face == pile.face + size - lifted):
        tree.offer(node, Step(source, target, size, 0, 2 * parked + 1))


cdef inline void offer_swap(Tree tree, Node* node, int source, int target) noexcept nogil:
    cdef Pile* one = node.piles[source]
    cdef Pile* other = node.piles[target]
    cdef int size = (first_of(one) & RANK_MASK) - other.end + 1
    if 1 <= size <= other.run and size < other.sequence:
        if one.base.face == other.face + size or without(other, size).face == first_of(one) + 1:
            tree.offer(node, Step(source, target, one.run, size, 3))


cdef int every_step(Pile** piles, Step* steps) noexcept nogil:
    """Every legal move, except that one gap stands for all. Returns how many."""
    cdef int ending_in[TURNING + 1]
    cdef int source, size, targets, count = 0
    sort_by_end(piles, ending_in)
    ending_in[TURNING] = 0
    for source in range(COLUMNS):
        for size in range(1, piles[source].run + 1):
            targets = ending_in[GAP] & -ending_in[GAP] | ending_in[piles[source].end + size]
            while targets:
                steps[count] = Step(source, lowest_bit(targets), size, 0, 1)
                targets, count = targets & (targets - 1), count + 1
    return count


@cython.final
cdef class Beam:
    cdef Heap unturned, turned
    cdef Index families

    def __cinit__(self):
        self.unturned, self.turned, self.families = Heap(), Heap(), Index()

    cdef void grow(self, Tree tree, Limits* limits) noexcept nogil:
        cdef int64_t[2] best = [-WIN, -WIN]
        cdef int idle = 0, start, member, kind
        best[tree.root.ends & TURNS != 0] = tree.root.score
        offer_likely_steps(tree, tree.root)
        while tree.child_count:
            start, idle = tree.size, idle + 1
            self.select(tree, limits)
            for member in range(start, tree.size):
                kind = tree.members[member].ends & TURNS != 0
                if tree.members[member].score > best[kind]:
                    best[kind], idle = tree.members[member].score, 0
            if best[0] > WIN // 2 or idle >= limits.patience or tree.size >= limits.nodes:
                return
            for member in range(start, tree.size):
                offer_likely_steps(tree, tree.members[member])

    cdef void select(self, Tree tree, Limits* limits) noexcept nogil:
        cdef int[2] room = [limits.width, limits.width_after_turn]
        cdef int number
        cdef bint turned, unturned
        self.unturned.size = self.turned.size = 0
        for number in range(tree.child_count):
            if tree.children[number].ends & TURNS:
                self.turned.append(tree.children[number].priority, number)
            else:
                self.unturned.append(tree.children[number].priority, number)
        self.unturned.arrange()
        self.turned.arrange()
        self.families.clear(limits.width + limits.width_after_turn)
        tree.child_count = 0
        while True:
            unturned, turned = room[0] and self.unturned.size, room[1] and self.turned.size
            if turned and unturned:
                turned = self.turned.entries[0] > self.unturned.entries[0]
            elif not (turned or unturned):
                return
            number = self.turned.pop() if turned else self.unturned.pop()
            if not tree.has(tree.children[number].key) and self.admits(&tree.children[number], limits):
                room[turned != 0] -= 1
                tree.keep(tree.scorer.build(&tree.children[number]))

    cdef inline bint admits(self, Child* child, Limits* limits) noexcept nogil:
        if not limits.family:
            return True
        cdef uint64_t family = family_of(child)
        cdef int members = 1 + max(0, self.families.get(family))
        self.families.put(family, members)
        return members <= limits.family

    cdef Node* find_progress(self, Tree tree, int most_nodes) noexcept nogil:
        cdef Step steps[MOST_STEPS]
        cdef Node* node
        cdef int number, count
        self.turned.size = 0
        self.turned.push(0, tree.root - tree.scorer.nodes)
        while self.turned.size and tree.size < most_nodes:
            node, tree.child_count = &tree.scorer.nodes[self.turned.pop()], 0
            count = every_step(node.piles, steps)
            for number in range(count):
                tree.offer(node, steps[number])
            for number in range(tree.child_count):
                node = tree.scorer.build(&tree.children[number])
                if node.ends & PROGRESS:
                    return node
                if not tree.has(node.key):
                    tree.keep(node)
                self.turned.push(node.score, node - tree.scorer.nodes)
        return NULL
