#include "core/placing/tier_model.h"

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
    std::ranges::for_each(model.durations.ofLabel, visit);
    visit(model.durations.ofGap);
    visit(model.durations.gapRate);
}

} // namespace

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
                        {u"width"_s, static_cast<int>(learned->projection.rows())},
                        {u"dimensions"_s, static_cast<int>(learned->projection.columns())}}};
    QDataStream stream(&result.weights, QIODevice::WriteOnly);
    stream.setFloatingPointPrecision(QDataStream::SinglePrecision);
    forEachNumber(*learned, [&](double value) { stream << value; });
    return result;
}

std::optional<TierModel> TierModel::load(const StoredModel& stored) {
    TierModel result{Seconds(stored.settings[u"tick_seconds"].toDouble())};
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
    if (result.tiers.isEmpty() || result.tick <= Seconds(0) || dimensions < 1 || width < dimensions ||
        (width + classes) * dimensions > numbers) {
        return std::nullopt;
    }

    const alignment::Discriminant blank{Matrix(classes, 3 * dimensions), std::vector<float>(classes),
                                        std::vector<float>(classes)};
    alignment::Model model{Matrix(width, dimensions), std::vector(alignment::kFolds, blank),
                           alignment::Durations(result.labels.size()), static_cast<std::size_t>(result.tiers.size())};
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
