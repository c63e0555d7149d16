#include "benchmarks/data_set.h"

#include "core/annotation/label_book.h"
#include "core/annotation/label_name.h"
#include "core/annotation/segments.h"
#include "core/annotation/step_changes.h"
#include "core/common/files.h"
#include "core/formats/mstcn.h"
#include "core/use_cases/import_files.h"

#include <print>

namespace warpline {

QString DataSet::name() const {
    return QDir(folder).dirName() + (features == FeatureChoice::Motion ? u", motion"_s : QString());
}

QList<DataSet> dataSetsFrom(int argc, char** argv) {
    QStringList named;
    std::ranges::transform(std::span(argv, argc).subspan(1), std::back_inserter(named),
                           [](const char* each) { return QString::fromLocal8Bit(each); });
    if (named.isEmpty()) {
        for (const QString& set :
             {u"gtea-video"_s, u"gtea-video,motion"_s, u"gtea-features,15"_s, u"salads-features,3"_s}) {
            named << u"%1/data/%2"_s.arg(qEnvironmentVariable("WARPLINE_SHARED", u"../shared"_s), set);
        }
    }
    QList<DataSet> sets;
    for (const QString& each : std::as_const(named)) {
        const QString option = each.section(u',', 1);
        const DataSet set{each.section(u',', 0, 0), option.toDouble() > 0 ? option.toDouble() : DataSet().featureRate,
                          option == u"motion" ? FeatureChoice::Motion : FeatureChoice::MotionAndAppearance};
        if (QFileInfo::exists(set.folder)) {
            sets << set;
        } else {
            std::println("Skipped {}: it is not there.", qPrintable(set.folder));
        }
    }
    return sets;
}

Study::Study(DataSet set) : set_(std::move(set)) {
    const QString path = folder_.filePath(u"study.warpline"_s);
    importFiles(path, previewImport(path, {{set_.folder}, set_.featureRate}), Job());
    store_ = std::make_unique<Store>(path);
    addMissingTranscripts();
    const Project project = store().snapshot();
    for (const Label& label : project.labels) {
        labels_.insert(label.id, LabelIndex(labels_.size() + 1));
    }
    const QMap<QString, QString> files = frameLabelFiles(set_.folder);
    for (const auto& [video, tiers] : project.videos) {
        const QStringList names = readFrameLabels(files.value(video.name));
        Truth& truth = truth_[video.id];
        for (qsizetype frame = 0; frame < video.frames; ++frame) {
            const bool isGap = frame >= names.size() || namesAGap(names[frame]);
            if (!isGap && (frame == 0 || names[frame] != names[frame - 1])) {
                truth.steps.append({Frame(frame), Frame(frame)});
            }
            if (truth.steps.size() > tiers.first().steps.size()) {
                throw Failure(video.name, u"has more steps in its truth than in its transcript"_s);
            }
            truth.frames.push_back(isGap ? LabelIndex(0) : labels_[tiers.first().steps[truth.steps.size() - 1].label]);
            if (!isGap) {
                ++truth.steps.last().end;
            }
        }
    }
}

void Study::addMissingTranscripts() {
    const Project project = store().snapshot();
    const QMap<QString, QString> files = frameLabelFiles(set_.folder);
    LabelBook book(project.labels);
    Edit edit(u"Transcripts"_s);
    for (const auto& [video, tiers] : project.videos) {
        if (!tiers.first().steps.isEmpty()) {
            continue;
        }
        QStringList names = readFrameLabels(files.value(video.name)).mid(0, video.frames);
        names.erase(std::ranges::unique(names).begin(), names.end());
        names.removeIf(namesAGap);
        QList<Step> steps;
        std::ranges::transform(names, std::back_inserter(steps), [&](const QString& name) {
            return Step{.id = StepId::create(), .label = book.findOrMake(name).id};
        });
        setSteps(edit, tiers.first(), steps);
    }
    book.addChangesTo(edit);
    if (!edit.isEmpty()) {
        store().history().commit(edit);
    }
}

QSet<VideoId> Study::testVideos() {
    const QString bundle = set_.folder + u"/splits/test.split1.bundle"_s;
    const QStringList names = QFileInfo::exists(bundle) ? readText(bundle).split(u'\n') : QStringList();
    QSet<VideoId> videos;
    qsizetype place = 0;
    for (const Project project = store().snapshot(); const AnnotatedVideo& each : project.videos) {
        if (names.isEmpty() ? ++place % 3 == 0 : names.contains(each.video.name + u".txt"_s)) {
            videos << each.video.id;
        }
    }
    return videos;
}

void Study::align(Effort effort) {
    const AlignmentResult result = alignProject(store(), {.features = set_.features, .effort = effort}, Job());
    if (!result.noAppearance.isEmpty() || !result.report.failures.isEmpty()) {
        throw Failure(result.report.failures.value(0, result.noAppearance));
    }
}

qsizetype Study::boundaries() const {
    qsizetype count = 0;
    for (const Truth& truth : truth_) {
        for (std::size_t frame = 1; frame < truth.frames.size(); ++frame) {
            count += truth.frames[frame] != truth.frames[frame - 1] ? 1 : 0;
        }
    }
    return count;
}

metrics::Comparison Study::compare(VideoId video, const QList<LabelId>& labels,
                                   std::span<const FrameRange> frames) const {
    const std::vector<LabelIndex>& truth = truth_.find(video)->frames;
    metrics::Comparison comparison{std::vector<LabelIndex>(truth.size()), truth};
    for (qsizetype step = 0; step < labels.size(); ++step) {
        std::fill_n(comparison.predicted.begin() + frames[step].start.value(), frames[step].size(),
                    labels_[labels[step]]);
    }
    return comparison;
}

metrics::Scores Study::score(const QSet<VideoId>& except) {
    std::vector<metrics::Comparison> comparisons;
    for (const Project project = store().snapshot(); const AnnotatedVideo& each : project.videos) {
        QList<LabelId> labels;
        std::vector<FrameRange> frames;
        for (const Segment& segment : segmentsOf(each.tiers.first(), each.video)) {
            labels << segment.label;
            frames.push_back(segment.frames);
        }
        if (!except.contains(each.video.id)) {
            comparisons.push_back(compare(each.video.id, labels, frames));
        }
    }
    return metrics::score(comparisons, LabelIndex(0));
}

} // namespace warpline
