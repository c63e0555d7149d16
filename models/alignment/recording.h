#pragma once

#include "models/common/index.h"
#include "models/common/matrix.h"

#include <memory>
#include <optional>
#include <vector>

/// What goes into the aligner and what comes out. docs/alignment.md explains the method.
namespace warpline::alignment {

/// A label's verb and noun, as numbers that are equal where the words are.
struct LabelWords {
    std::int32_t verb = 0;
    std::optional<std::int32_t> noun;

    friend bool operator==(const LabelWords&, const LabelWords&) = default;
};

struct Step {
    LabelIndex label;
    bool optional = false;

    friend bool operator==(const Step&, const Step&) = default;
};

enum class PinEdge {
    Start,
    End, ///< The first frame after the step.
    Inside,
};

struct Pin {
    StepIndex step;
    PinEdge edge = PinEdge::Start;
    Frame frame;
};

struct Opinion;

/// Features pooled into ticks.
struct Ticks {
    Matrix features;                        ///< A row a tick.
    std::vector<Frame> edges;               ///< Where each tick starts, and then where the video ends.
    std::shared_ptr<const Opinion> opinion; ///< Or none.
};

/// A step probably starts in these frames, and is under way at the last, unless pins or other hints say otherwise.
struct Hint {
    StepIndex step;
    FrameRange frames;
};

/// All that a person has said of one tier.
struct Transcript {
    std::vector<Step> steps;
    std::vector<Pin> pins;
    std::vector<Hint> hints;
};

struct Recording {
    Ticks ticks;
    Transcript transcript;
};

struct Placement {
    /// One a step. An optional step that was left out has an empty range.
    std::vector<FrameRange> steps;
    /// For the transition into each step and then the one out of the last: the frames expected on its wrong side.
    std::vector<double> doubt;
};

} // namespace warpline::alignment
