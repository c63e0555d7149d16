#include "models/d3tw/tutor.h"

#include "models/alignment/aligner.h"
#include "models/alignment/projection.h"
#include "models/d3tw/model.h"

#include <algorithm>

namespace warpline::d3tw {
namespace {

using alignment::Step;

constexpr std::int64_t kStepsInAPassage = 6;
constexpr std::int64_t kPassagesInALesson = 4;
constexpr int kNegatives = 2;
constexpr std::int64_t kFewestLessonsInAnEpoch = 10;
constexpr std::int64_t kMostLessonsInAnEpoch = 400;

std::int64_t below(std::size_t count, std::mt19937& random) {
    return static_cast<std::int64_t>(random() % count);
}

} // namespace

alignment::Model bareAligner(std::span<const alignment::Recording> recordings, std::size_t labels,
                             alignment::FeatureKind kind) {
    return {
        fitProjection(recordings, kind), {}, alignment::Durations(labels, alignment::Gaps::Brief), recordings.size()};
}

Tutor::Tutor(std::vector<const alignment::Recording*> recordings, std::span<const alignment::LabelWords> labels,
             alignment::FeatureKind kind, const Recipe& recipe, const std::function<void(double)>& observer)
    : recipe_(recipe), classes_(1 + std::ssize(labels) * recipe.phases()) {
    std::vector<alignment::Recording> copies;
    std::ranges::transform(recordings, std::back_inserter(copies), [](const auto* recording) { return *recording; });

    alignment::Fitted fitted = recipe.buildsOnAligner
                                   ? align(std::move(copies), labels, kind, observer)
                                   : alignment::Fitted{bareAligner(copies, labels.size(), kind),
                                                       std::vector<alignment::Placement>(recordings.size())};
    const auto aligner = std::make_shared<const alignment::Model>(std::move(fitted.model));
    for (std::size_t index = 0; const alignment::Recording* recording : recordings) {
        videos_.push_back(
            {&recording->transcript, {aligner, recording->ticks, index}, std::move(fitted.placements[index].steps)});
        draws_.insert(draws_.end(), 1 + videos_.back().placed.size() / kStepsInAPassage, index++);
    }
}

std::vector<float> Tutor::classTicks() const {
    std::vector<float> ticks(classes_);
    for (const auto& [transcript, placer, placed] : videos_) {
        const auto ticksInAFrame =
            static_cast<float>(placer.projected().rows()) / static_cast<float>(placer.edges().back().value());
        ticks[alignment::kGapClass.value()] += placed.empty() ? 0 : static_cast<float>(placer.projected().rows());
        for (std::size_t step = 0; step < placed.size(); ++step) {
            const float length = ticksInAFrame * static_cast<float>(placed[step].size());
            ticks[alignment::kGapClass.value()] -= length;
            for (std::int64_t phase = 0; phase < alignment::kPhases; ++phase) {
                ticks[alignment::classOf(transcript->steps[step].label, phase).value()] += length / alignment::kPhases;
            }
        }
    }
    return ticks;
}

std::int64_t Tutor::lessonsInAnEpoch() const {
    return std::clamp<std::int64_t>((std::ssize(draws_) + kPassagesInALesson - 1) / kPassagesInALesson,
                                    recipe_.buildsOnAligner ? kFewestLessonsInAnEpoch : 1, kMostLessonsInAnEpoch);
}

// Short passages give many steps of descent, make a slip stand out, and keep the trellis small in a video of any
// length.
Tutor::Passage Tutor::passageOf(const Video& video, std::mt19937& random) {
    const FrameRange all{video.placer.edges().front(), video.placer.edges().back()};
    const std::int64_t count = std::ssize(video.placed);
    if (count == 0) {
        return {*video.transcript, all};
    }
    const std::int64_t last = below(count + kStepsInAPassage - 1, random);
    const Range<StepIndex> steps{StepIndex(std::max<std::int64_t>(last + 1 - kStepsInAPassage, 0)),
                                 StepIndex(std::min(last + 1, count))};
    Passage passage{
        {{video.transcript->steps.begin() + steps.start.value(), video.transcript->steps.begin() + steps.end.value()}},
        {steps.start.value() > 0 ? video.placed[steps.start.value() - 1].end : all.start,
         steps.end.value() < count ? video.placed[steps.end.value()].start : all.end}};
    for (const auto& [step, edge, frame] : video.transcript->pins) {
        if (steps.contains(step)) {
            passage.transcript.pins.push_back({StepIndex(step - steps.start), edge, frame});
        }
    }
    return passage;
}

std::vector<Step> Tutor::wrongSteps(std::vector<Step> steps, std::mt19937& random) const {
    const std::vector<Step>& other = videos_[below(videos_.size(), random)].transcript->steps;
    if (!recipe_.hasHardNegatives) {
        const auto length = recipe_.buildsOnAligner ? std::min(other.size(), steps.size()) : other.size();
        const auto first = other.begin() + below(other.size() - length + 1, random);
        return {first, first + static_cast<std::int64_t>(length)};
    }
    const auto at = steps.begin() + below(steps.size(), random);
    const Step stranger = other[below(other.size(), random)];
    const std::int64_t slip = below(4, random);
    if (slip == 0 && at + 1 != steps.end()) {
        std::iter_swap(at, at + 1);
    } else if (slip == 1 && steps.size() > 1) {
        steps.erase(at);
    } else if (slip == 2) {
        steps.insert(at, stranger);
    } else {
        *at = stranger;
    }
    return steps;
}

std::vector<alignment::Transcript> Tutor::withRivals(const Passage& passage, std::mt19937& random) const {
    std::vector transcripts{passage.transcript};
    for (int negative = 0; negative < kNegatives && recipe_.hinge > 0; ++negative) {
        alignment::Transcript wrong{wrongSteps(passage.transcript.steps, random)};
        if (wrong.steps != passage.transcript.steps && boundaryBounds(wrong, passage.frames)) {
            transcripts.push_back(std::move(wrong));
        }
    }
    return transcripts;
}

void Tutor::addPassage(Lesson& lesson, const Video& video, std::mt19937& random, bool imitates) const {
    const alignment::Placer& placer = video.placer;
    Passage passage;
    while (passage.frames.empty()) { // its steps may all be optional, and left out
        passage = passageOf(video, random);
    }
    const auto tickOf = [&](Frame frame) {
        return std::ranges::upper_bound(placer.edges(), frame) - placer.edges().begin() - 1;
    };
    const std::int64_t first = std::max<std::int64_t>(tickOf(passage.frames.start) - Architecture::kReach, 0);
    const std::int64_t end =
        std::min(tickOf(passage.frames.end - 1) + 1 + Architecture::kReach, placer.projected().rows());
    std::int64_t rowOfTickZero = -first;
    std::ranges::for_each(lesson.inputs, [&](const Matrix& earlier) { rowOfTickZero += earlier.rows(); });
    Matrix& inputs = lesson.inputs.emplace_back(end - first, placer.projected().columns());
    std::copy_n(placer.projected().row(first).data(), inputs.values().size(), inputs.values().begin());
    // Another person or kitchen shifts the features as a whole, and a network must not learn labels from that.
    if (recipe_.buildsOnAligner) {
        std::vector<float> shift(inputs.columns());
        std::ranges::generate(shift, [&] { return std::normal_distribution<float>()(random); });
        for (std::int64_t row = 0; row < inputs.rows(); ++row) {
            addScaled(inputs.row(row), shift, 1);
        }
    }

    const auto ask = [&](alignment::Placer::Window& window, bool isRight) {
        auto& [lattice, costs] = window;
        for (const Tick tick : lattice.uncutTicks()) {
            for (const alignment::ClassIndex of : lattice.classes()) {
                lesson.cells.push_back((rowOfTickZero + tick.value()) * classes_ +
                                       outputOf(of, recipe_.phases()).value());
            }
        }
        if (imitates && isRight) {
            const Matrix target = lattice.infer(costs, placer.boundaryCosts(), placer.model().durations).classes;
            lesson.targets.insert(lesson.targets.end(), target.values().begin(), target.values().end());
        }
        lesson.targets.resize(imitates ? lesson.cells.size() : 0);
        std::ranges::for_each(costs.values(),
                              [this](float& cost) { cost *= recipe_.buildsOnAligner ? 1 - kNetworkShare : 0; });
        lesson.questions.push_back(lattice.pose(std::move(costs), placer.boundaryCosts(), placer.model().durations));
        return std::ssize(lesson.questions) - 1;
    };
    std::vector<alignment::Placer::Window> windows = placer.windows(withRivals(passage, random), passage.frames);
    lesson.rights.push_back(ask(windows.front(), true));
    for (alignment::Placer::Window& wrong : std::span(windows).subspan(1)) {
        lesson.rivalries.push_back({lesson.rights.back(), ask(wrong, false)});
    }
}

Lesson Tutor::lesson(std::mt19937& random, bool imitates) const {
    Lesson lesson{.seed = random()};
    for (std::int64_t passage = 0; passage < kPassagesInALesson; ++passage) {
        addPassage(lesson, videos_[draws_[below(draws_.size(), random)]], random, imitates);
    }
    return lesson;
}

} // namespace warpline::d3tw
