#include "core/team/agreement.h"

#include "core/annotation/label_name.h"
#include "core/annotation/segments.h"
#include "core/team/counterparts.h"

#include <numeric>
#include <ranges>

namespace warpline {
namespace {

constexpr LabelIndex kUnreviewed{-1};

/// Someone who has changed any of it has gone over it, and so has an opinion on all of it.
bool keepsAllOf(const Annotation& inherited, const Annotation& now) {
    const auto steps = byId(now.steps);
    return std::ranges::all_of(inherited.steps, [&](const Step& old) {
        const Step* step = steps.value(old.id);
        return (!old.start && !old.end) ||
               (step != nullptr && step->label == old.label && (!old.start || old.start == step->start) &&
                (!old.end || old.end == step->end));
    });
}

} // namespace

void AgreementTally::addLabels(const QList<Label>& labels) {
    for (const Label& label : labels) {
        const QString key = labelKey(label.name);
        labels_.insert(label.id, *classes_.insert(key, classes_.value(key, LabelIndex(classes_.size()))));
    }
}

std::vector<LabelIndex> AgreementTally::labelsOf(const Annotation& annotation, Frame end) const {
    std::vector<LabelIndex> frames(end.value(), labels_[LabelId()]);
    const auto fill = [&](FrameRange range, LabelIndex label) {
        std::fill_n(frames.begin() + range.start.value(), range.size(), label);
    };
    for (const Step& step : annotation.steps) {
        if (step.start && step.end && *step.end <= end) {
            fill({*step.start, *step.end}, labels_[step.label]);
        }
    }
    // Someone who codes by hand confirms no gaps, but has watched all up to their last segment.
    const Frame watched = annotation.tier.complete || annotation.steps.isEmpty()
                              ? Frame(0)
                              : annotation.steps.last().end.value_or(annotation.steps.last().start.value_or(Frame(0)));
    for (const FrameRange range : unreviewedRanges(annotation, end)) {
        if (range.end > watched) {
            fill(range, kUnreviewed);
        }
    }
    return frames;
}

void AgreementTally::add(const Annotation& ours, const Annotation& theirs, const FrameTimes& times,
                         const Annotation& inherited) {
    const Annotation leftOut = keepsAllOf(inherited, ours) && keepsAllOf(inherited, theirs) ? inherited : Annotation();
    const std::vector<LabelIndex> old = labelsOf(leftOut, times.end());
    const std::vector<LabelIndex> own = labelsOf(ours, times.end());
    const std::vector<LabelIndex> other = labelsOf(theirs, times.end());
    metrics::Comparison both;
    for (std::size_t frame = 0; frame < own.size(); ++frame) {
        if (own[frame] != kUnreviewed && other[frame] != kUnreviewed && old[frame] == kUnreviewed) {
            both.truth.push_back(own[frame]);
            both.predicted.push_back(other[frame]);
        }
    }
    const std::size_t before = offsets_.size();
    addOffsets(ours, theirs, times, leftOut);
    if (!both.truth.empty() || offsets_.size() > before) {
        frames_.push_back(std::move(both));
        videos_ << ours.tier.video;
    }
}

void AgreementTally::addOffsets(const Annotation& ours, const Annotation& theirs, const FrameTimes& times,
                                const Annotation& inherited) {
    const auto old = byId(inherited.steps);
    const auto others = byId(theirs.steps);
    std::pair<std::optional<Frame>, std::optional<Frame>> last;
    const auto add = [&](std::optional<Frame> own, std::optional<Frame> other) {
        // Where steps abut for both, an end and the next start are one boundary.
        if (own && other && std::max(*own, *other) <= times.end() &&
            std::exchange(last, {own, other}) != std::pair{own, other}) {
            offsets_.push_back(times.startOf(*other) - times.startOf(*own));
        }
    };
    for (const Step& step : ours.steps) {
        if (const Step* other = others.value(step.id)) {
            const Step* was = old.value(step.id);
            add(was != nullptr && was->start ? std::nullopt : step.start, other->start);
            add(was != nullptr && was->end ? std::nullopt : step.end, other->end);
        }
    }
}

/// Cohen's, with gaps as one more label. It has no value where both gave every frame the same one.
QJsonValue AgreementTally::kappa() const {
    std::vector<double> own(classes_.size());
    std::vector<double> other(classes_.size());
    double same = 0;
    for (const metrics::Comparison& tier : frames_) {
        for (std::size_t frame = 0; frame < tier.truth.size(); ++frame) {
            ++own[tier.truth[frame].value()];
            ++other[tier.predicted[frame].value()];
            same += tier.truth[frame] == tier.predicted[frame] ? 1 : 0;
        }
    }
    const double count = std::reduce(own.begin(), own.end());
    const double byChance = std::transform_reduce(own.begin(), own.end(), other.begin(), 0.0);
    return byChance < count * count ? QJsonValue((same * count - byChance) / (count * count - byChance)) : QJsonValue();
}

QJsonObject AgreementTally::figures() const {
    const metrics::Scores scores = metrics::score(frames_, labels_[LabelId()]);
    qint64 frames = 0;
    std::ranges::for_each(frames_, [&](const metrics::Comparison& each) { frames += std::ssize(each.truth); });
    auto sizes = offsets_ | std::views::transform([](Seconds offset) { return std::abs(offset.count()); }) |
                 std::ranges::to<std::vector>();
    std::ranges::sort(sizes);
    const auto count = static_cast<double>(sizes.size());
    const auto quantile = [&](double share) {
        const double at = share * (count - 1);
        return sizes.empty() ? QJsonValue()
                             : std::lerp(sizes[std::lround(std::floor(at))], sizes[std::lround(std::ceil(at))],
                                         at - std::floor(at));
    };
    const auto ofFrames = [&](double value) { return frames > 0 ? QJsonValue(value) : QJsonValue(); };
    return {{u"videos"_s, videos_.size()},
            {u"frames"_s, frames},
            {u"kappa"_s, kappa()},
            {u"accuracy"_s, ofFrames(scores.accuracy)},
            {u"f1_10"_s, ofFrames(scores.f1[0])},
            {u"f1_25"_s, ofFrames(scores.f1[1])},
            {u"f1_50"_s, ofFrames(scores.f1[2])},
            {u"boundaries"_s, count},
            {u"offset_median"_s, quantile(0.5)},
            {u"offset_90"_s, quantile(0.9)},
            {u"offset_mean_signed"_s,
             sizes.empty() ? QJsonValue() : std::reduce(offsets_.begin(), offsets_.end()).count() / count}};
}

QList<QStringList> agreementTable(const QList<QJsonObject>& pairs) {
    const QStringList kinds{Text::tr("both blind"), Text::tr("one blind"), Text::tr("assisted")};
    QList<QStringList> rows{{Text::tr("Annotators"), Text::tr("Videos"), Text::tr("Frames"), Text::tr("Kappa"),
                             Text::tr("Segment F1, %"), Text::tr("Boundaries"), Text::tr("Median offset, s"),
                             Text::tr("90% within, s"), Text::tr("Worked")}};
    for (const QJsonObject& pair : pairs) {
        const auto cell = [&](QStringView key, int decimals) {
            return pair[key].isDouble() ? QString::number(pair[key].toDouble(), 'f', decimals) : u"–"_s;
        };
        rows.append({pair.contains(u"first") ? pair[u"first"].toString() + u" · "_s + pair[u"second"].toString()
                                             : Text::tr("All such pairs"),
                     cell(u"videos", 0), cell(u"frames", 0), cell(u"kappa", 3), cell(u"f1_50", 1),
                     cell(u"boundaries", 0), cell(u"offset_median", 2), cell(u"offset_90", 2),
                     kinds.value(independenceKeys().indexOf(pair[u"kind"].toString()))});
    }
    return rows;
}

QString independenceNote() {
    return Text::tr("Assisted annotators may have accepted the same suggestions, so only blind work shows how reliable "
                    "the labels are.");
}

} // namespace warpline
