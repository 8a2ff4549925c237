# From a tree to ranked plans: engine.coach.search.candidates, planner and ranking.

cdef enum:
    MOST_CANDIDATES = 256

cdef Limits FOLLOW_UP = limits_of(engine_candidates.FOLLOW_UP)


cdef struct Points:
    int win, progress, move


cdef struct Plan:
    Node* reveal
    Node* follow_up
    int64_t merit
    LogOdds odds
    bint is_rated


cdef Limits limits_of(limits):
    return limits._asdict()


cdef void sort_plans(Plan* plans, int count) noexcept nogil:
    """By falling merit, keeping the order of ties."""
    cdef int start, place
    for start in range(1, count):
        for place in range(start, 0, -1):
            if plans[place - 1].merit >= plans[place].merit:
                break
            plans[place - 1], plans[place] = plans[place], plans[place - 1]


@cython.final
cdef class Planner:
    cdef Network network
    cdef Points points
    cdef Scorer scorer
    cdef Tree tree, branch
    cdef Beam beam
    cdef Heap heap
    cdef Extractor extractor
    cdef Plan plans[MOST_CANDIDATES]
    cdef int count

    def __cinit__(self):
        self.scorer, self.beam, self.heap, self.extractor = Scorer(), Beam(), Heap(), Extractor()
        self.tree, self.branch = Tree(self.scorer), Tree(self.scorer)

    cdef void rank(self, View* view, Limits* limits) noexcept nogil:
        """Fill `plans`, the best first."""
        cdef uint64_t goal = TURNS if view.deals_left else PROGRESS
        cdef Node* best = NULL
        cdef Node* node
        cdef int number
        self.count = 0
        self.extractor.start(view)
        self.tree.start(self.scorer.root(view.piles), limits.nodes)
        self.beam.grow(self.tree, limits)
        for number in range(self.tree.size):
            node = self.tree.members[number]
            if node.ends & goal and (not best or node.score > best.score):
                best = node
        if best and best.ends & TURNS:
            self.find_turns(limits)
        elif best:
            node = best
            while node.parent and node.parent.ends & PROGRESS == node.ends & PROGRESS:
                node = node.parent
            self.propose(node, best)
            return
        elif view.deals_left:
            self.find_deals(limits.candidates, view.onto_empty)
        for number in range(self.count):
            self.rate(&self.plans[number])
        sort_plans(self.plans, self.count)

    cdef inline void propose(self, Node* reveal, Node* follow_up) noexcept nogil:
        self.plans[self.count] = Plan(reveal, follow_up, follow_up.score, LogOdds(0, 0), False)
        self.count += 1

    cdef void rate(self, Plan* plan) noexcept nogil:
        cdef Features features
        self.extractor.extract(plan.reveal, plan.follow_up, &features)
        plan.odds, plan.is_rated = self.network.forward(&features), True
        plan.merit = plan.follow_up.score + self.level(plan.odds)
        plan.merit += self.points.move * plan.reveal.moves

    cdef inline int level(self, LogOdds odds) noexcept nogil:
        return self.points.win * odds.win + self.points.progress * odds.progress

    cdef void find_turns(self, Limits* limits) noexcept nogil:
        cdef Node** members = self.tree.members
        cdef Node* first
        cdef Node* best
        cdef int kinds[2 * COLUMNS]
        cdef int number, kind
        memset(kinds, 0, sizeof(kinds))
        for number in range(self.tree.size):
            first = members[number].first_turn
            if first:
                if first.follow_up < 0 or members[number].score > members[first.follow_up].score:
                    first.follow_up = number
        self.heap.size = 0
        for number in range(self.tree.size):
            if members[number].first_turn and members[number].first_turn.follow_up == number:
                self.heap.append(members[number].score, number)
        self.heap.arrange()
        while self.heap.size and self.count < limits.candidates:
            best = members[self.heap.pop()]
            first = best.first_turn
            kind = 2 * first.step.source + (first.ends & GAPS > 0)
            kinds[kind] += 1
            if kinds[kind] <= max(1, limits.candidates // 4, limits.candidates - 32):
                self.propose(first, self.followed_up(first, best) if limits.follows_up else best)
        sort_plans(self.plans, self.count)

    cdef Node* followed_up(self, Node* reveal, Node* best) noexcept nogil:
        cdef int number
        self.branch.start(reveal, FOLLOW_UP.nodes)
        self.beam.grow(self.branch, &FOLLOW_UP)
        for number in range(self.branch.size):
            if self.branch.members[number].score > best.score:
                best = self.branch.members[number]
        return best

    cdef void find_deals(self, int most, bint onto_empty) noexcept nogil:
        cdef Node* node
        cdef int number
        self.heap.size = 0
        for number in range(self.tree.size):
            self.heap.append(self.tree.members[number].score, number)
        self.heap.arrange()
        for _ in range(min(2 * most, self.heap.size)):
            node = self.tree.members[self.heap.pop()]
            node = node if onto_empty else self.filled(node)
            for number in range(self.count):
                if self.plans[number].reveal == node:
                    break
            else:
                self.propose(node, node)
        sort_plans(self.plans, self.count)
        self.count = min(self.count, most)

    cdef Node* filled(self, Node* node) noexcept nogil:
        cdef Child child, best
        cdef Pile* pile
        cdef int source, size, known, gap = gap_to_fill(node.piles)
        if gap < 0 or node.ends & TURNS:
            return node
        best.parent = NULL
        for source in range(COLUMNS):
            pile = node.piles[source]
            for size in range(1, min(pile.run, pile.size - (not pile.hidden)) + 1):
                self.scorer.move(node, Step(source, gap, size, 0, 1), &child)
                self.scorer.score(&child)
                if not best.parent or child.score > best.score:
                    best = child
        known = self.tree.index.get(best.key)
        if known >= 0:
            return self.filled(self.tree.members[known])
        return self.filled(self.tree.keep(self.scorer.build(&best)))
