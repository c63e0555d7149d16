#pragma once

#include "core/annotation/project.h"

#include <QListView>

namespace warpline {

/// The project's videos, each with how far it has come.
class VideoList : public QListView {
    Q_OBJECT

public:
    explicit VideoList(QWidget* parent = nullptr);

    /// `missing` are those whose files have gone, and `expected` are the shares that are expected to be right.
    void setProject(const Project& project, VideoId current, const QSet<VideoId>& missing,
                    const QHash<VideoId, double>& expected);

    QSize sizeHint() const override { return {210, 200}; }

signals:
    void chosen(warpline::VideoId video);

private:
    class Model;
    Model* model_;
};

} // namespace warpline
