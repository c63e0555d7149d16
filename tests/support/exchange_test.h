#pragma once

#include "core/annotation/segments.h"
#include "core/use_cases/export_project.h"
#include "core/use_cases/import_annotations.h"
#include "support/window_test.h"

namespace warpline {

/// A test that takes timed annotations in and out of a project.
class ExchangeTest : public WindowTest {
protected:
    /// One video, "tea", of 400 frames.
    void addTea(double rate = 10) const {
        write(u"tea.npy"_s, fixtures::npy(fixtures::featuresOf(fixtures::runs("a400"))));
        import({path(u"tea.npy"_s)}, rate);
    }

    AnnotationResult take(const QString& file, const QString& video = {}) const {
        Store store(projectPath());
        return importAnnotations(store, {{file}, video}, Job());
    }

    /// Such as "actions: stir 3-9, pour 9-12?" for each tier, where "?" marks a suggestion.
    static QStringList tiersOf(const Project& shown, qsizetype video = 0) {
        QStringList lines;
        for (const Annotation& annotation : shown.videos.at(video).tiers) {
            QStringList parts;
            for (const Segment& segment : segmentsOf(annotation, shown.videos.at(video).video)) {
                parts << u"%1 %2-%3%4"_s.arg(
                    shown.labelsById()[segment.label].name, QString::number(segment.frames.start.value()),
                    QString::number(segment.frames.end.value()), segment.confirmed ? QString() : u"?"_s);
            }
            lines << annotation.tier.name + u": "_s + parts.join(u", "_s);
        }
        return lines;
    }

    /// Into a folder that is named after the format.
    QString give(const QString& format, bool confirmedOnly = false) const {
        Store store(projectPath());
        return exportProject(store, {path(format), format, {}, confirmedOnly}, Job()).folder;
    }

    /// A new project with only these videos, which are features of this many tenths of a second.
    void startWith(const QStringList& videos, int frames = 400) const {
        QFile::remove(projectPath());
        QStringList files;
        for (const QString& name : videos) {
            files << write(
                u"features/%1.npy"_s.arg(name),
                fixtures::npy(fixtures::featuresOf(QByteArray(frames, static_cast<char>('a' + files.size())), 2)));
        }
        import(files);
    }
};

} // namespace warpline
