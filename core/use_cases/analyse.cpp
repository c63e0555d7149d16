#include "core/use_cases/analyse.h"

#include "core/features/appearance.h"
#include "models/common/parallel.h"

#include <mutex>

namespace warpline {

QString AnalysisResult::summary() const {
    return Text::tr("Analysed %1; %2 needed nothing.").arg(countOfVideos(analysed), countOfVideos(ready));
}

AnalysisResult analyseFootage(Store& store, const Project& project, const QList<Footage>& footage, Measure measure,
                              DeviceChoice device, const Job& job) {
    QList<Footage> wanting;
    std::ranges::copy_if(footage, std::back_inserter(wanting),
                         [&](const Footage& each) { return needsAnalysis(each, measure); });
    AnalysisResult result{.ready = footage.size() - wanting.size()};
    std::unique_ptr<encoders::ImageEncoder> encoder;
    if (Report loading; measure == Measure::Appearance && !wanting.isEmpty() &&
                        !loading.attempt([&] { encoder = loadAppearanceEncoder(device, job); })) {
        result.noAppearance = Text::tr("Going on with motion alone, since the image model could not be had: %1")
                                  .arg(loading.failures.first());
        return result;
    }
    result.report = forEachFootage(store, project, wanting, measure, job, [&](qsizetype, const FeatureLoader& loader) {
        encoder != nullptr ? loader.appearance(encoder.get()) : loader.motionOrOwn();
    });
    result.analysed = wanting.size() - result.report.failures.size();
    if (encoder != nullptr) {
        result.note(encoder->device());
    }
    return result;
}

AnalysisResult analyseProject(Store& store, FeatureChoice features, DeviceChoice device, const Job& job) {
    const Project project = store.snapshot();
    QList<Footage> footage;
    for (const auto& [video, tiers] : project.videos) {
        const qsizetype first = footage.size();
        for (const Annotation& annotation : tiers) {
            if (const Footage seen(video, annotation.tier); footage.indexOf(seen, first) < 0) {
                footage << seen;
            }
        }
    }
    AnalysisResult result = analyseFootage(store, project, footage, Measure::Motion, device, job);
    if (features == FeatureChoice::MotionAndAppearance) {
        footage.removeIf(
            [](const Footage& each) { return needsAnalysis(each, Measure::Motion); }); // they have just failed
        const AnalysisResult more = analyseFootage(store, project, footage, Measure::Appearance, device, job);
        result.analysed = std::max(result.analysed, more.analysed);
        result.ready = more.noAppearance.isEmpty() ? std::min(result.ready, more.ready) : result.ready;
        result.add(more);
    }
    return result;
}

Report forEachFootage(Store& store, const Project& project, const QList<Footage>& footage, Measure measure,
                      const Job& job, const std::function<void(qsizetype, const FeatureLoader&)>& use) {
    constexpr double kLoadingAgainstAnalysis = 0.01;
    QList<double> sizes;
    std::size_t analyses = 0;
    for (const Footage& each : footage) {
        const bool isAnalysed = needsAnalysis(each, measure);
        analyses += isAnalysed ? 1 : 0;
        sizes << static_cast<double>(each.video.frames) * (isAnalysed ? 1 : kLoadingAgainstAnalysis);
    }
    // Whole videos share cores best. Only when they are few does each get the spare ones.
    constexpr std::size_t kMostThreadsAVideo = 16;
    const auto threads = static_cast<int>(
        std::clamp<std::size_t>(usableCores() / std::max<std::size_t>(analyses, 1), 1, kMostThreadsAVideo));

    std::mutex storeInUse;
    const auto indexOf = [&](const Video& video) {
        const std::scoped_lock lock(storeInUse);
        return store.indexOf(video);
    };
    const QString measuring =
        measure == Measure::Motion ? Text::tr("Measuring motion") : Text::tr("Measuring appearance");
    return forEachItem(job, analyses > 0 ? measuring : Text::tr("Loading features"), sizes,
                       [&](qsizetype item, const ItemProgress& progress) {
                           use(item, {project, footage[item], indexOf(footage[item].video), threads, progress});
                       });
}

} // namespace warpline
