#pragma once

#include "core/editing/corrections.h"
#include "core/editing/transcript_edits.h"
#include "core/use_cases/teamwork.h"
#include "support/exchange_test.h"
#include "support/program.h"

namespace warpline {

/// Our project, and the copy of an annotator who is called "second".
class Team : public ExchangeTest {
protected:
    void SetUp() override {
        qputenv("WARPLINE_ANNOTATOR", "first");
        makeAlignedProject();
        QFile::copy(projectPath(), other);
    }
    void TearDown() override { qunsetenv("WARPLINE_ANNOTATOR"); }

    void commitIn(const QString& file, const std::function<Edit(const Project&)>& make) const {
        qputenv("WARPLINE_ANNOTATOR", file == projectPath() ? "first" : "second");
        Store store(file);
        Edit edit = make(store.snapshot());
        edit.isByHand = true;
        store.history().commit(edit);
        qputenv("WARPLINE_ANNOTATOR", "first");
    }

    /// Sets the boundaries of "v0" from its start on, where a negative one is left as it is.
    void pinIn(const QString& file, const QList<int>& boundaries) const {
        commitIn(file, [&](const Project& now) {
            const Annotation& annotation = now.videos[0].tiers[0];
            QList<Step> steps = annotation.steps;
            for (qsizetype index = 0; index < steps.size(); ++index) {
                steps[index].start = boundaries.value(index, -1) < 0 ? steps[index].start : Frame(boundaries[index]);
                steps[index].end =
                    boundaries.value(index + 1, -1) < 0 ? steps[index].end : Frame(boundaries[index + 1]);
            }
            Edit edit(u"Pin"_s);
            setSteps(edit, annotation, steps);
            return edit;
        });
    }

    void rewriteIn(const QString& file, qsizetype video,
                   const std::function<Edit(const TranscriptEdits&)>& make) const {
        commitIn(file, [&](const Project& now) {
            return make(TranscriptEdits({now.videos[video].video, now.videos[video].tiers[0]}, now.labels));
        });
    }

    static MergeResult merge(const QString& into, const QString& from) {
        Store store(into);
        return mergeProject(store, from);
    }
    MergeResult merge() const { return merge(projectPath(), other); }

    QList<int> starts() const {
        QList<int> frames;
        std::ranges::for_each(firstTier().steps, [&](const Step& step) {
            frames << static_cast<int>(step.start.value_or(Frame(-1)).value());
        });
        return frames;
    }

    static QStringList notesIn(const QString& file) {
        QStringList texts;
        const Project now = Store(file).snapshot();
        std::ranges::transform(now.videos[0].tiers[0].marks, std::back_inserter(texts), &Mark::text);
        texts.sort();
        return texts;
    }

    QString blindCopy(const QString& name) const {
        EXPECT_EQ(runProgram({u"blind"_s, projectPath(), path(name)}).status, 0);
        return path(name);
    }

    QString other = path(u"other.warpline"_s);
};

} // namespace warpline
