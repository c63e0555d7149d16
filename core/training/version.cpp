#include "core/training/version.h"

#include "core/annotation/label_book.h"
#include "core/common/report.h"
#include "core/training/model_file.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <cmath>
#include <ranges>

namespace warpline {
namespace {

constexpr std::int32_t kWidestLayer = 4096;

/// Reads the parts of a model, and notes whether each has the size and range that the others call for.
class Unpacker {
public:
    explicit Unpacker(const QByteArray& body)
        : parts_(QJsonDocument::fromJson(body.left(body.indexOf('\n'))).object()),
          rest_(QByteArrayView(body).sliced(body.indexOf('\n') + 1)) {}

    std::optional<Version> run() && {
        std::optional<TierModel> loaded =
            TierModel::load({parts_[u"aligner"].toObject(), take(parts_[u"aligner_bytes"].toInteger()).toByteArray()});
        const auto recipe = recipeFrom<d3tw::Recipe>(parts_[u"recipe"].toObject());
        if (!loaded || recipe.width < 1 || recipe.width > kWidestLayer) {
            return std::nullopt;
        }
        version_ = {{recipe, loaded->kind, {}, loaded->learned}, *loaded, parts_[u"feature_width"].toInteger()};
        isSound_ &= version_.featureWidth ==
                        (loaded->kind == alignment::FeatureKind::General ? loaded->learned->projection.rows() : 0) &&
                    recipe.buildsOnAligner != loaded->learned->scorers.empty();
        version_.model.losses = lossesFrom(parts_[u"losses"].toArray());
        readLabels();
        while (isSound_ && !rest_.isEmpty()) {
            readMember();
        }
        readTranscripts();
        return isSound_ && !version_.transcripts.empty() ? std::optional(std::move(version_)) : std::nullopt;
    }

private:
    QByteArrayView take(std::int64_t size) {
        isSound_ &= size >= 0 && size <= rest_.size();
        return isSound_ ? std::exchange(rest_, rest_.sliced(size)).first(size) : QByteArrayView();
    }

    std::vector<float> numbers(std::int64_t count) {
        std::vector<float> read = floatsOf(take(count * qsizetype{sizeof(float)}));
        isSound_ &= std::ranges::all_of(read, [](float number) { return std::isfinite(number); });
        return read;
    }

    void readLabels() {
        const QList<LabelId> ids = version_.aligner.labelIds();
        for (const QJsonValue words : parts_[u"labels"].toArray()) {
            const Label label{.id = ids.value(version_.labels.size()),
                              .name = words[0].toString(),
                              .verb = words[1].toString(),
                              .noun = words[2].toString()};
            isSound_ &= Report().attempt([&] { requireLabelName(label.name); });
            version_.labels << label;
        }
        isSound_ &= version_.labels.size() == ids.size();
        version_.model.labels = wordsOf(version_.labels);
    }

    void readMember() {
        d3tw::Member& member = version_.model.members.emplace_back(d3tw::Member{version_.model.aligner->projection});
        std::ranges::copy(numbers(std::ssize(member.projection.values())), member.projection.values().begin());
        const d3tw::Architecture architecture = version_.model.architecture();
        const std::int64_t underWay = version_.model.isFinished() ? 0 : architecture.weightCount();
        member.weights = numbers(architecture.weightCount());
        member.classTicks = numbers(architecture.classes);
        member.momentum = numbers(underWay);
        member.squares = numbers(underWay);
    }

    void readTranscripts() {
        for (const QJsonValue row : parts_[u"transcripts"].toArray()) {
            const auto fold = static_cast<std::size_t>(row[0].toInteger(-1));
            version_.folds.insert(version_.aligner.tiers.value(std::ssize(version_.transcripts)), fold);
            std::vector<alignment::Step>& steps = version_.transcripts.emplace_back();
            for (const auto label : row[1].toArray()) {
                steps.push_back({LabelIndex(label.toInteger(-1))});
                isSound_ &= label.toInteger(-1) >= 0 && label.toInteger() < version_.labels.size();
            }
            isSound_ &= fold < version_.model.members.size() && !steps.empty();
        }
    }

