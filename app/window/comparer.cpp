#include "app/window/comparer.h"

namespace warpline {

Comparer::Comparer(Desk& desk) : desk_(desk) {
    connect(&desk, &Desk::projectOpened, this, &Comparer::compareWithNothing);
    connect(&desk, &Desk::sceneChanged, this, [this] {
        if (desk_.tier() != nullptr && desk_.tier()->annotation.tier.id != shownFor_) {
            refresh();
        }
    });
    connect(&desk, &Desk::projectChanged, this, [this] {
        if (showsPrevious_) {
            refresh();
        }
    });
}

void Comparer::choose(bool showsPrevious, const QString& source) {
    if (!source.isEmpty() && !desk_.attempt([this] { desk_.project().requireSighted(); })) {
        return;
    }
    showsPrevious_ = showsPrevious;
    source_ = source;
    refresh();
}

void Comparer::refresh() {
    const ShownTier* tier = desk_.tier();
    if (tier == nullptr) {
        return;
    }
    shownFor_ = tier->annotation.tier.id;
    if (source_.isEmpty()) {
        const ShownTier& earlier = desk_.previous().segments.isEmpty() ? *tier : desk_.previous();
        desk_.setComparison(showsPrevious_ ? comparisonOf(tr("previous"), earlier, desk_.project().labelsById())
                                           : Comparison());
        return;
    }
    loader_.postInstead([this, source = source_, video = tier->video, of = tier->annotation.tier] {
        Comparison comparison;
        Report report;
        report.attempt([&] { comparison = loadComparison(source, video, of.name); });
        deliver(this, [this, source, comparison, report, id = of.id] {
            if (source == source_ && id == shownFor_) {
                desk_.setComparison(comparison);
                desk_.say(report.failures.value(0));
            }
        });
    });
}

} // namespace warpline
