# Nodes and their scores: engine.coach.search.nodes, scorer and tree.

cdef enum:
    MOST_NODES = 1 << 17
    MOST_CHILDREN = 1 << 17


cdef struct Step:
    uint8_t source, target, size, size_back, moves


cdef struct Node:
    int64_t score, worth, credit, peak
    uint64_t key, ends
    Pile* piles[COLUMNS]
    Node* parent
    Node* first_turn  # Where the path here first turned a card.
    int follow_up  # Of a first turn: the best member of the tree that comes after it.
    int moves
    Step step


cdef struct Child:
    int64_t priority, score, credit
    uint64_t key, ends
    Node* parent
    Pile* left
    Pile* landed
    Step step


cdef inline uint64_t family_of(Child* child) noexcept nogil:
    cdef uint64_t family = mixed(child.ends) + child.left.core + child.landed.core
    cdef int place
    for place in range(COLUMNS):
        if place != child.step.source and place != child.step.target:
            family += child.parent.piles[place].core
    return family


@cython.final
cdef class Scorer:
    """Owns the piles and nodes of one decision, which all its trees share."""

    cdef Piles piles
    cdef Weights weights
    cdef Counts counts
    cdef Evaluator evaluator
    cdef bint can_win
    cdef Node nodes[MOST_NODES]
    cdef int count

    def __cinit__(self):
        self.piles = Piles()
        self.evaluator = Evaluator(&self.weights, &self.counts)

    cdef void start(self, View* view, Weights* weights) noexcept nogil:
        self.weights, self.can_win, self.count = weights[0], not view.deals_left, 0
        count_cards(view, &self.counts)

    cdef inline Node* new(self) noexcept nogil:
        require(self.count < MOST_NODES)
        self.count += 1
        return &self.nodes[self.count - 1]

    cdef inline int worth(self, Pile* pile) noexcept nogil:
        if pile.worth == UNSCORED:
            pile.worth = column_worth(self.evaluator, pile)
        return pile.worth

    cdef inline int ends_worth(self, uint64_t ends) noexcept nogil:
        return WIN if self.can_win and ends & GAPS == COLUMNS else ends_worth(self.evaluator, ends)

    cdef Node* root(self, Pile** piles) noexcept nogil:
        cdef Node* node = self.new()
        cdef int place
        memset(node, 0, sizeof(Node))
        for place in range(COLUMNS):
            node.piles[place] = piles[place]
            node.worth += self.worth(piles[place])
            node.ends += end_count(piles[place])
            node.key += piles[place].key
        node.score = node.worth + self.ends_worth(node.ends)
        node.score = node.peak = node.score * (ONE + self.weights.at_turn_share) // ONE
        return node

    cdef inline void move(self, Node* node, Step step, Child* child) noexcept nogil:
        cdef Pile* source = node.piles[step.source]
        cdef Pile* target = node.piles[step.target]
        cdef Pile* left = without(source, step.size)
        cdef Pile* landed = target
        if step.size_back:
            left = self.piles.landed(left, target, step.size_back)
            landed = without(target, step.size_back)
        landed = self.piles.landed(landed, source, step.size)
        child.parent, child.step, child.left, child.landed = node, step, left, landed
        child.key = node.key + left.key + landed.key - source.key - target.key
        child.ends = node.ends + end_count(left) + end_count(landed)
        child.ends -= end_count(source) + end_count(target)
        if left.size + landed.size < source.size + target.size:
            child.ends += RUN_COMPLETED

    cdef inline int64_t columns_worth(self, Child* child) noexcept nogil:
        cdef Node* node = child.parent
        cdef int before = node.piles[child.step.source].worth + node.piles[child.step.target].worth
        return node.worth - before + self.worth(child.left) + self.worth(child.landed)

    cdef inline void score(self, Child* child) noexcept nogil:
        cdef Node* node = child.parent
        cdef Weights* w = &self.weights
        cdef int64_t score = self.columns_worth(child) + self.ends_worth(child.ends), share
        child.credit = node.credit + w.move * child.step.moves
        if not node.ends & TURNS:
            share = score * w.at_turn_share // ONE
            if child.ends & TURNS:
                child.credit += share + turn_worth(self.evaluator, child.ends)
            else:
                score += share
        child.score = score = score + child.credit
        child.priority = score + (w.priority_gap if child.ends & GAPS else 0)
        if score < node.peak:
            child.priority += (node.peak - score) * w.priority_dip // ONE

    cdef Node* build(self, Child* child) noexcept nogil:
        cdef Node* node = self.new()
        node[0] = child.parent[0]
        node.piles[child.step.source], node.piles[child.step.target] = child.left, child.landed
        node.score, node.credit, node.worth = child.score, child.credit, self.columns_worth(child)
        node.key, node.ends, node.peak = child.key, child.ends, max(node.peak, child.score)
        node.parent, node.step, node.follow_up = child.parent, child.step, -1
        node.moves += child.step.moves
        if node.ends & TURNS and not node.first_turn:
            node.first_turn = node
        return node

    cdef Node* after(self, Node* node, Step step) noexcept nogil:
        cdef Child child
        self.move(node, step, &child)
        self.score(&child)
        return self.build(&child)


@cython.final
cdef class Tree:
    cdef Scorer scorer
    cdef Index index
    cdef Node* root
    cdef Node* members[MOST_NODES]
    cdef Child children[MOST_CHILDREN]
    cdef int size, child_count

    def __cinit__(self, Scorer scorer):
        self.scorer, self.index = scorer, Index()

    cdef void start(self, Node* root, int most_nodes) noexcept nogil:
        self.index.clear(most_nodes + 1000)
        self.size = self.child_count = 0
        self.keep(root)
        self.root = self.scorer.new()
        self.root[0] = root[0]
        self.root.peak = root.score

    cdef inline Node* keep(self, Node* node) noexcept nogil:
        self.index.put(node.key, self.size)
        self.members[self.size] = node
        self.size += 1
        return node

    cdef inline bint has(self, uint64_t key) noexcept nogil:
        return self.index.get(key) >= 0

    cdef inline void offer(self, Node* node, Step step) noexcept nogil:
        """Add where a step leads to the children, unless the tree has that table."""
        require(self.child_count < MOST_CHILDREN)
        cdef Child* child = &self.children[self.child_count]
        self.scorer.move(node, step, child)
        if not self.has(child.key):
            self.scorer.score(child)
            self.child_count += 1
