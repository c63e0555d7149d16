#include "core/annotation/edit.h"

namespace warpline {

QSet<TierId> Edit::revisedTiers() const {
    QSet<TierId> tiers;
    for (const Change<Tier>& change : of<Tier>()) {
        tiers << change.latest().id;
    }
    for (const Change<Step>& change : of<Step>()) {
        tiers << change.latest().tier;
    }
    return tiers;
}

} // namespace warpline
