#pragma once

#include "core/annotation/step_changes.h"
#include "core/features/npy.h"
#include "core/use_cases/align.h"
#include "core/use_cases/import_files.h"
#include "support/fixtures.h"
#include "support/scratch.h"

namespace warpline {

/// A test with a project in its folder.
class ProjectTest : public Scratch {
protected:
    QString projectPath() const { return path(u"p.warpline"_s); }
    Project project() const { return Store(projectPath()).snapshot(); }
    Annotation firstTier() const { return project().videos.at(0).tiers.at(0); }

    ImportResult import(const QStringList& paths, std::optional<double> rate = 10) const {
        return importFiles(projectPath(), previewImport(projectPath(), {paths, rate}), Job());
    }
    ImportResult importAll() const { return import({path()}); }

    AlignmentResult align() const {
        Store store(projectPath());
        return alignProject(store, {}, Job());
    }

    /// Features such as "a30b20", and the transcript that goes with them.
    void writeFeatures(const QString& name, const QByteArray& pattern, int width = 8) const {
        write(name + u".npy"_s, fixtures::npy(transposed(fixtures::featuresOf(fixtures::runs(pattern), width))));
        QByteArray transcript;
        for (const char letter : pattern) {
            transcript += letter >= 'a' ? "do_" + QByteArray(3, letter) + '\n' : QByteArray();
        }
        write(name + u".txt"_s, transcript);
    }

    /// Four videos at 10 frames a second whose steps are easy to tell apart. The first is "v0", with a30 b50 c20 a40.
    void makeAlignedProject() const {
        int index = 0;
        for (const char* pattern : {"a30b50c20a40", "b20c60a30", "c40a20b40c30", "a50c30b30"}) {
            writeFeatures(u"v%1"_s.arg(index++), pattern);
        }
        importAll();
        align();
    }

    /// Changes the steps of the first video.
    void changeSteps(const std::function<void(QList<Step>&)>& change) const {
        const Annotation annotation = firstTier();
        QList<Step> steps = annotation.steps;
        change(steps);
        Edit edit(u"Change"_s);
        setSteps(edit, annotation, steps);
        Store(projectPath()).history().commit(edit);
    }

    /// Each video with its transcript, such as "tea: take cup, stir".
    QStringList outline() const {
        const Project now = project();
        QStringList lines;
        for (const auto& [video, tiers] : now.videos) {
            QStringList steps;
            for (const Step& step : tiers.at(0).steps) {
                steps << now.labelsById().value(step.label).name;
            }
            lines << (video.name + u": "_s + steps.join(u", "_s)).trimmed();
        }
        return lines;
    }
};

} // namespace warpline
