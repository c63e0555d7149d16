#include "core/recognition/clip.h"

#include "core/common/files.h"

#include <QRegularExpression>

namespace warpline {
namespace {

QString identityOf(const QString& text) {
    return fingerprintOf(text.toUtf8()).left(12);
}

void addExamples(const Project& project, QList<ConfirmedClip>& clips) {
    static const QRegularExpression separator(uR"([-_ .])"_s);
    QHash<QString, qsizetype> byContent;
    for (const Example& example : project.examples) {
        if (!byContent.contains(example.fingerprint)) {
            byContent.insert(example.fingerprint, clips.size());
            clips.append({{project.resolve(example.path), example.fingerprint},
                          {},
                          identityOf(example.fingerprint),
                          QFileInfo(example.path).fileName().section(separator, 0, 0)});
        }
        clips[byContent[example.fingerprint]].actions.append({example.verb, example.noun});
    }
}

} // namespace

Clip Clip::ofSegment(const Project& project, const Video& video, const Tier& tier, FrameRange frames) {
    Footage pictures(video, tier);
    pictures.video.featuresPath.clear(); // so that motion is measured
    return {project.resolve(video.mediaPath), video.mediaFingerprint, pictures, frames};
}

QList<ConfirmedClip> confirmedClips(const Project& project) {
    QList<ConfirmedClip> clips;
    addExamples(project, clips);
    const QHash<LabelId, Label> labels = project.labelsById();
    for (const auto& [video, tiers] : project.videos) {
        if (!video.hasMedia()) {
            continue;
        }
        for (const Annotation& annotation : tiers) {
            for (const Step& step : annotation.steps) {
                if (step.isConfirmed() && !labels[step.label].isEvent) {
                    // NOLINTNEXTLINE(bugprone-unchecked-optional-access): a confirmed step has both
                    clips.append({Clip::ofSegment(project, video, annotation.tier, {*step.start, *step.end}),
                                  {actionOf(labels[step.label])},
                                  identityOf(step.id.toString() + step.label.toString()),
                                  video.subject.isEmpty() ? video.name : video.subject,
                                  video.isTest});
                }
            }
        }
    }
    return clips;
}

} // namespace warpline
