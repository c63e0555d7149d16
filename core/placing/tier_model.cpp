#include "core/placing/tier_model.h"

#include "core/annotation/constraints.h"
#include "models/alignment/folds.h"

#include <QDataStream>
#include <QJsonArray>

#include <algorithm>

namespace warpline {
namespace {

/// The numbers of a model in their stored order. Their sizes follow from the settings.
void forEachNumber(auto& model, auto visit) {
    std::ranges::for_each(model.projection.values(), visit);
    for (auto& scorer : model.scorers) {
        std::ranges::for_each(scorer.weights.values(), visit);
        std::ranges::for_each(scorer.offsets, visit);
        std::ranges::for_each(scorer.priors, visit);
    }
    for (auto& label : model.durations.labels) {
        visit(label.length);
        visit(label.gapBefore);
        visit(label.gapAfter);
    }
    visit(model.overconfidence);
    visit(model.durations.ofGap);
    visit(model.durations.gapRate);
}

const QStringList& kindNames() {
    static const QStringList names{u"motion"_s, u"motion,appearance"_s, u"own"_s};
    return names;
}

} // namespace

alignment::Transcript TierModel::transcriptOf(std::span<const Step> steps, const Video& video) const {
    alignment::Transcript transcript = constraintsOf(steps, video);
    for (std::size_t step = 0; step < steps.size(); ++step) {
        transcript.steps[step].label = labels.value(steps[step].label, LabelIndex(labels.size()));
    }
    return transcript;
}

std::optional<TierModel> TierModel::load(Store& store, const QString& scope) {
    const std::optional<StoredModel> stored = store.findModel(scope);
    return stored ? load(*stored) : std::nullopt;
}

StoredModel TierModel::stored() const {
    QStringList labelIds(labels.size());
    for (const auto& [id, index] : labels.asKeyValueRange()) {
        labelIds[index.value()] = id.toString();
    }
    QJsonArray tierIds;
    for (const TierId id : tiers) {
        tierIds << id.toString();
    }
    StoredModel result{{{u"tick_seconds"_s, tick.count()},
                        {u"labels"_s, QJsonArray::fromStringList(labelIds)},
                        {u"tiers"_s, tierIds},
                        {u"features"_s, kindNames().at(static_cast<int>(kind))},
                        {u"pins_at_full_fit"_s, pinsAtFullFit},
                        {u"long_gaps"_s, learned->durations.gaps == alignment::Gaps::Long},
                        {u"width"_s, static_cast<int>(learned->projection.rows())},
                        {u"dimensions"_s, static_cast<int>(learned->projection.columns())}}};
    QDataStream stream(&result.weights, QIODevice::WriteOnly);
    stream.setFloatingPointPrecision(QDataStream::SinglePrecision);
    forEachNumber(*learned, [&](double value) { stream << value; });
    return result;
}

std::optional<TierModel> TierModel::load(const StoredModel& stored) {
    const qsizetype kind = kindNames().indexOf(stored.settings[u"features"].toString());
    TierModel result{Seconds(stored.settings[u"tick_seconds"].toDouble()),
                     static_cast<alignment::FeatureKind>(std::max<qsizetype>(kind, 0)),
                     stored.settings[u"pins_at_full_fit"].toInteger()};
    const auto gaps = stored.settings[u"long_gaps"].toBool() ? alignment::Gaps::Long : alignment::Gaps::Brief;
    for (const auto id : stored.settings[u"labels"].toArray()) {
        result.labels.insert(LabelId::fromString(id.toString()), LabelIndex(result.labels.size()));
    }
    for (const auto id : stored.settings[u"tiers"].toArray()) {
        result.tiers << TierId::fromString(id.toString());
    }
    const std::int64_t width = stored.settings[u"width"].toInt();
    const std::int64_t dimensions = stored.settings[u"dimensions"].toInt();
    const std::int64_t classes = alignment::classCount(result.labels.size());
    const std::int64_t numbers = stored.weights.size() / qsizetype{sizeof(float)};
    if (kind < 0 || result.tiers.isEmpty() || result.tick <= Seconds(0) || dimensions < 1 || width < dimensions ||
        (width + classes) * dimensions > numbers) {
        return std::nullopt;
    }

    const alignment::Discriminant blank{Matrix(classes, 3 * dimensions), std::vector<float>(classes),
                                        std::vector<float>(classes)};
    alignment::Model model{Matrix(width, dimensions), std::vector(alignment::kFolds, blank),
                           alignment::Durations(result.labels.size(), gaps),
                           static_cast<std::size_t>(result.tiers.size())};
    QDataStream stream(stored.weights);
    stream.setFloatingPointPrecision(QDataStream::SinglePrecision);
    forEachNumber(model, [&](auto& value) { stream >> value; });
    result.learned = std::make_shared<alignment::Model>(std::move(model));
    return stream.status() == QDataStream::Ok && stream.atEnd() ? std::optional(result) : std::nullopt;
}

QString scopeOf(const Video& video, const Tier& tier) {
    return (video.hasFeatures() ? u"features %1/"_s.arg(video.featureWidth) : u"motion/"_s) + tier.name.toCaseFolded();
}

} // namespace warpline
