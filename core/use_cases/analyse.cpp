#include "core/use_cases/analyse.h"

#include "core/features/samples.h"
#include "models/common/parallel.h"

#include <mutex>

namespace warpline {

QString AnalysisResult::summary() const {
    return Text::tr("Analysed %1; %2 needed nothing.").arg(countOfVideos(analysed), countOfVideos(ready));
}

AnalysisResult analyseProject(Store& store, const Job& job) {
    const Project project = store.snapshot();
    QList<Video> wanting;
    for (const AnnotatedVideo& each : project.videos) {
        if (needsAnalysis(each.video)) {
            wanting << each.video;
        }
    }
    const Report report =
        forEachVideosSamples(store, project, wanting, job, [](qsizetype, const alignment::Samples&) {});
    return {wanting.size() - report.failures.size(), project.videos.size() - wanting.size(), report};
}

Report forEachVideosSamples(Store& store, const Project& project, const QList<Video>& videos, const Job& job,
                            const std::function<void(qsizetype, const alignment::Samples&)>& use) {
    constexpr double kLoadingAgainstAnalysis = 0.01;
    QList<double> sizes;
    std::size_t analyses = 0;
    for (const Video& video : videos) {
        const bool isAnalysed = needsAnalysis(video);
        analyses += isAnalysed ? 1 : 0;
        sizes << static_cast<double>(video.frames) * (isAnalysed ? 1 : kLoadingAgainstAnalysis);
    }
    // Whole videos share cores best. Only when they are few does the decoder get the spare ones.
    constexpr std::size_t kMostThreadsAVideo = 16;
    const auto threads = static_cast<int>(
        std::clamp<std::size_t>(usableCores() / std::max<std::size_t>(analyses, 1), 1, kMostThreadsAVideo));

    std::mutex storeInUse;
    const auto indexOf = [&](const Video& video) {
        const std::scoped_lock lock(storeInUse);
        return store.indexOf(video);
    };
    const QString stage = analyses > 0 ? Text::tr("Measuring motion") : Text::tr("Loading features");
    return forEachItem(job, stage, sizes, [&](qsizetype item, const ItemProgress& progress) {
        use(item, loadSamples(project, videos[item], indexOf(videos[item]), threads, progress));
    });
}

} // namespace warpline
