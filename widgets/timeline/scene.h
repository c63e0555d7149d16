#pragma once

#include "core/editing/boundary.h"
#include "core/use_cases/comparison.h"
#include "widgets/style/label_styles.h"

namespace warpline {

/// A step, or one side of it. It names the step by id, so it lasts through edits.
struct Selection {
    StepId step;
    std::optional<Side> side;
    bool alone = false; ///< Without the neighbour that abuts on that side.
};

/// A boundary that the model moved after the last correction.
struct Move {
    Frame from;
    Frame to;
};

/// All that the views show of the open video. Copies share their data.
struct Scene {
    QList<ShownTier> tiers;
    qsizetype activeTier = 0;
    LabelStyles labels;
    Selection selection;
    QList<Move> moves;
    std::optional<Frame> conflict; ///< The pin that stood in the way of the last correction.
    Comparison comparison;
    bool isBlind = false; ///< If so, what is not confirmed is only spread evenly.

    /// Null with no video open.
    const ShownTier* tier() const { return activeTier < tiers.size() ? &tiers[activeTier] : nullptr; }

    std::optional<StepIndex> selectedStep() const {
        return tier() != nullptr && selection.step ? tier()->indexOf(selection.step) : std::nullopt;
    }

    std::optional<Boundary> selectedBoundary() const {
        const std::optional<StepIndex> step = selectedStep();
        if (!step || !selection.side) {
            return std::nullopt;
        }
        return Boundary::of(*tier(), *step, *selection.side, selection.alone);
    }
};

inline Selection selectionOf(const ShownTier& shown, const Boundary& boundary) {
    return {shown.step(boundary.starting.value_or(boundary.ending.value_or(StepIndex()))).id,
            boundary.starting ? Side::Start : Side::End};
}

} // namespace warpline
