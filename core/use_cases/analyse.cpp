#include "core/use_cases/analyse.h"

#include "core/features/appearance.h"
#include "core/features/cache_claim.h"

#include <mutex>

namespace warpline {

QString AnalysisResult::summary() const {
    return Text::tr("Analysed %1; %2 needed nothing.").arg(countOfVideos(analysed), countOfVideos(ready));
}

bool AnalysisResult::tryImageModel(const std::function<void()>& load) {
    Report loading;
    if (loading.attempt(load)) {
        return true;
    }
    noAppearance = Text::tr("Going on with motion alone, since the image model could not be had: %1")
                       .arg(loading.failures.first());
    return false;
}

QList<Footage> checkedFootageOf(const Project& project) {
    QList<Footage> footage;
    for (const auto& [video, tiers] : project.videos) {
        const qsizetype first = footage.size();
        for (const Annotation& annotation : tiers) {
            if (const Footage seen(video, annotation.tier); footage.indexOf(seen, first) < 0) {
                footage << seen;
                discardIfDamaged(project, seen, Measure::Motion);
                discardIfDamaged(project, seen, Measure::Appearance);
            }
        }
    }
    return footage;
}

AnalysisResult analyseFootage(Store& store, const Project& project, const QList<Footage>& footage, Measure measure,
                              DeviceChoice device, const Job& job) {
    QList<Footage> wanting;
    std::ranges::copy_if(footage, std::back_inserter(wanting),
                         [&](const Footage& each) { return needsAnalysis(project, each, measure); });
    AnalysisResult result{.ready = footage.size() - wanting.size()};
    std::unique_ptr<encoders::ImageEncoder> encoder;
    if (measure == Measure::Appearance && !wanting.isEmpty() &&
        !result.tryImageModel([&] { encoder = loadAppearanceEncoder(device, job); })) {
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
    const CacheClaim claim(project);
    QList<Footage> footage = checkedFootageOf(project);
    AnalysisResult result = analyseFootage(store, project, footage, Measure::Motion, device, job);
    if (features == FeatureChoice::MotionAndAppearance) {
        footage.removeIf([&](const Footage& each) {
            return needsAnalysis(project, each, Measure::Motion);
        }); // they have just failed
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
        analyses > 0 ? claim.trimNowAndThen() : void();
    };
    Report report = forEachItem(job, analyses > 0 ? measuring : Text::tr("Loading features"), sizes, work);
    analyses > 0 ? claim.trim() : void();
    return report;
}

} // namespace warpline
