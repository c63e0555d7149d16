#pragma once

#include "core/annotation/edit.h"
#include "core/annotation/project.h"

namespace warpline {

struct Table;

/// Who is in each video, and which are kept for testing, while a person changes that.
class Splits {
public:
    explicit Splits(const Project& project);

    const QList<Video>& videos() const { return videos_; }
    QString summary() const;

    /// A video that joins a subject who is kept for testing becomes a test video too.
    void setSubject(qsizetype video, const QString& subject);
    /// The first part of their names that differs between videos, such as S1 in "S1_tea" or 03 in "rgb-03-1".
    void guessSubjects();

    /// For the video and all others of its subject.
    void setTest(qsizetype video, bool isTest);
    /// For a subject, or else a video with its subject. Throws a Failure if there is neither.
    void markAsTest(const QString& name);
    void clearTests();

    /// Reads a table with the column video, and subject or split or both. Any other file lists test videos, one a line.
    /// Throws a Failure with the line at fault.
    void read(const QString& path);

    /// What has changed since the last one.
    Edit takeEdit();

private:
    void readTable(const QString& path, const Table& table);
    qsizetype indexOf(const QString& name) const;

    QList<Video> original_;
    QList<Video> videos_;
    QHash<QString, qsizetype> byName_;
};

} // namespace warpline
