#include "core/common/files.h"
#include "core/common/names.h"
#include "core/features/cache.h"
#include "core/team/two_copies.h"
#include "core/use_cases/teamwork.h"

#include <QTemporaryDir>

namespace warpline {
namespace {

Edit blankStart(const Project& project, const Project& copy, bool withTranscripts) {
    Edit edit(Text::tr("Start blind"));
    std::ranges::for_each(project.labels, [&](const Label& label) { edit.add(label); });
    for (auto [video, tiers] : project.videos) {
        for (QString* path : {&video.mediaPath, &video.featuresPath}) {
            *path = path->isEmpty() ? QString() : copy.relative(project.resolve(*path));
        }
        edit.add(video);
        for (const Annotation& annotation : std::as_const(tiers)) {
            edit.add(Tier{.id = annotation.tier.id,
                          .video = video.id,
                          .position = annotation.tier.position,
                          .name = annotation.tier.name,
                          .region = annotation.tier.region});
            // Segments that were coded by hand are someone's work, and a suggested transcript is a model's.
            const bool isGiven = withTranscripts && annotation.tier.complete && !annotation.isSuggested();
            for (const Step& step : isGiven ? annotation.steps : QList<Step>()) {
                edit.add(Step{step.id, step.tier, step.position, step.label, step.optional});
            }
        }
    }
    return edit;
}

} // namespace

void noteBorrowing(Store& store, const QStringList& copies) {
    for (const QString& path : copies) {
        if (Store other(path); other.hasTrait(kBlindTrait)) {
            store.addTrait(Copy(other).traitOfBorrowers());
        }
    }
}

void makeBlindCopy(Store& store, const QString& path, bool withTranscripts) {
    if (QFileInfo::exists(path)) {
        throw Failure(path, Text::tr("already exists. A blind copy needs a new file."));
    }
    const Project project = store.snapshot();
    const Edit edit = blankStart(project, {absolutePath(path)}, withTranscripts);
    const QDir folder = QFileInfo(path).dir();
    folder.mkpath(u"."_s);
    const QTemporaryDir staging(folder.filePath(u".unfinished-XXXXXX"_s));
    if (!staging.isValid()) {
        throw Failure(path, Text::tr("cannot be written: %1.").arg(staging.errorString()));
    }
    QFile unfinished(staging.filePath(u"copy"_s));
    {
        Store copy(unfinished.fileName(), Store::IfMissing::Create);
        copy.atomically([&] {
            copy.addTrait(kBlindTrait);
            copyMedia(edit, store, copy);
            copy.history().commit(edit);
        });
    }
    if (FeatureCache::of(project.path) != FeatureCache::shared()) {
        FeatureCache::beside(absolutePath(path)).privateFolder(); // the footage is as sensitive in the copy
    }
    if (!unfinished.rename(path)) {
        throw Failure(path, Text::tr("cannot be written: %1.").arg(unfinished.errorString()));
    }
}

QString blindCopyPlace(const QString& project) {
    const QFileInfo file(project);
    return file.dir().filePath(u"blind/%1-%2.warpline"_s.arg(file.completeBaseName(), asFileName(currentAuthor())));
}

} // namespace warpline
