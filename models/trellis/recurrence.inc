// The trellis tick by tick, over any lane type. Included after weight.inc, and in the same way.
//
// Door s is the place between states s - 1 and s. Between two ticks a walk stays, or leaves through the next door,
// follows any bypasses from door to door, and enters the state behind. It starts at door 0 and ends at the last.
//
// The forward pass records which share of each weight came which way. The backward pass then only has to pour the
// posterior back along those shares, in plain floats.

/// Weights in memory, all zero at first.
class WeightRow {
public:
    explicit WeightRow(std::size_t size) : mantissas_(size, 1.0F), exponents_(size, kNever) {}

    template <class Lanes>
    Weight<Lanes> load(std::size_t index) const {
        return {Lanes::load(&mantissas_[index]), Lanes::load(&exponents_[index])};
    }

    template <class Lanes>
    void store(std::size_t index, const Weight<Lanes>& weight) {
        Lanes::store(weight.mantissa, &mantissas_[index]);
        Lanes::store(weight.exponent, &exponents_[index]);
    }

    std::span<float> exponents(StateRange range) { return std::span(exponents_).subspan(range.begin, range.size()); }

private:
    std::vector<float> mantissas_;
    std::vector<float> exponents_;
};

template <class Lanes, bool BestOnly>
class Recurrence {
public:
    Recurrence(Task task, float bitsPerCost)
        : problem_(task.problem), bypasses_(problem_.chain.bypasses), bitsPerCost_(bitsPerCost),
          ticks_(problem_.costs.rows()), states_(static_cast<std::int32_t>(problem_.chain.states.size())),
          padded_(states_ + 1 + Lanes::kCount), columns_(padded_), paysBoundary_(padded_), enter_(padded_),
          stay_(padded_), leave_(padded_), inState_(padded_), atDoor_(padded_),
          table_(std::move(task.band), Lanes::kCount), bypassShares_(bypassBand(), 1) {
        for (std::int32_t s = 0; s < states_; ++s) {
            const State& state = problem_.chain.states[s];
            columns_[s] = state.column;
            paysBoundary_[s] = state.paysBoundary ? 1 : 0;
            enter_.store(s, weightOf(state.enterCost));
            stay_.store(s, weightOf(state.stayCost));
            leave_.store(s, weightOf(state.leaveCost));
        }
        for (const Bypass& bypass : bypasses_) {
            bypassWeights_.push_back(weightOf(bypass.cost));
        }
    }

    Solution solve() && {
        const double bits = forward();
        if (bits < kNever / 2) {
            return noWalk();
        }
        backward();
        return {-bits / bitsPerCost_, std::move(table_)};
    }

private:
    using Vector = Lanes::Vector;
    using Single = Weight<ScalarLanes>;

    /// Often enough for exponents to stay exact and rows to sum to one, and too seldom to cost time.
    static constexpr std::int64_t kTicksBetweenRescaling = 64;

    Single weightOf(float cost) const { return Single::ofCost(cost, bitsPerCost_); }

    /// One past the last door that leads anywhere just before `tick`, which may be the tick after the last.
    std::int32_t doorsEnd(std::int64_t tick) const { return tick < ticks_ ? table_.range(tick).end : states_ + 1; }

    /// The bypasses that can be taken before each tick, and after the last.
    std::vector<StateRange> bypassBand() const {
        std::vector<StateRange> band(ticks_ + 1);
        const auto skipTo = [this](std::int32_t& bypass, std::int32_t door) {
            while (bypass < std::ssize(bypasses_) && bypasses_[bypass].over.begin < door) {
                ++bypass;
            }
        };
        StateRange open;
        for (std::int64_t tick = 0; tick <= ticks_; ++tick) {
            skipTo(open.begin, tick > 0 ? table_.range(tick - 1).begin : 0);
            skipTo(open.end, doorsEnd(tick));
            band[tick] = open;
        }
        return band;
    }

    /// Returns the binary logarithm of the weight of all walks.
    double forward() {
        double removedBits = 0;
        atDoor_.store(0, Single{1, 0});
        for (std::int64_t tick = 0; tick < ticks_; ++tick) {
            takeBypasses(tick);
            advance(tick);
            if (tick % kTicksBetweenRescaling == 0) {
                removedBits += rebase(table_.range(tick));
            }
        }
        takeBypasses(ticks_);
        const Single all = atDoor_.template load<ScalarLanes>(states_);
        return removedBits + all.exponent + std::log2(static_cast<double>(all.mantissa));
    }

    void takeBypasses(std::int64_t tick) {
        const StateRange open = bypassShares_.range(tick);
        const std::int32_t limit = doorsEnd(tick);
        float* share = bypassShares_.row(tick).data();
        for (std::int32_t b = open.begin; b < open.end; ++b, ++share) {
            const StateRange over = bypasses_[b].over;
            *share = 0;
            if (over.end < limit) {
                const auto merged = merge<BestOnly>(atDoor_.template load<ScalarLanes>(over.end),
                                                    atDoor_.template load<ScalarLanes>(over.begin) * bypassWeights_[b]);
                atDoor_.store(over.end, merged.total.normalised());
                *share = merged.secondShare;
            }
        }
    }