    QJsonObject parts_;
    QByteArrayView rest_;
    Version version_;
    bool isSound_ = true;
};

} // namespace

QList<LabelId> Version::counterpartsIn(const QList<Label>& project) const {
    const LabelBook book(project);
    QSet<LabelId> present;
    std::ranges::for_each(project, [&](const Label& label) { present << label.id; });
    QList<LabelId> ids;
    for (const Label& own : labels) {
        const Label* namesake = book.find(own.name);
        const LabelId byName = namesake != nullptr ? namesake->id : LabelId();
        ids << (present.contains(own.id) ? own.id : byName);
    }
    return ids;
}

TierModel Version::alignerFor(const QList<Label>& project) const {
    TierModel adapted = aligner;
    adapted.labels.clear();
    for (LabelIndex index; const LabelId id : counterpartsIn(project)) {
        // A label that the project lacks, or has merged into another, keeps its number under an id that nothing uses.
        adapted.labels.insert(id && !adapted.labels.contains(id) ? id : LabelId::create(), index);
        ++index;
    }
    return adapted;
}

QByteArray Version::bytes() const {
    QJsonArray names;
    std::ranges::for_each(labels, [&](const Label& label) { names << QJsonArray{label.name, label.verb, label.noun}; });
    QJsonArray rows;
    for (const std::vector<alignment::Step>& steps : transcripts) {
        QJsonArray numbers;
        std::ranges::for_each(steps,
                              [&](const alignment::Step& step) { numbers << static_cast<qint64>(step.label.value()); });
        rows << QJsonArray{static_cast<qint64>(folds.value(aligner.tiers.at(rows.size()))), numbers};
    }
    const auto [settings, weights] = aligner.stored();
    const QJsonObject parts{{u"recipe"_s, settingsOf(model.recipe)},
                            {u"losses"_s, jsonOf(model.losses)},
                            {u"feature_width"_s, static_cast<qint64>(featureWidth)},
                            {u"labels"_s, names},
                            {u"transcripts"_s, rows},
                            {u"aligner"_s, settings},
                            {u"aligner_bytes"_s, weights.size()}};
    QByteArray body = QJsonDocument(parts).toJson(QJsonDocument::Compact) + '\n' + weights;
    for (const d3tw::Member& member : model.members) {
        for (const std::span<const float> numbers :
             {member.projection.values(), std::span(member.weights), std::span(member.classTicks),
              std::span(member.momentum), std::span(member.squares)}) {
            appendFloats(body, numbers);
        }
    }
    return sealedModel(Method::D3tw, body);
}

Version Version::parse(const QByteArray& bytes, const QString& source) {
    const QByteArray body = unsealedModel(Method::D3tw, bytes, source);
    std::optional<Version> version = Unpacker(body).run();
    if (!version) {
        throw Failure(source, Text::tr("is damaged."));
    }
    return std::move(*version);
}

QJsonArray jsonOf(std::span<const d3tw::Loss> losses) {
    QJsonArray pairs;
    std::ranges::for_each(losses, [&](const d3tw::Loss& loss) { pairs << QJsonArray{loss.likelihood, loss.hinge}; });
    return pairs;
}

std::vector<d3tw::Loss> lossesFrom(const QJsonArray& pairs) {
    return pairs | std::views::transform([](const QJsonValue& pair) {
               return d3tw::Loss{pair[0].toDouble(), pair[1].toDouble()};
           }) |
           std::ranges::to<std::vector>();
}

std::vector<alignment::LabelWords> wordsOf(const QList<Label>& labels) {
    std::map<QString, std::int32_t> numbers;
    const auto numberOf = [&](const QString& word) {
        return numbers.try_emplace(word, static_cast<std::int32_t>(numbers.size())).first->second;
    };
    std::vector<alignment::LabelWords> words;
    words.reserve(labels.size());
    for (const Label& label : labels) {
        words.push_back({numberOf(label.verb.isEmpty() ? label.name : label.verb),
                         label.noun.isEmpty() ? std::nullopt : std::optional(numberOf(label.noun))});
    }
    return words;
}

} // namespace warpline
