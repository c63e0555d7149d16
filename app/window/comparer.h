#pragma once

#include "app/window/desk.h"

namespace warpline {

/// Keeps the second bar of the timeline in step with the open video and tier.
class Comparer : public QObject {
    Q_OBJECT

public:
    explicit Comparer(Desk& desk);

    void compareWithNothing() { choose(false, {}); }
    void compareWithPrevious() { choose(true, {}); }
    /// A folder of frame labels, or another project.
    void compareWith(const QString& source) { choose(false, source); }

private:
    void choose(bool showsPrevious, const QString& source);
    void refresh();

    Desk& desk_;
    bool showsPrevious_ = false;
    QString source_;
    TierId shownFor_;
    Worker loader_;
};

} // namespace warpline
