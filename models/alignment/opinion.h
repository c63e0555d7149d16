#pragma once

#include "models/alignment/discriminant.h"

namespace warpline::alignment {

/// What a trained network makes of one video. Its last layer is kept apart, so that a large vocabulary costs no memory.
struct Opinion {
    Matrix descriptors; ///< A row a tick.
    Discriminant head;
    std::vector<std::optional<ClassIndex>> classes; ///< The head's class for each of the aligner's, if it has one.
    float weight = 0;
    float scorersWeight = 1; ///< What is left to the aligner's own evidence.

    /// Mixes itself into the aligner's evidence, which has a row for each of `ticks` and a column for each of `wanted`.
    void blend(Matrix& evidence, std::span<const Tick> ticks, std::span<const ClassIndex> wanted) const;

    /// The same for the video cut into other ticks.
    void resample(std::span<const Frame> edges, std::span<const Frame> newEdges);

private:
    Matrix evidenceAt(std::span<const Tick> ticks, std::span<const ClassIndex> wanted) const;
    std::optional<ClassIndex> classFor(ClassIndex wanted) const {
        return wanted.value() < std::ssize(classes) ? classes[wanted.value()] : std::nullopt;
    }
};

} // namespace warpline::alignment
