#include "core/use_cases/analyse.h"

#include "core/features/appearance.h"
#include "core/features/cache_claim.h"
#include "core/features/each_footage.h"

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
        if (encoder != nullptr) {
            loader.appearance(encoder.get());
        } else {
            loader.motionOrOwn();
        }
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
        // Those that still lack motion have just failed.
        footage.removeIf([&](const Footage& each) { return needsAnalysis(project, each, Measure::Motion); });
        const AnalysisResult more = analyseFootage(store, project, footage, Measure::Appearance, device, job);
        result.analysed = std::max(result.analysed, more.analysed);
        result.ready = more.noAppearance.isEmpty() ? std::min(result.ready, more.ready) : result.ready;
        result.add(more);
    }
    return result;
}

} // namespace warpline
