#include "core/recognition/recogniser_version.h"

#include "core/knowledge/glossary.h"
#include "core/recognition/sight.h"
#include "core/training/model_file.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace warpline {
namespace {

/// Calls `visit(matrix, rows, columns)` for each, in the file's order, with the shape that the rest calls for.
void forEachMatrix(auto& version, const auto& visit) {
    auto& model = version.model;
    const auto visitClassifier = [&](auto& classifier, std::int64_t classes, std::int64_t width, std::int64_t rank) {
        visit(classifier.centre, 1, width);
        visit(classifier.down, width, rank);
        visit(classifier.up, rank, width);
        visit(classifier.classes, classes, width);
        visit(classifier.gain, 1, 2);
    };
    for (const dark::Part part : dark::kParts) {
        visitClassifier(model.branches[part].classifier, version.words[part].size(), kFeatureWidths[part],
                        dark::kExtractorRank);
        visit(model.branches[part].familiarity, 1, std::ssize(model.branches[part].seen));
        visit(model.branches[part].pictureCentre, 1, kImageTextWidth);
        visit(model.branches[part].pictureAxes, dark::kPictureAxes, kImageTextWidth);
    }
    visitClassifier(model.actions, std::ssize(model.seenPairs), kFeatureWidths.verb + kFeatureWidths.noun,
                    model.recipe.isMultiLabel ? dark::kExtractorRank : 0);
    if (model.recipe.visualAffordance > 0) {
        visit(model.mapping, kFeatureWidths.verb + 1, kMeaningWidth);
    }
}

bool readWords(RecogniserVersion& version, const QJsonObject& parts) {
    bool isSound = true;
    for (const QJsonValue entry : parts[u"pairs"].toArray()) {
        version.model.seenPairs.push_back({dark::Node(entry[0].toInteger(-1)), dark::Node(entry[1].toInteger(-1))});
    }
    Glossary distinct;
    for (const dark::Part part : dark::kParts) {
        const QJsonValue own = parts[nameOf(part)];
        version.words[part] = own[u"words"].toVariant().toStringList();
        std::ranges::for_each(version.words[part], [&](const QString& word) { distinct.add(part, word); });
        dark::Branch& branch = version.model.branches[part];
        for (qsizetype index = 0; float& weight : branch.weights) {
            weight = static_cast<float>(own[u"weights"][index++].toDouble());
            isSound &= std::isfinite(weight);
        }
        std::set<std::int64_t> seen;
        std::ranges::for_each(version.model.seenPairs,
                              [&](const dark::Pair& pair) { seen.insert(pair[part].value()); });
        branch.seen.assign(seen.begin(), seen.end());
        isSound &= !seen.empty() && *seen.begin() >= 0 && *seen.rbegin() < version.words[part].size() &&
                   distinct.keys(part).size() == version.words[part].size();
    }
    return isSound;
}

bool readMatrices(RecogniserVersion& version, QByteArrayView rest) {
    bool isSound = true;
    forEachMatrix(version, [&](Matrix& matrix, std::int64_t rows, std::int64_t columns) {
        const qsizetype size = rows * columns * qsizetype{sizeof(float)};
        isSound &= size <= rest.size();
        if (isSound) {
            matrix = Matrix(rows, columns);
            std::ranges::copy(floatsOf(std::exchange(rest, rest.sliced(size)).first(size)), matrix.values().begin());
            // Only a centre, which is one row, may lack features.
            const bool mayLack = rows == 1 && columns >= kFeatureWidths.verb;
            isSound = std::ranges::all_of(
                matrix.values(), [&](float value) { return std::isfinite(value) || (mayLack && std::isnan(value)); });
        }
    });
    return isSound && rest.isEmpty();
}

} // namespace

QByteArray RecogniserVersion::bytes() const {
    QJsonArray pairs;
    for (const auto& [verb, noun] : model.seenPairs) {
        pairs << QJsonArray{static_cast<qint64>(verb.value()), static_cast<qint64>(noun.value())};
    }
    QJsonObject parts{{u"recipe"_s, settingsOf(model.recipe)},
                      {u"pairs"_s, pairs},
                      {u"novelty"_s, model.novelty},
                      {u"unseen_bias"_s, model.unseenBias},
                      {u"learned_from"_s, QJsonArray::fromStringList(learnedFrom)}};
    for (const dark::Part part : dark::kParts) {
        QJsonArray weights;
        std::ranges::copy(model.branches[part].weights, std::back_inserter(weights));
        parts.insert(nameOf(part),
                     QJsonObject{{u"words"_s, QJsonArray::fromStringList(words[part])}, {u"weights"_s, weights}});
    }
    QByteArray body = QJsonDocument(parts).toJson(QJsonDocument::Compact) + '\n';
    forEachMatrix(*this,
                  [&](const Matrix& matrix, std::int64_t, std::int64_t) { appendFloats(body, matrix.values()); });
    return sealedModel(Method::Dark, body);
}

RecogniserVersion RecogniserVersion::parse(const QByteArray& bytes, const QString& source) {
    constexpr std::int32_t kLargestGraphSetting = 4096;
    const QByteArray body = unsealedModel(Method::Dark, bytes, source);
    const qsizetype lineEnd = body.indexOf('\n');
    const QJsonObject parts = QJsonDocument::fromJson(body.left(lineEnd)).object();
    RecogniserVersion version{.model = {.recipe = recipeFrom<dark::Recipe>(parts[u"recipe"].toObject()),
                                        .novelty = static_cast<float>(parts[u"novelty"].toDouble()),
                                        .unseenBias = static_cast<float>(parts[u"unseen_bias"].toDouble())},
                              .learnedFrom = parts[u"learned_from"].toVariant().toStringList()};
    const dark::Recipe& recipe = version.model.recipe;
    const auto [least, most] = std::minmax(recipe.graphWidth, recipe.graphSteps);
    if (least < 1 || most > kLargestGraphSetting ||
        !std::isfinite(version.model.novelty + version.model.unseenBias + recipe.pairAffordance +
                       recipe.visualAffordance) ||
        !readWords(version, parts) || !readMatrices(version, QByteArrayView(body).sliced(lineEnd + 1))) {
        throw Failure(source, Text::tr("is damaged."));
    }
    return version;
}

} // namespace warpline