    void advance(std::int64_t tick) {
        const StateRange range = table_.range(tick);
        const float* costs = problem_.costs.row(tick).data();
        float* enteredShares = table_.row(tick).data();
        const Vector bitsPerCost = Lanes::broadcast(bitsPerCost_);
        const Vector forbidden = Lanes::broadcast(std::numeric_limits<float>::infinity());
        const Single boundary = problem_.boundaryCosts.empty() ? Single{1, 0} : weightOf(problem_.boundaryCosts[tick]);

        // Right to left, so that each door is read before the state on its left overwrites it.
        for (std::int32_t offset = (range.size() - 1) & -Lanes::kCount; offset >= 0; offset -= Lanes::kCount) {
            const std::int32_t s = range.begin + offset;
            const Vector cost = Lanes::firstLanes(range.end - s, Lanes::gather(costs, &columns_[s]), forbidden);
            const Vector pays = Lanes::load(&paysBoundary_[s]);
            const Weight<Lanes> toll{Lanes::mulAdd(pays, Lanes::broadcast(boundary.mantissa - 1), Lanes::broadcast(1)),
                                     pays * Lanes::broadcast(boundary.exponent)};
            const auto [here, entered] = reachCell<BestOnly>(lanesAt(inState_, s) * lanesAt(stay_, s),
                                                             lanesAt(atDoor_, s) * (lanesAt(enter_, s) * toll),
                                                             Weight<Lanes>::ofCost(cost, bitsPerCost));
            inState_.store(s, here);
            atDoor_.store(s + 1, here * lanesAt(leave_, s));
            Lanes::store(entered, enteredShares + offset);
        }
        atDoor_.store(range.begin, Single{1, kNever});
    }

    static Weight<Lanes> lanesAt(const WeightRow& row, std::int32_t index) { return row.load<Lanes>(index); }

    /// Moves the largest exponent to zero, and returns what it was.
    float rebase(StateRange range) {
        const float largest = std::ranges::max(inState_.exponents(range));
        for (const auto exponents : {inState_.exponents(range), atDoor_.exponents({range.begin + 1, range.end + 1})}) {
            for (float& exponent : exponents) {
                exponent -= largest;
            }
        }
        return largest;
    }

    /// Replaces each row of shares by the posterior.
    void backward() {
        std::vector<float> stayed(padded_);
        std::vector<float> throughDoor(padded_);
        throughDoor[states_] = 1;
        float rescale = 1;
        for (std::int64_t tick = ticks_ - 1; tick >= 0; --tick) {
            returnAlongBypasses(tick + 1, throughDoor);
            const StateRange range = table_.range(tick);
            const std::span<float> row = table_.row(tick);
            for (std::int32_t offset = 0; offset < range.size(); offset += Lanes::kCount) {
                const std::int32_t s = range.begin + offset;
                const Vector sum = Lanes::load(&stayed[s]) + Lanes::load(&throughDoor[s + 1]);
                // Left alone, a chance that dies away would end as a slow denormal.
                const Vector here = Lanes::whereGreater(sum, Lanes::broadcast(1e-18F), sum * Lanes::broadcast(rescale));
                const Vector entered = here * Lanes::load(&row[offset]);
                Lanes::store(here, &row[offset]);
                Lanes::store(here - entered, &stayed[s]);
                Lanes::store(entered, &throughDoor[s]);
            }
            throughDoor[range.end] = 0;
            rescale = tick % kTicksBetweenRescaling == 0 ? 1 / std::reduce(row.begin(), row.end()) : 1;
        }
    }

    void returnAlongBypasses(std::int64_t tick, std::vector<float>& throughDoor) const {
        const StateRange open = bypassShares_.range(tick);
        const std::span<const float> shares = bypassShares_.row(tick);
        for (std::int32_t b = open.end - 1; b >= open.begin; --b) {
            const StateRange over = bypasses_[b].over;
            const float taken = throughDoor[over.end] * shares[b - open.begin];
            throughDoor[over.end] -= taken;
            throughDoor[over.begin] += taken;
        }
    }

    const Problem& problem_;
    std::span<const Bypass> bypasses_;
    float bitsPerCost_;
    std::int64_t ticks_;
    std::int32_t states_;
    std::size_t padded_; ///< Room for a whole vector at any state or door.

    std::vector<std::int32_t> columns_;
    std::vector<float> paysBoundary_;
    WeightRow enter_;
    WeightRow stay_;
    WeightRow leave_;
    std::vector<Single> bypassWeights_;

    WeightRow inState_;
    WeightRow atDoor_;
    BandedTable table_;
    BandedTable bypassShares_;
};

template <class Lanes>
Solution runRecurrence(Task task, Softness softness) {
    if (softness.bestOnly) {
        return Recurrence<Lanes, true>(std::move(task), softness.bitsPerCost).solve();
    }
    return Recurrence<Lanes, false>(std::move(task), softness.bitsPerCost).solve();
}
