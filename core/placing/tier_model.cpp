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

void TierModel::findKin(const QList<Label>& all) {
    QHash<QString, LabelIndex> byVerb;
    for (const Label& label : all) {
        if (labels.contains(label.id) && !label.verb.isEmpty()) {
            byVerb.insert(label.verb, std::min(labels[label.id], byVerb.value(label.verb, labels[label.id])));
        }
    }
    for (const Label& label : all) {
        if (!labels.contains(label.id) && byVerb.contains(label.verb)) {
            kin.insert(label.id, byVerb[label.verb]);
        }
    }
}

QList<LabelId> TierModel::labelIds() const {
    QList<LabelId> ids(labels.size());
    for (const auto& [id, index] : labels.asKeyValueRange()) {
        ids[index.value()] = id;
    }
    return ids;
}

alignment::Transcript TierModel::transcriptOf(std::span<const Step> steps, const Video& video) const {
    alignment::Transcript transcript = constraintsOf(steps, video);
    for (std::size_t step = 0; step < steps.size(); ++step) {
        transcript.steps[step].label =
            labels.value(steps[step].label, kin.value(steps[step].label, LabelIndex(labels.size())));
    }
    return transcript;
}

std::optional<TierModel> TierModel::load(Store& store, const QString& scope) {
    const std::optional<StoredModel> stored = store.findModel(scope);
    return stored ? load(*stored) : std::nullopt;
}

StoredModel TierModel::stored() const {
    const auto listed = [](const auto& ids) {
        QJsonArray texts;
        std::ranges::for_each(ids, [&](auto id) { texts << id.toString(); });
        return texts;
    };
    StoredModel result{{{u"tick_seconds"_s, tick.count()},
                        {u"labels"_s, listed(labelIds())},
                        {u"tiers"_s, listed(tiers)},
                        {u"version"_s, static_cast<qint64>(version.value_or(VersionNumber()).value())},
                        {u"bare"_s, learned->scorers.empty()},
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
    if (const qint64 version = stored.settings[u"version"].toInteger(); version > 0) {
        result.version = VersionNumber(version);
    }
    const std::int64_t scorers = stored.settings[u"bare"].toBool() ? 0 : alignment::kFolds;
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
        (width + scorers * classes) * dimensions > numbers) {
        return std::nullopt;
    }

    const alignment::Discriminant blank{Matrix(scorers > 0 ? classes : 0, 3 * dimensions), std::vector<float>(classes),
                                        std::vector<float>(classes)};
    alignment::Model model{Matrix(width, dimensions), std::vector(scorers, blank),
                           alignment::Durations(result.labels.size(), gaps),
                           static_cast<std::size_t>(result.tiers.size())};
    QDataStream stream(stored.weights);
    stream.setFloatingPointPrecision(QDataStream::SinglePrecision);
    bool isFinite = true;
    forEachNumber(model, [&](auto& value) {
        stream >> value;
        isFinite &= std::isfinite(value);
    });
    result.learned = std::make_shared<alignment::Model>(std::move(model));
    return isFinite && stream.status() == QDataStream::Ok && stream.atEnd() ? std::optional(result) : std::nullopt;
}

Alignment alignmentOf(const Annotation& annotation, const alignment::Placement& placement) {
    Alignment alignment{annotation.revision};
    for (qsizetype step = 0; step < annotation.steps.size(); ++step) {
        alignment.steps.insert(annotation.steps[step].id, suggestionOf(placement, step));
    }
    return alignment;
}

QString scopeOf(const Video& video, const Tier& tier) {
    return (video.hasFeatures() ? u"features %1/"_s.arg(video.featureWidth) : u"motion/"_s) + tier.name.toCaseFolded();
}

} // namespace warpline
