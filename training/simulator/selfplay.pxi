# What a game teaches. At each decision the coach's plan and a rival are both played, and meet the
# same cards. The coach's next opinion of each gives the gap between them, free of most luck.

cdef enum:
    MOST_DECISIONS = 64
    GAPS_THAT_WIN = 3  # With every card in view, hardly any such game is lost.


cdef struct Recipe:
    double trace
    int careless_games, open_games, house_rule_games, careless_rivals, tuned_decisions


cdef struct Pair:
    # The coach's plan, and then its rival.
    Features features[2]
    float targets[2][2]  # For each, the chances of a win and of progress.
    bint alike  # Both turn a card or both deal, so they met the same luck.


PAIR_BYTES = sizeof(Pair)


@cython.final
cdef class SelfPlay:
    cdef Coach coach
    cdef Recipe recipe
    cdef uint64_t random
    cdef Tuner tuner

    def __cinit__(self, Coach coach, Tuner tuner, Recipe recipe):
        self.coach, self.tuner, self.recipe = coach, tuner, recipe

    def play(self, int suits, int games, uint64_t seed):
        """The pairs, and how many of the coach's ordinary games were lost and won."""
        cdef uint8_t[:, ::1] pairs = np.empty((games * MOST_DECISIONS, PAIR_BYTES), np.uint8)
        cdef int count = 0
        cdef int[2] results = [0, 0]
        self.random = mixed(seed)
        with nogil:
            for _ in range(games):
                count += self.play_game(suits, <Pair*>&pairs[count, 0], results)
        return np.asarray(pairs[:count]), results

    cdef inline bint in_hundred(self, int share) noexcept nogil:
        return below(&self.random, 100) < share

    cdef int play_game(self, int suits, Pair* pairs, int* results) noexcept nogil:
        cdef Game game
        cdef Game[2] after
        cdef Pair* pair
        cdef bint tunes
        cdef float opinions[MOST_DECISIONS + 1][2]
        cdef int careless_until = 0, opened_at = -1, count = 0, kept, side, number
        cdef int foresight = 1 + below(&self.random, MOST_FORESIGHT)
        start_game(&game, suits, &self.random)
        game.onto_empty = self.in_hundred(self.recipe.house_rule_games)
        if self.in_hundred(self.recipe.open_games):
            opened_at = below(&self.random, 30)
        if self.in_hundred(self.recipe.careless_games if opened_at < 0 else 50):
            careless_until = 1 + below(&self.random, 45)
        cdef bint goes_on = self.coach.decide(&game, GAPS_THAT_WIN)
        for number in range(opened_at + 1):  # Nothing is learned on the way to an open table.
            if goes_on:
                play_plan(&game, self.rival(number < careless_until, foresight).reveal)
                if number == opened_at:
                    turn_every_card(&game)
                    if has_covered_run(&game):  # No game allows one, and the searches misplay it.
                        return 0
                goes_on = self.coach.decide(&game, GAPS_THAT_WIN)
        while goes_on:
            kept = count + opened_at < careless_until - 1
            self.opine(&game, True, opinions[count])
            pair = &pairs[count]
            self.record(&game, pair, after, kept, foresight)
            tunes = not kept and self.in_hundred(self.recipe.tuned_decisions)
            tunes = tunes and self.record_nudged(&game, pair, after)
            for number in range(2):  # The line that is kept comes last.
                side = kept if number else 1 - kept
                game = after[side]
                goes_on = self.coach.decide(&game, GAPS_THAT_WIN)
                self.opine(&game, goes_on, pair.targets[side])
            for number in range(2 if tunes else 0):
                self.tuner.credit(pair.targets[0][number] - pair.targets[1][number])
            count += 1
        self.add_traces(pairs, count, opinions)
        if not (careless_until or game.onto_empty or opened_at >= 0):
            results[game.runs_done == RUNS_TO_WIN] += 1
        return count

    cdef Plan rival(self, bint careless, int foresight) noexcept nogil:
        """A careless player's plan, or one that the coach passed over, more often a close one."""
        cdef Plan plan
        cdef int others = self.coach.planner.count - 1
        if careless or not others:
            plan.reveal = plan.follow_up = careless_plan(self.coach.planner, foresight, &self.random)
            if plan.reveal:
                if plan.reveal.ends & TURNS:
                    plan.follow_up = self.coach.planner.followed_up(plan.reveal, plan.reveal)
                self.coach.planner.rate(&plan)
                return plan
        if not others:
            return self.coach.chosen
        return self.coach.planner.plans[
            1 + min(below(&self.random, others), below(&self.random, others))
        ]

    cdef void record(
        self, Game* game, Pair* pair, Game* after, bint careless, int foresight
    ) noexcept nogil:
        cdef Plan[2] plans
        cdef int side
        careless = careless or self.in_hundred(self.recipe.careless_rivals)
        plans[0], plans[1] = self.coach.chosen, self.rival(careless, foresight)
        pair.alike = (plans[0].reveal.ends & TURNS > 0) == (plans[1].reveal.ends & TURNS > 0)
        for side in range(2):
            self.coach.planner.extractor.extract(
                plans[side].reveal, plans[side].follow_up, &pair.features[side]
            )
            after[side] = game[0]
            play_plan(&after[side], plans[side].reveal)

    cdef bint record_nudged(self, Game* game, Pair* pair, Game* after) noexcept nogil:
        """If two opposite nudges to the weights choose different plans, those become the pair."""
        cdef Plan* plan = &self.coach.planner.plans[0]
        cdef Pair nudged
        cdef Game[2] games
        cdef uint64_t[2] keys
        cdef bint[2] turns
        cdef int side
        self.tuner.nudge(&self.coach.planner.scorer.weights, game.deals_left, &self.random)
        for side in range(2):
            self.coach.rank(game, &self.tuner.weights[side], &self.tuner.limits)
            if not (self.coach.planner.count and plan.is_rated):
                return False
            keys[side], turns[side] = plan.reveal.key, plan.reveal.ends & TURNS > 0
            self.coach.planner.extractor.extract(plan.reveal, plan.follow_up, &nudged.features[side])
            games[side] = game[0]
            play_plan(&games[side], plan.reveal)
        if keys[0] == keys[1]:
            return False
        nudged.alike = turns[0] == turns[1]
        pair[0], after[0], after[1] = nudged, games[0], games[1]
        return True

    cdef void opine(self, Game* game, bint goes_on, float* chances) noexcept nogil:
        """A win's progress is how tidy it was at the last deal, and a loss's how tidy it ended."""
        if goes_on:
            chances[0] = chance_of(self.coach.chosen.odds.win / <double>UNIT)
            chances[1] = chance_of(self.coach.chosen.odds.progress / <double>UNIT)
        elif game.runs_done == RUNS_TO_WIN:
            chances[0], chances[1] = 1, 1 - game.mess_at_last_deal / 2
        else:
            chances[0], chances[1] = 0, (1 - mess(game)) / 2

    cdef void add_traces(self, Pair* pairs, int count, float[][2] opinions) noexcept nogil:
        """TD(λ): move both targets by a share of how wrong the next opinion proved."""
        cdef int number, output
        cdef float error
        for number in range(count - 2, -1, -1):
            for output in range(2):
                error = pairs[number + 1].targets[0][output] - opinions[number + 1][output]
                pairs[number].targets[0][output] += self.recipe.trace * error
                pairs[number].targets[1][output] += self.recipe.trace * error
