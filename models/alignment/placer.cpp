#include "models/alignment/placer.h"

#include "models/alignment/descriptors.h"
#include "models/alignment/folds.h"
#include "models/alignment/opinion.h"
#include "models/alignment/projection.h"
#include "models/alignment/readout.h"
#include "models/alignment/units.h"

#include <algorithm>
#include <limits>
#include <numeric>
#include <stdexcept>

namespace warpline::alignment {
namespace {

/// Picks a lattice's cells out of a wider table, whose first row is that of the tick `first`.
Matrix evidenceFor(const Lattice& lattice, const Matrix& wider, Tick first, const auto& columnOf) {
    const std::span<const ClassIndex> classes = lattice.classes();
    std::vector<std::int64_t> columns(classes.size());
    std::ranges::transform(classes, columns.begin(), columnOf);
    Matrix evidence(lattice.ticks(), std::ssize(classes));
    for (std::int64_t tick = 0; tick < lattice.ticks(); ++tick) {
        const std::span<const float> row = wider.row(lattice.uncutTicks()[tick] - first);
        std::ranges::transform(columns, evidence.row(tick).begin(), [row](std::int64_t column) { return row[column]; });
    }
    return evidence;
}

} // namespace

Placer::Placer(std::shared_ptr<const Model> model, const Ticks& ticks, std::size_t recording)
    : model_(std::move(model)), opinion_(ticks.opinion), edges_(ticks.edges), recording_(recording) {
    if (ticks.features.columns() != model_->projection.rows()) {
        throw std::invalid_argument("placer: the model is for features of another width");
    }
    projected_ = project(ticks.features, model_->projection);
    boundaryCosts_ =
        model_->chains() == Chains::Timed ? boundaryCostsOf(projected_, edges_) : std::vector<float>(projected_.rows());
}

Lattice Placer::latticeOf(const Transcript& transcript, FrameRange frames) const {
    if (frames.empty() || frames.start < edges_.front() || frames.end > edges_.back()) {
        throw std::invalid_argument("placer: the frames are not in the video");
    }
    const auto first = std::prev(std::ranges::upper_bound(edges_, frames.start));
    std::vector<Frame> edges(first, std::next(std::ranges::lower_bound(edges_, frames.end)));
    edges.front() = frames.start;
    edges.back() = frames.end;
    return {transcript, edges, Tick(first - edges_.begin()), model_->chains()};
}

Matrix Placer::evidenceAt(std::span<const Tick> uncut, std::span<const ClassIndex> classes) const {
    Matrix evidence(std::ssize(uncut), std::ssize(classes));
    if (!model_->scorers.empty()) {
        const Matrix descriptors = descriptorsOf(projected_, uncut);
        const auto inWindow = [uncut](Tick tick) {
            return Tick(std::ranges::lower_bound(uncut, tick) - uncut.begin());
        };
        for (const auto& [ticks, fold] : stretchesOf(recording_, model_->recordings, std::ssize(edges_) - 1)) {
            model_->scorers[fold].score(descriptors, {inWindow(ticks.start), inWindow(ticks.end)}, classes, evidence);
        }
    }
    if (opinion_) {
        opinion_->blend(evidence, uncut, classes);
    }
    return evidence;
}

Placer::Window Placer::window(const Transcript& transcript, FrameRange frames) const {
    Lattice lattice = latticeOf(transcript, frames);
    Matrix costs = costsOf(evidenceAt(lattice.uncutTicks(), lattice.classes()));
    return {std::move(lattice), std::move(costs)};
}

std::vector<Placer::Window> Placer::windows(std::span<const Transcript> transcripts, FrameRange frames) const {
    std::vector<Window> all;
    std::vector<ClassIndex> classes;
    for (const Transcript& transcript : transcripts) {
        all.push_back({latticeOf(transcript, frames), {}});
        std::ranges::copy(all.back().lattice.classes(), std::back_inserter(classes));
    }
    std::ranges::sort(classes);
    classes.erase(std::ranges::unique(classes).begin(), classes.end());
    const std::span<const Tick> uncut = all.at(0).lattice.uncutTicks();
    std::vector<Tick> ticks(uncut.back() - uncut.front() + 1);
    std::ranges::iota(ticks, uncut.front());
    const Matrix shared = evidenceAt(ticks, classes);
    const auto columnOf = [&](ClassIndex of) { return std::ranges::lower_bound(classes, of) - classes.begin(); };
    for (auto& [lattice, costs] : all) {
        costs = costsOf(evidenceFor(lattice, shared, ticks.front(), columnOf));
    }
    return all;
}

Matrix Placer::allEvidence() const {
    std::vector<Tick> ticks(edges_.size() - 1);
    std::ranges::iota(ticks, Tick());
    std::vector<ClassIndex> classes(classCount(std::ssize(model_->durations.labels) + 1));
    std::ranges::iota(classes, ClassIndex());
    return evidenceAt(ticks, classes);
}

double Placer::costOf(const Transcript& transcript, FrameRange frames, const Matrix& allEvidence) const {
    if (!boundaryBounds(transcript, frames)) {
        return std::numeric_limits<double>::infinity();
    }
    const Lattice lattice = latticeOf(transcript, frames);
    Matrix evidence = evidenceFor(lattice, allEvidence, Tick(), [](ClassIndex of) { return of.value(); });
    return trellis::solve(lattice.pose(costsOf(std::move(evidence)), boundaryCosts_, model_->durations).problem(), 1)
        .cost;
}

Placement Placer::place(const Transcript& transcript, FrameRange frames) const {
    auto [lattice, costs] = window(transcript, frames);
    return readOut(lattice, lattice.infer(std::move(costs), boundaryCosts_, model_->durations).units,
                   model_->overconfidence);
}

Explanation Placer::explain(const Transcript& transcript, FrameRange frames) const {
    const auto [lattice, costs] = window(transcript, frames);
    const trellis::BandedTable units = lattice.infer(costs, boundaryCosts_, model_->durations).units;
    const Matrix blank(lattice.ticks(), std::ssize(transcript.steps));
    Explanation explanation{{lattice.edges().begin(), lattice.edges().end()}, blank, blank};
    for (std::int64_t tick = 0; tick < blank.rows(); ++tick) {
        const std::span<const float> row = costs.row(tick);
        for (std::int64_t step = 0; step < blank.columns(); ++step) {
            explanation.chances(tick, step) = units.at(tick, static_cast<std::int32_t>(unitOfStep(step)));
            explanation.costs(tick, step) =
                row[std::ranges::min(lattice.columnsOf(step), {}, [&](std::int32_t column) { return row[column]; })];
        }
    }
    return explanation;
}

} // namespace warpline::alignment
