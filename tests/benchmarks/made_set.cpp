#include "benchmarks/made_set.h"

#include "benchmarks/timing.h"
#include "core/common/files.h"
#include "core/common/text.h"
#include "support/fixtures.h"

#include <QTemporaryFile>

#include <random>

namespace warpline {
namespace {

int verbsFor(int labels) {
    return static_cast<int>(std::ceil(std::sqrt(labels)));
}

std::vector<int> drawLabels(const MadeSet& set, unsigned seed) {
    std::mt19937 random(seed);
    std::vector<int> labels;
    while (std::ssize(labels) < set.steps) {
        const auto label = static_cast<int>(std::pow(std::uniform_real_distribution()(random), 2) * set.labels);
        if (labels.empty() || labels.back() != label) {
            labels.push_back(label);
        }
    }
    return labels;
}

QByteArray lineOf(int label, int labels) {
    const int verbs = verbsFor(labels);
    return "verb" + QByteArray::number(label % verbs) + "_noun" + QByteArray::number(label / verbs) + '\n';
}

Matrix normalNoise(std::int64_t rows, std::int64_t columns, std::mt19937& random) {
    Matrix values(rows, columns);
    std::ranges::generate(values.values(),
                          [&, normal = std::normal_distribution<float>()]() mutable { return normal(random); });
    return values;
}

} // namespace

QByteArray MadeSet::transcript(unsigned seed) const {
    QByteArray text;
    std::ranges::for_each(drawLabels(*this, seed), [&](int label) { text += lineOf(label, labels); });
    return text;
}

void MadeSet::write(const QDir& folder) const {
    std::mt19937 random(static_cast<unsigned>(labels));
    const int verbs = verbsFor(labels);
    const Matrix verbLooks = normalNoise(verbs, width, random);
    const Matrix nounLooks = normalNoise(verbs, width, random);
    // Drawing each number afresh would take longer than aligning them.
    const Matrix pool = normalNoise(1, 1 << 21, random);
    std::uniform_int_distribution<std::int64_t> placeInPool(0, pool.columns() - width);
    for (int video = 0; video < videos; ++video) {
        std::vector<int> frames;
        QByteArray truth;
        for (const int label : drawLabels(*this, video)) {
            const int length = std::uniform_int_distribution(framesAStep / 2, framesAStep * 3 / 2)(random);
            frames.insert(frames.end(), length, label);
            truth += lineOf(label, labels).repeated(length);
        }
        Matrix features(std::ssize(frames), width);
        for (std::int64_t frame = 0; const int label : frames) {
            addScaled(features.row(frame), verbLooks.row(label % verbs), 1);
            addScaled(features.row(frame), nounLooks.row(label / verbs), 1);
            addScaled(features.row(frame++), pool.values().subspan(placeInPool(random)), noise);
        }
        writeAtomically(folder.filePath(u"v%1.npy"_s.arg(video)), fixtures::npy(features));
        writeAtomically(folder.filePath(u"v%1.txt"_s.arg(video)), transcript(video));
        writeAtomically(folder.filePath(u"groundTruth/v%1.txt"_s.arg(video)), truth);
    }
}

Cost costOfCommand(const QStringList& arguments) {
    QTemporaryFile peak;
    peak.open();
    Cost cost;
    const QStringList call =
        QStringList{u"-f"_s, u"%M"_s, u"-o"_s, peak.fileName(), QStringLiteral(WARPLINE_PROGRAMS "/warpline")} +
        arguments;
    cost.seconds = millisecondsOf([&] { cost.output = fixtures::run(u"time"_s, call); }) / 1000;
    cost.megabytes = peak.readAll().trimmed().toDouble() / 1024;
    return cost;
}

} // namespace warpline
