#pragma once

#include "models/alignment/lattice.h"
#include "models/alignment/model.h"

#include <memory>

namespace warpline::alignment {

/// Why steps lie where they do. Both tables have a row a tick and a column a step.
struct Explanation {
    std::vector<Frame> edges;
    Matrix chances;
    Matrix costs; ///< Of the step's best phase, whatever the order of steps.
};

/// Places steps in one video with a finished model. A call costs time for its own frames only, so that the
/// neighbourhood of a correction is quick in a video of any length.
class Placer {
public:
    /// `recording` is the video's place in the fit, so that it meets the scorers that have not seen it. Any place will
    /// do for a video that was not in the fit.
    Placer(std::shared_ptr<const Model> model, const Ticks& ticks, std::size_t recording);

    /// The transcript's steps and gaps fill `frames`. Throws std::invalid_argument if they cannot.
    Placement place(const Transcript& transcript, FrameRange frames) const;
    Explanation explain(const Transcript& transcript, FrameRange frames) const;

    std::span<const Frame> edges() const { return edges_; }
    /// A row a tick and a column a class, with one more label than the model has, for any that is new to it.
    Matrix allEvidence() const;
    /// How badly a transcript fits these frames, in nats. It is infinite if the steps and pins cannot fill them.
    double costOf(const Transcript& transcript, FrameRange frames, const Matrix& allEvidence) const;

    struct Window {
        Lattice lattice;
        Matrix costs;
    };

    /// One for each transcript. Nearly all the work is shared, so ask for rival transcripts together.
    std::vector<Window> windows(std::span<const Transcript> transcripts, FrameRange frames) const;
    const Model& model() const { return *model_; }
    const Matrix& projected() const { return projected_; }
    std::span<const float> boundaryCosts() const { return boundaryCosts_; }

private:
    Lattice latticeOf(const Transcript& transcript, FrameRange frames) const;
    Window window(const Transcript& transcript, FrameRange frames) const;
    Matrix evidenceAt(std::span<const Tick> uncut, std::span<const ClassIndex> classes) const;

    std::shared_ptr<const Model> model_;
    std::shared_ptr<const Opinion> opinion_;
    std::vector<Frame> edges_;
    Matrix projected_;
    std::vector<float> boundaryCosts_;
    std::size_t recording_;
};

} // namespace warpline::alignment
