#include "core/features/each_footage.h"

#include "core/features/cache_claim.h"

#include <mutex>

namespace warpline {

Report forEachFootage(Store& store, const Project& project, const QList<Footage>& footage, Measure measure,
                      const Job& job, const std::function<void(qsizetype, const FeatureLoader&)>& use) {
    constexpr double kLoadingAgainstAnalysis = 0.01;
    CacheClaim claim(project);
    QList<double> sizes;
    qsizetype analyses = 0;
    for (const Footage& each : footage) {
        const bool isAnalysed = needsAnalysis(project, each, measure);
        analyses += isAnalysed ? 1 : 0;
        sizes << static_cast<double>(each.video.frames) * (isAnalysed ? 1 : kLoadingAgainstAnalysis);
    }
    const int threads = threadsForEachOf(analyses);

    std::mutex storeInUse;
    const auto indexOf = [&](const Video& video) {
        const std::scoped_lock lock(storeInUse);
        return store.indexOf(video);
    };
    const QString measuring =
        measure == Measure::Motion ? Text::tr("Measuring motion") : Text::tr("Measuring appearance");
    const auto work = [&](qsizetype item, const ItemProgress& progress) {
        use(item, {project, footage[item], indexOf(footage[item].video), threads, progress});
        if (analyses > 0) {
            claim.trimNowAndThen();
        }
    };
    Report report = forEachItem(job, analyses > 0 ? measuring : Text::tr("Loading features"), sizes, work);
    if (analyses > 0) {
        claim.trim();
    }
    return report;
}

} // namespace warpline
