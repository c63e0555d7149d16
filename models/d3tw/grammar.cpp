#include "models/d3tw/grammar.h"

#include <algorithm>
#include <cmath>

namespace warpline::d3tw {

Grammar::Grammar(std::span<const std::vector<alignment::Step>> transcripts, std::int64_t labels) : labels_(labels) {
    for (const std::vector<alignment::Step>& steps : transcripts) {
        History history = start();
        for (std::size_t index = 0; index <= steps.size(); ++index) {
            const LabelIndex next = index < steps.size() ? steps[index].label : end();
            for (std::size_t length = 0; length <= kMemory; ++length) {
                ++counts_[{history.begin(), history.begin() + length}][next];
            }
            history = after(history, next);
        }
    }
}

Grammar::History Grammar::start() const {
    History history;
    history.fill(end());
    return history;
}

Grammar::History Grammar::after(History history, LabelIndex next) {
    std::ranges::rotate(history, history.end() - 1);
    history.front() = next;
    return history;
}

std::vector<float> Grammar::costsAfter(const History& history) const {
    std::vector<float> chances(labels_ + 1, 1 / static_cast<float>(labels_ + 1));
    for (std::size_t length = 0; length <= kMemory; ++length) {
        const auto seen = counts_.find({history.begin(), history.begin() + length});
        if (seen == counts_.end()) {
            break;
        }
        // A history that was seen once or twice says little.
        constexpr float kUnseenKinds = 3;
        const float kinds = static_cast<float>(seen->second.size()) + kUnseenKinds;
        float all = kinds;
        std::ranges::for_each(seen->second, [&](const auto& each) { all += each.second; });
        std::ranges::for_each(chances, [&](float& chance) { chance *= kinds / all; });
        std::ranges::for_each(seen->second,
                              [&](const auto& each) { chances[each.first.value()] += each.second / all; });
    }
    std::ranges::transform(chances, chances.begin(), [](float chance) { return -std::log(chance); });
    return chances;
}

} // namespace warpline::d3tw
