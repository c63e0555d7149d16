#include "core/use_cases/score.h"

#include "core/annotation/label_name.h"
#include "core/formats/mstcn.h"

namespace warpline {
namespace {

constexpr LabelIndex kBackground{0};

class LabelNumbers {
public:
    // Our exports always say "background", whatever the truth calls it.
    explicit LabelNumbers(const QString& background)
        : byKey_{{labelKey(background), kBackground}, {kMstcnBackground.toString(), kBackground}} {}

    std::vector<LabelIndex> read(const QString& path) {
        std::vector<LabelIndex> numbers;
        for (const QString& label : readFrameLabels(path)) {
            auto known = bySpelling_.constFind(label);
            if (known == bySpelling_.constEnd()) {
                const QString key = labelKey(label);
                known = bySpelling_.insert(label, byKey_.value(key, LabelIndex(byKey_.size())));
                byKey_.insert(key, *known);
            }
            numbers.push_back(*known);
        }
        if (numbers.empty()) {
            throw Failure(path, Text::tr("is empty."));
        }
        return numbers;
    }

private:
    QHash<QString, LabelIndex> byKey_;
    QHash<QString, LabelIndex> bySpelling_;
};

} // namespace

ScoreResult scoreFolders(const QString& predicted, const QString& truth, const QString& background) {
    const QMap<QString, QString> predictions = frameLabelFiles(predicted);
    QMap<QString, QString> truths = frameLabelFiles(truth);
    ScoreResult result;
    LabelNumbers numbers(background);
    std::vector<metrics::Comparison> comparisons;
    for (auto prediction = predictions.begin(); prediction != predictions.end(); ++prediction) {
        result.report.attempt([&] {
            const QString truthPath = truths.take(prediction.key());
            if (truthPath.isEmpty()) {
                throw Failure(*prediction, Text::tr("has no file of the same name in %1.").arg(truth));
            }
            metrics::Comparison comparison{numbers.read(*prediction), numbers.read(truthPath)};
            if (comparison.predicted.size() != comparison.truth.size()) {
                throw Failure(*prediction, Text::tr("has %1 frames, but %3 has %2.")
                                               .arg(comparison.predicted.size())
                                               .arg(comparison.truth.size())
                                               .arg(truthPath));
            }
            comparisons.push_back(std::move(comparison));
        });
    }
    if (comparisons.empty()) {
        throw Failure(result.report.failures.value(0, Failure(predicted, Text::tr("holds no predictions.")).message()));
    }
    if (!truths.isEmpty()) {
        result.report.warn(truth, Text::tr("not scored, for lack of a prediction: %1, such as \"%2\".")
                                      .arg(countOfVideos(truths.size()), truths.firstKey()));
    }
    result.scores = metrics::score(comparisons, kBackground);
    result.videos = std::ssize(comparisons);
    return result;
}

} // namespace warpline
